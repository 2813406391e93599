package tui

import (
	"github.com/charmbracelet/x/ansi"
)

// A paint is one of the 256 colours that nearly every terminal has.
type paint = ansi.IndexedColor

const (
	black paint = 16
	white paint = 231
)

// A theme is how the game looks. A plain one has no fills, and marks cells with
// brackets and attributes instead.
type theme struct {
	plain bool

	// The glyphs.
	covered, zero, flag, mine string
	separator                 string
	arrows                    [4]string // left, up, down, right

	// The fills. Covered cells alternate between two, like a chessboard.
	tiles                  [2]paint
	floor, crest           paint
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
		covered: "·", zero: " ", flag: "⚑", mine: "✱", separator: " · ", arrows: [4]string{"←", "↑", "↓", "→"},

		tiles: [2]paint{240, 239}, floor: 234, crest: 31, nearTile: 61, nearFloor: 17,
		cursor: white, cursorInk: black, evidence: 27, safe: 78, danger: 160, doubtful: 214,

		digits: [10]paint{250, 75, 114, 210, 141, 215, 80, 255, 248, 218},
		dot:    245, flagInk: 209, ink: 255, accent: 222, good: 78, bad: 203,
	}
}

func lightTheme() *theme {
	t := darkTheme()
	t.tiles, t.floor, t.crest, t.nearTile, t.nearFloor = [2]paint{250, 251}, 255, 117, 147, 189
	t.cursor, t.cursorInk = 236, white
	t.digits = [10]paint{240, 26, 28, 160, 55, 88, 30, 16, 240, 90}
	t.dot, t.flagInk, t.ink, t.accent, t.good, t.bad = 244, 160, 16, 130, 28, 160
	return t
}

func plainTheme() *theme {
	return &theme{plain: true, covered: "#", zero: ".", flag: "F", mine: "*", separator: " | ", arrows: [4]string{"<", "^", "v", ">"}}
}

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
