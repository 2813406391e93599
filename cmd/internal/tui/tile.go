package tui

import "github.com/charmbracelet/x/ansi"

// A tile is how one cell looks.
type tile struct {
	text      string // one column, or two if it is a figure
	figure    bool
	brackets  string // two characters, which stand around the text if there is room
	fill, ink paint
	keepsFill bool // its fill has a meaning, which the mark of a neighbour must not hide
	near      bool
	cursor    bool
}

func (th *theme) showNear(t *tile, open bool) {
	t.near = true
	switch {
	case th.plain:
		t.brackets = "()"
	case t.keepsFill:
	case open:
		t.fill = th.nearFloor
	case t.figure:
		t.fill, t.ink = th.nearTile, th.ink
	default:
		t.fill = th.nearTile
	}
}

func (th *theme) showRole(t *tile, r role) {
	switch r {
	case noRole:
		return
	case evidence:
		t.fill, t.ink = th.evidence, white
	case provedSafe:
		t.fill, t.ink = th.safe, black
	case provedMine:
		t.fill, t.ink = th.danger, white
	case bestGuess, reviewed:
		t.fill, t.ink = th.doubtful, black
	}
	t.keepsFill = true
	if th.plain {
		t.brackets = "<>"
	}
	if t.text == th.covered || t.figure && r != bestGuess && r != reviewed {
		t.figure = false
		t.text = map[role]string{provedSafe: "o", provedMine: th.mine, bestGuess: "?", reviewed: "!"}[r]
	}
}

func (th *theme) wrongFlag() tile {
	return tile{text: "X", fill: th.doubtful, ink: black, keepsFill: true}
}

// render returns a tile as text of a given width. Its glyph is always in the
// second column, where the ruler's numbers end.
func (th *theme) render(t tile, width int) string {
	left, right := " ", " "
	if t.cursor && width == 2 {
		left = ">"
	} else if t.brackets != "" {
		left, right = t.brackets[:1], t.brackets[1:]
	}
	text := left + t.text + right + " "
	if t.figure && (width == 2 || width == 3 && t.brackets == "") {
		text = t.text + " "
	}
	text = ansi.Truncate(text, width, "")

	var style ansi.Style
	switch {
	case !th.plain:
		style = style.BackgroundColor(t.fill).ForegroundColor(t.ink)
	case t.cursor:
		style = style.Reverse(true)
	case t.near:
		style = style.Underline(true)
	}
	if t.cursor || t.text != th.covered && t.text != th.zero && !t.figure {
		style = style.Bold()
	}
	return style.Styled(text)
}
