// Package bundle serves the files that "make generate" builds for a page: compressed, and under names
// that change with their content, so that a browser may keep them for good.
package bundle

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"net/http"
	"path"
	"strings"
	"sync"
)

var mediaTypes = map[string]string{".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

type file struct {
	hashedName string
	content    []byte
	compressed func() []byte
}

// Bundle is a folder of built files. It does no work until it is first used.
type Bundle struct {
	prefix string
	// files holds each file under its plain name and its hashed one.
	files func() map[string]*file
}

// New returns the files in the folder "dist", which are to be served at prefix + "{file}".
func New(prefix string, folder embed.FS) *Bundle {
	return &Bundle{prefix, sync.OnceValue(func() map[string]*file { return read(folder) })}
}

func read(folder embed.FS) map[string]*file {
	byName := map[string]*file{}
	entries, _ := folder.ReadDir("dist") // it is embedded
	for _, entry := range entries {
		content, _ := folder.ReadFile("dist/" + entry.Name()) // likewise
		stem, extension, _ := strings.Cut(entry.Name(), ".")
		hash := sha256.Sum256(content)
		f := &file{
			hashedName: fmt.Sprintf("%s-%x.%s", stem, hash[:6], extension), content: content,
			compressed: sync.OnceValue(func() []byte { return compress(content) }),
		}
		byName[entry.Name()], byName[f.hashedName] = f, f
	}
	return byName
}

// compress does what API Gateway's HTTP APIs do not.
func compress(content []byte) []byte {
	var compressed bytes.Buffer
	writer := gzip.NewWriter(&compressed)
	_, _ = writer.Write(content) // a buffer takes all
	_ = writer.Close()
	return compressed.Bytes()
}

// Address returns the path at which a file, such as "app.js", is cached for good.
func (b *Bundle) Address(name string) string { return b.prefix + b.files()[name].hashedName }

func (b *Bundle) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	name := req.PathValue("file")
	f := b.files()[name]
	if f == nil {
		http.NotFound(w, req)
		return
	}
	header := w.Header()
	header.Set("Content-Type", mediaTypes[path.Ext(name)]+"; charset=utf-8")
	header.Set("Content-Security-Policy", "default-src 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Vary", "Accept-Encoding")
	if name == f.hashedName {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	content := f.content
	if strings.Contains(req.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		content = f.compressed()
	}
	_, _ = w.Write(content) // a buffer takes all
}
