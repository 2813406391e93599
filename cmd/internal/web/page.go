package web

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"image/color"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"github.com/gridkit/gridkit/cmd/internal/api"
	"github.com/gridkit/gridkit/cmd/internal/draw"
)

//go:embed static templates
var embedded embed.FS

// contentTypes replaces package mime, which on Windows reads the registry and can
// call a script plain text.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
	".txt":  "text/plain; charset=utf-8",
}

// pageHandler serves the page's files.
func pageHandler() http.Handler {
	files := pageFiles(false)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			w.Header().Set("Allow", "GET, HEAD")
			refuse(w, wrongMethod, "%s takes GET, not %s", r.URL.Path, r.Method)
			return
		}
		name := strings.TrimPrefix(r.URL.Path, "/")
		if name == "" {
			name = "index.html"
		}
		content, found := files[name]
		if !found {
			refuse(w, notFound, "there is no page %s", r.URL.Path)
			return
		}
		w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
		w.Header().Set("Cache-Control", "no-cache") // the next version will serve the same addresses
		_, _ = w.Write(content)                     // fails only if the client has gone
	})
}

// SiteFiles returns the page's files by their paths, for a static site, in which
// the page sends its requests to a worker.
func SiteFiles() map[string][]byte { return pageFiles(true) }

// pageFiles panics on a fault in the embedded files, which is a bug.
func pageFiles(isSite bool) map[string][]byte {
	files := map[string][]byte{"css/palette.css": renderPalette()}
	var modules []string
	err := fs.WalkDir(embedded, "static", func(name string, entry fs.DirEntry, err error) error {
		isForTypeChecker := path.Base(name) == "types.js" || path.Ext(name) == ".ts"
		if err != nil || entry.IsDir() || isForTypeChecker {
			return err
		}
		served := strings.TrimPrefix(name, "static/")
		if path.Ext(name) == ".js" {
			modules = append(modules, served)
		}
		files[served], err = embedded.ReadFile(name)
		return err
	})
	if err != nil {
		panic(err)
	}
	files["index.html"] = renderIndex(isSite, modules)
	return files
}

// renderIndex lists the modules so that the browser can fetch them all at once.
func renderIndex(isSite bool, modules []string) []byte {
	index := template.Must(template.ParseFS(embedded, "templates/*.html"))
	var html bytes.Buffer
	err := index.ExecuteTemplate(&html, "index.html", map[string]any{
		"IsSite":  isSite,
		"Modules": modules,
		"Catalog": api.NewCatalog(),
	})
	if err != nil {
		panic(err)
	}
	return html.Bytes()
}

// renderPalette gives the page the colours of the pictures, as CSS properties.
func renderPalette() []byte {
	const pieceColors, heatSteps = 21, 20
	css := bytes.NewBufferString(":root {\n")
	define := func(name string, c color.RGBA) { fmt.Fprintf(css, "  --%s: #%02x%02x%02x;\n", name, c.R, c.G, c.B) }
	define("paper", draw.Paper)
	define("ink", draw.Ink)
	define("slate", draw.Wall)
	define("gray", draw.Gray)
	define("silver", draw.Cover)
	define("sand", draw.Floor)
	define("blue", draw.Blue)
	define("sky", draw.Sky)
	define("orange", draw.Orange)
	define("vermilion", draw.Vermilion)
	define("green", draw.Green)
	define("purple", draw.Purple)
	for i := range pieceColors {
		define(fmt.Sprint("piece-", i), draw.Distinct(i))
	}
	for i := range heatSteps + 1 {
		define(fmt.Sprint("heat-", i), draw.Heat(float64(i)/heatSteps))
	}
	css.WriteString("}\n")
	return css.Bytes()
}
