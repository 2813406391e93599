package draw

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/gridkit/gridkit/internal/textio"
)

// typeface draws the text of a PNG. It also measures that of an SVG, whose
// viewer has a sans-serif font of about the same widths.
var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic("draw: the embedded font is damaged: " + err.Error())
	}
	return parsed
})

// baseline is how far below a line's centre its letters stand, per unit of size.
const baseline = 0.36

// shown returns users' text as a picture shows it.
func shown(text string) string {
	const longest = 120
	if runes := []rune(textio.Printable(text)); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return textio.Printable(text)
}

// TextWidth returns the pixels that a text takes at a size.
func TextWidth(text string, size int) int {
	var buffer sfnt.Buffer
	var width fixed.Int26_6
	for _, r := range shown(text) {
		advance := fixed.I(size) // for scripts that the font lacks, which are mostly square
		if glyph, err := typeface().GlyphIndex(&buffer, r); err == nil && glyph != 0 {
			advance, _ = typeface().GlyphAdvance(&buffer, glyph, fixed.I(size), font.HintingNone)
		}
		width += advance
	}
	return width.Ceil()
}
