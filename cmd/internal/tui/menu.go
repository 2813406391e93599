package tui

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

// A menu edits the settings of a new game.
type menu struct {
	settings app.MinesSettings
	row      int
	typing   bool // a digit extends the row's number, where it would replace it
	fault    error
}

// An item is a row of the menu: a number, or else a choice.
type item struct {
	label  string
	number *int
	value  string
	change func(by int)
}

// The columns of a row, which reads "Label   < value >".
const (
	labelWidth = 13
	valueWidth = 18
	menuWidth  = labelWidth + valueWidth + 4
	menuHead   = 2 // the lines above the first row
)

func (mu *menu) items() []item {
	s := &mu.settings
	edges := "flat"
	if s.Neighbors.Wraps() {
		edges = "joined: a torus"
	}
	return []item{
		{label: "Board", value: presetName(s.Spec), change: func(by int) {
			preset, _ := mines.ParsePreset(cycle(presets(), presetName(s.Spec), by))
			s.Size, s.Mines = preset.Size, preset.Mines
		}},
		{label: "Width", number: &s.Size.X},
		{label: "Height", number: &s.Size.Y},
		{label: "Mines", number: &s.Mines},
		{label: "Neighbours", value: neighborsName(s.Neighbors), change: func(by int) {
			s.Neighbors = neighborhood(cycle([]string{"8", "4", "knight", "hex"}, s.Neighbors.String(), by), s.Neighbors.Wraps())
		}},
		{label: "Edges", value: edges, change: func(int) { s.Neighbors = neighborhood(s.Neighbors.String(), !s.Neighbors.Wraps()) }},
		{label: "First click", value: dealing{s.Rule, s.Difficulty}.String(), change: func(by int) {
			next := cycle(dealings(), dealing{s.Rule, s.Difficulty}, by)
			s.Rule, s.Difficulty = next.rule, next.difficulty
		}},
	}
}

func (m *model) pressInMenu(key string) {
	switch key {
	case "esc":
		m.menu = nil
	case "enter":
		game, err := app.NewMinesGame(m.menu.settings)
		m.menu.fault = err
		if err == nil {
			m.menu = nil
			m.start(game)
		}
	default:
		m.menu.edit(key)
	}
}

func (mu *menu) edit(key string) {
	const mostNumber = 9_999_999
	items := mu.items()
	current := items[mu.row]
	typing := mu.typing
	mu.typing = false
	mu.fault = nil
	if key == "tab" {
		key = "down"
	}
	step := directions[key]
	digit, err := strconv.Atoi(key)
	switch {
	case step.Y != 0:
		mu.row = (mu.row + step.Y + len(items)) % len(items)
	case current.number == nil:
		if step.X != 0 {
			current.change(step.X)
		}
	case key == "backspace":
		*current.number /= 10
		mu.typing = true
	case err == nil && typing:
		*current.number = min(*current.number*10+digit, mostNumber)
		mu.typing = true
	case err == nil:
		*current.number = digit
		mu.typing = true
	default:
		*current.number = max(0, *current.number+step.X)
	}
}

// click picks a row, and changes it if its value is hit: down on the left half.
func (mu *menu) click(at image.Point) {
	at.Y -= menuHead
	if !at.In(image.Rect(0, 0, menuWidth, len(mu.items()))) {
		return
	}
	mu.row = at.Y
	mu.typing = false
	switch {
	case at.X >= (labelWidth+menuWidth)/2:
		mu.edit("right")
	case at.X >= labelWidth:
		mu.edit("left")
	}
}

// menuCorner returns where the menu's title stands. In a short window that can
// be above the screen, so that the chosen row shows.
func (m *model) menuCorner() image.Point {
	const height = 12
	return image.Pt(max(0, (m.screen.X-menuWidth)/2), min(max(0, (m.screen.Y-height)/3), m.screen.Y-2-menuHead-m.menu.row))
}

func (m *model) menuPage() []string {
	corner := m.menuCorner()
	page := []string{blanks(corner.X) + bold("New game"), ""}
	for i, it := range m.menu.items() {
		if it.number != nil {
			it.value = strconv.Itoa(*it.number)
		}
		value := fmt.Sprintf("%-*s", valueWidth, blanks((valueWidth-len(it.value))/2)+it.value)
		row := fmt.Sprintf("%-*s  %s", labelWidth, it.label, value)
		if i == m.menu.row {
			row = m.theme.strong(fmt.Sprintf("%-*s< %s >", labelWidth, it.label, value), m.theme.accent)
		}
		page = append(page, blanks(corner.X)+row)
	}
	note := ""
	if m.menu.fault != nil {
		note = fmt.Sprintf("Cannot start: %v.", m.menu.fault)
	} else if m.Running() {
		note = "Its first move replaces your unfinished game."
	}
	page = slices.Concat(make([]string, max(0, corner.Y)), page, []string{""}, m.centeredBlock(wrap(note, min(textWidth, m.screen.X))))
	return page[max(0, -corner.Y):]
}

// cycle returns the choice so many places from the current one, round the ends.
func cycle[T comparable](choices []T, current T, by int) T {
	i := slices.Index(choices, current)
	if i < 0 {
		return choices[0]
	}
	return choices[(i+by+len(choices))%len(choices)]
}

// neighborhood takes a name that is known to be valid.
func neighborhood(name string, wrap bool) grid.Neighborhood {
	n, _ := grid.ParseNeighborhood(name)
	if wrap {
		return n.Wrapped()
	}
	return n
}
