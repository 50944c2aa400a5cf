package harness

import (
	"net/http/httptest"

	"github.com/dibs-dispatch/dibs/local/osrm"
)

// RoutedBy is an Option that makes a stand-in the world's router, on loopback and with a key.
func RoutedBy(service *osrm.Service) Option {
	return func(w *World) {
		server := httptest.NewServer(service)
		w.T.Cleanup(server.Close)
		w.Config.Router = server.URL + osrm.Path + "?key={key}"
	}
}
