package tui

import (
	"image"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/mines"
)

// A button is a key's reminder, which can also be clicked.
type button struct{ key, label string }

const buttonGap = "  "

func (b button) width() int { return len(b.key) + 1 + len(b.label) + len(buttonGap) }

// buttons returns those that fit on the last line, and the column of the first.
func (m *model) buttons() (buttons []button, column int) {
	hint := button{"i", "hint"}
	if h := m.turn.hint; h != nil && h.step < 0 {
		hint.label = "why"
	} else if h != nil && len(h.Reasons) > 1 {
		hint.label = "next step"
	}
	switch {
	case m.showHelp:
		buttons = []button{{"esc", "back"}}
	case m.menu != nil:
		buttons = []button{{"arrows", "change"}, {"esc", "back"}, {"enter", "start"}}
	case m.review != nil:
		buttons = []button{{"o", "odds"}, {",", "step back"}, {".", "step on"}, {"tab", "next moment"}, {"r", "retry here"}, {"esc", "back"}}
		if m.turn.hint != nil && len(m.turn.hint.Reasons) > 0 {
			buttons = slices.Insert(buttons, 3, hint)
		}
	case m.State() == mines.Playing:
		buttons = []button{{"space", "open"}, {"f", "flag"}, hint, {"o", "odds"}, {"u", "undo"}, {"n", "new"}, {"?", "help"}}
	default:
		buttons = []button{{"e", "export"}, {"u", "undo"}, {"v", "review"}, {"r", "retry"}, {"n", "new game"}, {"?", "help"}}
		if m.turn.hint != nil {
			buttons = slices.Insert(buttons, 0, hint)
		}
	}
	buttons = append(buttons, button{"q", "quit"})
	width := -len(buttonGap)
	for _, b := range buttons {
		width += b.width()
	}
	for ; width > m.screen.X && len(buttons) > 1; buttons = buttons[1:] {
		width -= buttons[0].width() // help tells of those that are dropped
	}
	return buttons, (m.screen.X - width) / 2
}

func (m *model) buttonLine() string {
	buttons, column := m.buttons()
	var words []string
	for _, b := range buttons {
		words = append(words, m.theme.strong(b.key, m.theme.accent)+" "+faint(b.label))
	}
	return blanks(column) + strings.Join(words, buttonGap)
}

// buttonAt returns the key of the button at a place on the screen.
func (m *model) buttonAt(at image.Point) (key string, ok bool) {
	if at.Y != m.screen.Y-1 {
		return "", false
	}
	buttons, column := m.buttons()
	for _, b := range buttons {
		if column <= at.X && at.X < column+b.width()-len(buttonGap) {
			return b.key, true
		}
		column += b.width()
	}
	return "", false
}
