package local

import (
	"context"
	_ "embed"
	"html/template"
	"net/http"
	"slices"

	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
)

//go:embed signin.html
var signInHTML string

var signInPage = template.Must(template.New("").Parse(signInHTML))

func (s *signIn) askWho(w http.ResponseWriter, req *http.Request) {
	admins, err := s.admins(req.Context())
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'self'; img-src 'self'; frame-ancestors 'none'")
	_ = signInPage.Execute(w, object{"Admins": admins, "Failed": err != nil, "Refused": req.Method == http.MethodPost}) // the caller has gone
}

func (r *Runner) admins(ctx context.Context) ([]query.AccountDetail, error) {
	conn, err := db.New(r.databaseURLs[db.App])
	if err != nil {
		return nil, err
	}
	defer conn.Close(ctx)
	admins, err := db.Run(ctx, conn, db.Q.AccountList, query.AccountListParams{Role: new(query.RoleAdmin), MaxRows: 10})
	return slices.DeleteFunc(admins, func(a query.AccountDetail) bool { return !a.Enabled }), err
}
