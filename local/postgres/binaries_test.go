package postgres

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

func TestAFailedDownloadSaysInOneLineWhatToInstall(t *testing.T) {
	var asked string
	mirror := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked = r.URL.Path
		http.NotFound(w, r)
	}))
	defer mirror.Close()

	_, err := download(t.Context(), embedded.DownloadProvider{BaseURL: mirror.URL, CacheDir: t.TempDir()})
	if err == nil || !strings.Contains(err.Error(), "apt install postgresql") || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %v", err)
	}
	if !strings.Contains(asked, "postgresql-17") {
		t.Errorf("the mirror was asked for %q", asked)
	}
}
