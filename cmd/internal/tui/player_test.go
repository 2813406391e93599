package tui

import (
	"image"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/tui/store"
	"github.com/gridkit/gridkit/mines/minefile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func onBoard(rows string) *app.MinesGame {
	return must(app.MinesGameOn(must(minefile.ParseBoard(strings.Fields(rows)))))
}

// A player drives a model as Bubble Tea does, one message at a time.
type player struct {
	*model
	t     *testing.T
	watch func() // if set, called after each message
}

// play runs a test of a game in an 80x24 window, on a clock that never waits.
func play(t *testing.T, s *app.MinesGame, test func(p *player)) {
	dir := t.TempDir()
	files := &store.Store{Path: filepath.Join(dir, "save.json"), BestPath: filepath.Join(dir, "best.json")}
	synctest.Test(t, func(t *testing.T) {
		p := &player{t: t, model: newModel(t.Context(), Options{Game: s, Store: files, Theme: PlainTheme})}
		p.resize(80, 24)
		test(p)
	})
}

// send delivers a message, and all that follow from it.
func (p *player) send(msg tea.Msg) {
	commands, isBatch := msg.(tea.BatchMsg)
	if !isBatch {
		_, next := p.Update(msg)
		if commands = (tea.BatchMsg{next}); p.watch != nil {
			p.watch()
		}
	}
	for _, command := range commands {
		if command != nil {
			p.send(command())
		}
	}
}

func (p *player) resize(width, height int) { p.send(tea.WindowSizeMsg{Width: width, Height: height}) }

func keyMsg(name string) tea.KeyPressMsg {
	special := map[string]rune{
		"space": tea.KeySpace, "enter": tea.KeyEnter, "esc": tea.KeyEscape, "backspace": tea.KeyBackspace, "end": tea.KeyEnd, "tab": tea.KeyTab,
		"left": tea.KeyLeft, "right": tea.KeyRight, "up": tea.KeyUp, "down": tea.KeyDown, "pgdown": tea.KeyPgDown,
	}
	if code, ok := special[name]; ok {
		return tea.KeyPressMsg{Code: code}
	}
	return tea.KeyPressMsg{Code: rune(name[0]), Text: name}
}

func (p *player) keys(names string) {
	for name := range strings.FieldsSeq(names) {
		p.send(keyMsg(name))
	}
}

// wait lets time pass in ticks.
func (p *player) wait(d time.Duration) {
	for range d / tickEvery {
		time.Sleep(tickEvery)
		p.Update(tickMsg{})
	}
}

func (p *player) text() string { return ansi.Strip(p.View().Content) }

// find returns where some text first stands on the screen.
func (p *player) find(text string) image.Point {
	p.t.Helper()
	for y, line := range strings.Split(p.text(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			return image.Pt(ansi.StringWidth(before), y)
		}
	}
	p.t.Fatalf("%q is not on the screen:\n%s", text, p.text())
	return image.Point{}
}

// sees checks for texts on the screen, however they are wrapped or spaced.
func (p *player) sees(texts ...string) {
	p.t.Helper()
	screen := strings.Join(strings.Fields(p.text()), " ")
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			p.t.Fatalf("%q is not on the screen:\n%s", text, p.text())
		}
	}
}

func (p *player) clickAt(at image.Point, button tea.MouseButton) {
	p.send(tea.MouseClickMsg{X: at.X, Y: at.Y, Button: button})
}

// click finds a cell of a small board by the rulers, as a person would.
func (p *player) click(x, y int, button tea.MouseButton) {
	p.clickAt(p.find("0  1").Add(image.Pt(3*x, 1+y)), button)
}
