// Package apidocs serves openapi.yaml in Swagger UI, with every file from the binary.
package apidocs

import (
	"embed"
	"net/http"

	swagger "github.com/swaggo/files/v2"

	"github.com/dibs-dispatch/dibs/functions"
)

//go:embed index.html start.js
var page embed.FS

// Handler serves the page at "/". Mount it under a path that ends in a slash.
func Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page))
	mux.Handle("GET /swagger/", http.StripPrefix("/swagger", http.FileServerFS(swagger.FS)))
	mux.HandleFunc("GET /openapi.yaml", func(w http.ResponseWriter, _ *http.Request) {
		description, err := functions.OpenAPI()
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		w.Header().Set("Content-Type", "application/yaml")
		_, _ = w.Write(description) // the caller has gone
	})
	return mux
}
