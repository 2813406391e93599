package tui

import "github.com/charmbracelet/x/ansi"

// A paint is one of the 256 colours that nearly every terminal has.
type paint = ansi.IndexedColor

const (
	black paint = 16
	white paint = 231
)

type glyphs struct {
	covered, zero, flag, mine string
	separator                 string
	arrows                    [4]string // left, up, down, right
}

var (
	unicodeGlyphs = glyphs{covered: "·", zero: " ", flag: "⚑", mine: "✱", separator: " · ", arrows: [4]string{"←", "↑", "↓", "→"}}
	asciiGlyphs   = glyphs{covered: "#", zero: ".", flag: "F", mine: "*", separator: " | ", arrows: [4]string{"<", "^", "v", ">"}}
)

// A theme is how the game looks. A plain one has no fills, and marks cells with
// brackets and attributes instead.
type theme struct {
	plain bool
	glyphs

	// The fills. Covered cells alternate between two, like a chessboard.
	tiles                  [2]paint
	floor, opening         paint // an open cell, and one that opens in this frame
	nearTile, nearFloor    paint // the cursor's neighbours
	cursor                 paint
	evidence               paint
	safe, danger, doubtful paint

	// The inks.
	digits            [10]paint
	cursorInk         paint
	dot, flagInk, ink paint
	accent, good, bad paint
}

func themeNamed(name string) *theme {
	switch name {
	case PlainTheme:
		return plainTheme()
	case LightTheme:
		return lightTheme()
	}
	return darkTheme()
}

func darkTheme() *theme {
	return &theme{
		glyphs: unicodeGlyphs,

		tiles: [2]paint{240, 239}, floor: 234, opening: 31, nearTile: 61, nearFloor: 17,
		cursor: white, cursorInk: black, evidence: 27, safe: 78, danger: 160, doubtful: 214,

		digits: [10]paint{250, 75, 114, 210, 141, 215, 80, 255, 248, 218},
		dot:    245, flagInk: 209, ink: 255, accent: 222, good: 78, bad: 203,
	}
}

func lightTheme() *theme {
	return &theme{
		glyphs: unicodeGlyphs,

		tiles: [2]paint{250, 251}, floor: 255, opening: 117, nearTile: 147, nearFloor: 189,
		cursor: 236, cursorInk: white, evidence: 27, safe: 78, danger: 160, doubtful: 214,

		digits: [10]paint{240, 26, 28, 160, 55, 88, 30, 16, 240, 90},
		dot:    244, flagInk: 160, ink: 16, accent: 130, good: 28, bad: 160,
	}
}

func plainTheme() *theme { return &theme{plain: true, glyphs: asciiGlyphs} }

// strong returns text in bold, and in a colour if there are any.
func (t *theme) strong(text string, ink paint) string {
	if t.plain {
		return bold(text)
	}
	return ansi.Style{}.Bold().ForegroundColor(ink).Styled(text)
}

// Text keeps the terminal's own colour, which suits its background.
func bold(text string) string  { return ansi.Style{}.Bold().Styled(text) }
func faint(text string) string { return ansi.Style{}.Faint().Styled(text) }
