package tui

import (
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/gridkit/gridkit/mines"
)

// directions are the steps that keys stand for.
var directions = map[string]image.Point{
	"left": {X: -1}, "h": {X: -1}, "a": {X: -1},
	"right": {X: 1}, "l": {X: 1}, "d": {X: 1},
	"up": {Y: -1}, "k": {Y: -1}, "w": {Y: -1},
	"down": {Y: 1}, "j": {Y: 1}, "s": {Y: 1},
}

func (m *model) press(key string) tea.Cmd {
	switch {
	case key == "ctrl+c" || key == "q":
		return tea.Quit
	case key == "ctrl+z":
		return tea.Suspend
	case m.showHelp:
		m.showHelp = false
	case m.menu != nil:
		m.pressInMenu(key)
	case m.review != nil:
		return m.pressInReview(key)
	default:
		return m.pressInGame(key)
	}
	return nil
}

func (m *model) pressInGame(key string) tea.Cmd {
	switch key {
	case "space", "enter":
		return m.open(m.Cursor)
	case "f":
		return m.click(mines.ActionFlag, m.Cursor)
	case "u":
		return m.undo()
	case "i":
		return m.askHint()
	case "o":
		return m.toggleOdds()
	case "n":
		m.menu = &menu{settings: m.Settings.Next()}
	case "?", "p":
		m.showHelp = true
	case "esc":
		m.turn.dropHint()
	case "v", "r", "e":
		return m.pressAfterGame(key)
	default:
		m.pressToMove(key)
	}
	return nil
}

// pressToMove moves the cursor. On a torus, a step off one edge comes in at the other.
func (m *model) pressToMove(key string) {
	const leap = 5
	board := image.Rectangle{Max: m.Settings.Size}
	page := m.layout().cells.Dy()
	target := m.Cursor
	if step, ok := directions[key]; ok {
		target = target.Add(step)
		if m.Settings.Neighbors.Wraps() {
			target = target.Mod(board)
		}
	} else if step, ok := directions[strings.ToLower(strings.TrimPrefix(key, "shift+"))]; ok {
		target = target.Add(step.Mul(leap))
	}
	switch key {
	case "home":
		target.X = 0
	case "end":
		target.X = board.Max.X
	case "pgup":
		target.Y -= page
	case "pgdown":
		target.Y += page
	}
	m.moveCursor(clamp(target, board))
}

func (m *model) moveCursor(p image.Point) {
	m.Cursor = p
	m.scrollTo(p)
}

func (m *model) mouse(msg tea.MouseMsg) tea.Cmd {
	if m.tooSmall() {
		return nil // nothing is on show to point at
	}
	mouse := msg.Mouse()
	at := image.Pt(mouse.X, mouse.Y)
	_, clicked := msg.(tea.MouseClickMsg)
	if key, ok := m.buttonAt(at); ok && clicked {
		return m.press(key)
	}
	if m.showHelp || m.menu != nil {
		if clicked && m.showHelp {
			m.showHelp = false
		} else if clicked {
			m.menu.click(at.Sub(m.menuCorner()))
		}
		return nil
	}
	if _, turned := msg.(tea.MouseWheelMsg); turned {
		m.wheel(mouse)
	}
	cell, ok := m.layout().cellAt(at)
	if !ok {
		return nil
	}
	// The cursor follows the pointer without scrolling, which would move the
	// board from under it.
	m.Cursor = cell
	switch {
	case !clicked || m.review != nil:
	case mouse.Button == tea.MouseRight || mouse.Button == tea.MouseLeft && mouse.Mod.Contains(tea.ModCtrl):
		return m.click(mines.ActionFlag, cell)
	case mouse.Button == tea.MouseMiddle:
		return m.click(mines.ActionChord, cell)
	case mouse.Button == tea.MouseLeft:
		return m.open(cell)
	}
	return nil
}

// wheel scrolls, sideways if Shift is held, and keeps the cursor in sight.
func (m *model) wheel(mouse tea.Mouse) {
	const notch = 3
	step := map[tea.MouseButton]image.Point{
		tea.MouseWheelUp: {Y: -notch}, tea.MouseWheelDown: {Y: notch},
		tea.MouseWheelLeft: {X: -notch}, tea.MouseWheelRight: {X: notch},
	}[mouse.Button]
	if mouse.Mod.Contains(tea.ModShift) {
		step.X, step.Y = step.Y, step.X
	}
	m.scroll = m.scroll.Add(step)
	cells := m.layout().cells
	m.scroll = cells.Min
	m.Cursor = clamp(m.Cursor, cells)
}
