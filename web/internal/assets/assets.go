// Package assets serves the stylesheet, the script and the icon. A file's path has a hash of its content, so a browser
// fetches it once.
package assets

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"boneyard/web/internal/board/registry"
)

//go:embed *.css *.js *.svg
var sources embed.FS

type file struct {
	path, kind    string
	plain, zipped []byte
}

// Set is the files, by name.
type Set struct{ files map[string]file }

// Load joins every stylesheet into site.css, the boards' first.
func Load() *Set {
	return &Set{map[string]file{
		"site.css": newFile("site.css", "text/css; charset=utf-8", append([]byte(registry.CSS()), join("*.css")...)),
		"site.js":  newFile("site.js", "text/javascript; charset=utf-8", join("site.js")),
		"icon.svg": newFile("icon.svg", "image/svg+xml", join("icon.svg")),
	}}
}

// join can't fail, since its files are part of the program.
func join(pattern string) (text []byte) {
	names, _ := fs.Glob(sources, pattern)
	for _, name := range names {
		content, _ := sources.ReadFile(name)
		text = append(text, content...)
	}
	return text
}

func newFile(name, kind string, content []byte) file {
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, _ = zipper.Write(content) // a buffer takes everything
	_ = zipper.Close()
	sum := sha256.Sum256(content)
	return file{fmt.Sprintf("/static/%x/%s", sum[:5], name), kind, content, zipped.Bytes()}
}

// Path is where a file is served.
func (s *Set) Path(name string) string { return s.files[name].path }

func (s *Set) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	f, found := s.files[path.Base(r.URL.Path)]
	if !found {
		http.NotFound(w, r)
		return
	}
	h, body := w.Header(), f.plain
	h.Set("Content-Type", f.kind)
	h.Set("Vary", "Accept-Encoding")
	if r.URL.Path == f.path {
		h.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if TakesGzip(r) {
		h.Set("Content-Encoding", "gzip")
		body = f.zipped
	}
	_, _ = w.Write(body) // the client has gone
}

// TakesGzip reports whether the client accepts a gzipped answer.
func TakesGzip(r *http.Request) bool {
	return strings.Contains(r.Header.Get("Accept-Encoding"), "gzip")
}
