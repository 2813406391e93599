package puzzlefile

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
)

// set applies a heading that has no drawing, and brings no board and no pieces.
func (t *textParser) set(keyword string, words []string) (err error) {
	value := strings.Join(words, " ")
	switch keyword {
	case "grid":
		return t.Lattice.UnmarshalText([]byte(value))
	case "goal":
		if len(words) == 0 {
			return textio.Unknown("goal", value, questionNames())
		}
		t.goal, err = parseGoal(words)
	case "flip":
		t.flip, err = parseYesOrNo(keyword, value)
	case "turn":
		t.Turn, err = parseYesOrNo(keyword, value)
	case "max-empty":
		most, err := strconv.Atoi(value)
		if err != nil || most < 0 {
			return fmt.Errorf(`"max-empty" takes the most optional cells that may stay empty, not %q`, value)
		}
		t.MaxEmpty = &most
	case "label":
		return t.label(words)
	default:
		return t.place(words)
	}
	return err
}

func parseYesOrNo(keyword, value string) (*bool, error) {
	switch strings.ToLower(value) {
	case "yes", "true", "on":
		return new(true), nil
	case "no", "false", "off":
		return new(false), nil
	}
	return nil, fmt.Errorf(`%q takes yes or no, not %q`, keyword, strings.ToLower(value))
}

// cells reads coordinates as cells. It returns nil if they are not.
func (t *textParser) cells(words []string) []pack.Cell {
	var cells []pack.Cell
	for group := range slices.Chunk(words, coordinatesOf(t.Lattice)) {
		var numbers [3]int
		for i, word := range group {
			number, err := strconv.Atoi(word)
			if err != nil || len(group) != coordinatesOf(t.Lattice) {
				return nil
			}
			numbers[i] = number
		}
		cells = append(cells, pack.Cell{X: numbers[0], Y: numbers[1], Z: numbers[2]})
	}
	return cells
}

func (t *textParser) place(words []string) error {
	cells := t.cells(words[min(1, len(words)):])
	if cells == nil {
		return fmt.Errorf(`"place" takes a piece's name and its cells, each of %d coordinates, as in "place D %s %s"`,
			coordinatesOf(t.Lattice), t.Lattice.Format(pack.Cell{}), t.Lattice.Format(pack.Cell{X: 1}))
	}
	t.Placed = append(t.Placed, pack.Placement{Piece: words[0], Cells: cells})
	return nil
}

func (t *textParser) label(words []string) error {
	last := max(len(words)-1, 0)
	cells := t.cells(words[:last])
	if len(cells) != 1 {
		return fmt.Errorf(`"label" takes a cell and a word, as in "label %s Jan"`, t.Lattice.Format(pack.Cell{}))
	}
	t.Labels[image.Pt(cells[0].X, cells[0].Y)] = words[last]
	return nil
}
