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

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/shape"
)

//go:embed static templates
var embedded embed.FS

// contentTypes does not leave the types to the system, whose registry on
// Windows can call a script plain text.
var contentTypes = map[string]string{
	"":     "text/html; charset=utf-8",
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".svg": "image/svg+xml",
}

// pageHandler serves the page and the files under static/.
func pageHandler() http.Handler {
	made := map[string][]byte{"/": renderPage(), "/css/palette.css": renderPalette()}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			w.Header().Set("Allow", "GET, HEAD")
			refuse(w, http.StatusMethodNotAllowed, "method", "%s takes GET, not %s", r.URL.Path, r.Method)
			return
		}
		content, found := made[r.URL.Path]
		if !found {
			var err error
			if content, err = fs.ReadFile(embedded, "static"+r.URL.Path); err != nil {
				refuse(w, http.StatusNotFound, "not-found", "there is no page %s", r.URL.Path)
				return
			}
		}
		w.Header().Set("Content-Type", contentTypes[path.Ext(r.URL.Path)])
		w.Header().Set("Cache-Control", "no-cache") // the next version will serve the same addresses
		_, _ = w.Write(content)                     // fails only if the client has gone
	})
}

// renderPage fills the page's menus from the library. The templates are part of
// the program, so a fault in them is a bug.
func renderPage() []byte {
	type preset struct {
		Name string
		mines.Spec
	}
	page := template.Must(template.New("").Funcs(template.FuncMap{"title": title}).ParseFS(embedded, "templates/*.html"))
	var html bytes.Buffer
	err := page.ExecuteTemplate(&html, "index.html", map[string]any{
		"MaxSide": maxSide,
		"Presets": []preset{{"beginner", mines.Beginner()}, {"intermediate", mines.Intermediate()}, {"expert", mines.Expert()}},
		"Sets":    shape.SetNames(),
	})
	if err != nil {
		panic(err)
	}
	return html.Bytes()
}

// title turns "one-sided-pentominoes" into "One-sided pentominoes".
func title(name string) string {
	return strings.ToUpper(name[:1]) + strings.Replace(name[1:], "sided-", "sided ", 1)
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
