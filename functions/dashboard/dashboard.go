// Package dashboard serves the admins' web page. It holds no data: the page signs in and calls the
// same API as any app.
package dashboard

import (
	"embed"
	"encoding/json"
	"html/template"
	"log/slog"
	"net/http"
	"path"
	"time"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/fn"
)

// Function is the catalog's entry. It must be able to reach the issuer, to read its endpoints.
var Function = &fn.Function{
	Name: "dashboard", Summary: "Serves the admin dashboard",
	MemoryMB: 128, Timeout: 10 * time.Second,
	Needs: []fn.Need{fn.Issuer, fn.DashboardClient, fn.Audience}, Routes: routes,
}

//go:embed page.html web
var files embed.FS

var page = template.Must(template.ParseFS(files, "page.html"))

// Answers travel through the gateway as text, so no other kind of file can be served.
var mediaTypes = map[string]string{".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

// Trusted Types makes the browser refuse any string that a script would have it parse as markup.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; " +
	"form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'; connect-src 'self'"

func routes(r *api.Router, env *fn.Env) {
	r.Public("GET /dashboard", servePage(&signIn{
		Issuer: env.Settings[fn.Issuer], ClientID: env.Settings[fn.DashboardClient], Audience: env.Settings[fn.Audience],
	}))
	r.Public("GET /dashboard/{file}", http.HandlerFunc(serveFile))
}

func servePage(s *signIn) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		policy := contentPolicy
		s.Problem = ""
		if s.ClientID == "" {
			s.Problem = "no_client"
		} else if err := s.discover(req.Context()); err != nil {
			slog.ErrorContext(req.Context(), "cannot read the issuer's discovery document", "error", err)
			s.Problem = "no_discovery"
		} else {
			policy += " " + s.tokenOrigin
		}
		setHeaders(w, "text/html", policy)
		settings, _ := json.Marshal(s)        // it holds only strings
		_ = page.Execute(w, string(settings)) // a buffer takes all
	}
}

func serveFile(w http.ResponseWriter, req *http.Request) {
	name := req.PathValue("file")
	content, err := files.ReadFile("web/" + name)
	if err != nil {
		http.NotFound(w, req)
		return
	}
	setHeaders(w, mediaTypes[path.Ext(name)], contentPolicy)
	_, _ = w.Write(content) // a buffer takes all
}

func setHeaders(w http.ResponseWriter, mediaType, policy string) {
	header := w.Header()
	header.Set("Content-Type", mediaType+"; charset=utf-8")
	header.Set("Content-Security-Policy", policy)
	header.Set("X-Content-Type-Options", "nosniff")
	// The page's address holds the authorization code for a moment.
	header.Set("Referrer-Policy", "no-referrer")
}
