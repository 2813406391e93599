package tui

import (
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
)

// textWidth is the longest line of a message.
const textWidth = 78

func (m *model) View() tea.View {
	view := tea.NewView(strings.Join(m.lines(), "\n"))
	view.AltScreen = true
	view.MouseMode = tea.MouseModeAllMotion
	return view
}

// lines returns the screen: a page, with the buttons on the last line.
func (m *model) lines() []string {
	var page []string
	switch {
	case m.screen.Y < 1:
		return nil
	case m.tooSmall():
		page = wrap("The window is too small.", m.screen.X)
	case m.showHelp:
		page = m.helpPage()
	case m.menu != nil:
		page = m.menuPage()
	default:
		page = m.gamePage()
	}
	lines := make([]string, m.screen.Y)
	copy(lines, page)
	if !m.tooSmall() {
		lines[len(lines)-1] = m.buttonLine()
	}
	for i, line := range lines {
		lines[i] = ansi.Truncate(line, m.screen.X, "")
	}
	return lines
}

func (m *model) tooSmall() bool { return m.screen.X < leastColumns || m.screen.Y < leastLines }

func (m *model) gamePage() []string {
	l := m.layout()
	page := make([]string, l.corner.Y-1)
	page[l.top] = m.centered(m.header())
	page = append(page, m.boardLines(l)...)
	page = append(page, m.centered(m.status(l)))

	text := m.messageText()
	if len(text) > l.messageLines {
		text = text[:l.messageLines]
		text[len(text)-1] = ansi.Truncate(text[len(text)-1], m.screen.X-3, "") + "..."
	} else if len(text) < l.messageLines {
		page = append(page, "")
	}
	return append(page, m.centeredBlock(text)...)
}

func (m *model) messageText() []string {
	var lines []string
	for _, paragraph := range append([]string{m.turn.message}, m.turn.result...) {
		if paragraph != "" {
			lines = append(lines, wrap(textio.Printable(paragraph), min(textWidth, m.screen.X))...)
		}
	}
	return lines
}

// header leaves out the game's name if there is no room for it.
func (m *model) header() string {
	th := m.theme
	left := m.Position().MinesLeft()
	state := ""
	switch m.State() {
	case mines.Won:
		state = "   " + th.strong("You won!", th.good)
		left = 0
	case mines.Lost:
		state = "   " + th.strong("You lost", th.bad)
	}
	if m.review != nil {
		state = "   " + th.strong(m.review.title(), th.accent)
	}
	figures := th.strong(th.flag, th.flagInk) + bold(fmt.Sprintf(" %-3d  %s", left, clockText(m.Elapsed()))) + state
	whole := strings.Join(describe(m.Settings), th.separator) + "   " + figures
	if ansi.StringWidth(whole) <= m.screen.X {
		return whole
	}
	return figures
}

func clockText(elapsed time.Duration) string {
	seconds := int64(elapsed / time.Second)
	if elapsed >= time.Hour {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// status names the cursor's cell, and says how much of the board is out of sight.
func (m *model) status(l layout) string {
	words := []string{m.Cursor.String()}
	if chance, known := m.chance(m.Cursor); known {
		words = append(words, "chance of a mine "+textio.Percent(chance))
	} else if m.showOdds {
		words = append(words, "odds on")
	}
	var hidden []string
	beyond := m.Settings.Size.Sub(l.cells.Max)
	for i, count := range []int{l.cells.Min.X, l.cells.Min.Y, beyond.Y, beyond.X} {
		if count > 0 {
			hidden = append(hidden, fmt.Sprint(m.theme.arrows[i], count))
		}
	}
	if len(hidden) > 0 {
		words = append(words, "more "+strings.Join(hidden, " "))
	}
	return faint(strings.Join(words, m.theme.separator))
}

func (m *model) centered(line string) string {
	return blanks((m.screen.X-ansi.StringWidth(line))/2) + line
}

// centeredBlock centres lines together, so that they start in one column.
func (m *model) centeredBlock(lines []string) []string {
	widest := 0
	for _, line := range lines {
		widest = max(widest, ansi.StringWidth(line))
	}
	for i, line := range lines {
		lines[i] = blanks((m.screen.X-widest)/2) + line
	}
	return lines
}

func wrap(text string, width int) []string { return strings.Split(ansi.Wrap(text, width, ""), "\n") }

func blanks(n int) string { return strings.Repeat(" ", max(0, n)) }
