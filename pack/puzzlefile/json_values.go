package puzzlefile

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
)

// A jsonCell is [x,y] or [x,y,z]. It may also be an object, as in a result.
type jsonCell struct {
	pack.Cell
	coordinates int
	asObject    bool // when written
}

// jsonPoint is a cell as an object.
type jsonPoint struct {
	X *int `json:"x"`
	Y *int `json:"y"`
	Z *int `json:"z,omitzero"`
}

func (c *jsonCell) UnmarshalJSONFrom(decoder *jsontext.Decoder) (err error) {
	var numbers []*int
	if decoder.PeekKind() == '{' {
		var point jsonPoint
		err = json.UnmarshalDecode(decoder, &point)
		numbers = []*int{point.X, point.Y, point.Z}
		if point.Z == nil {
			numbers = numbers[:2]
		}
	} else {
		err = json.UnmarshalDecode(decoder, &numbers)
	}
	if err != nil || slices.Contains(numbers, nil) {
		return cmp.Or(err, errors.New("a cell needs a number for each coordinate"))
	}
	var xyz [3]int
	for i := range min(len(numbers), len(xyz)) {
		xyz[i] = *numbers[i]
	}
	*c = jsonCell{Cell: pack.Cell{X: xyz[0], Y: xyz[1], Z: xyz[2]}, coordinates: len(numbers)}
	return nil
}

func (c jsonCell) MarshalJSONTo(encoder *jsontext.Encoder) error {
	var numbers [3]*int
	copy(numbers[:c.coordinates], []*int{&c.X, &c.Y, &c.Z})
	if c.asObject {
		return json.MarshalEncode(encoder, jsonPoint{numbers[0], numbers[1], numbers[2]})
	}
	return json.MarshalEncode(encoder, numbers[:c.coordinates])
}

// coordinatesOf returns how many coordinates the cells of a lattice have.
func coordinatesOf(l lattice.Lattice) int {
	if l.HasZ() {
		return 3
	}
	return 2
}

// cellsOf checks that the cells of a field have the lattice's coordinates.
func cellsOf(l lattice.Lattice, field string, listed []jsonCell) ([]pack.Cell, error) {
	if listed == nil {
		return nil, nil
	}
	cells := make([]pack.Cell, len(listed))
	for i, c := range listed {
		if c.coordinates != coordinatesOf(l) {
			return nil, fmt.Errorf("%s[%d] has %s, but a cell of the %v grid has %d: [%s]",
				field, i, textio.Count(c.coordinates, "coordinate"), l, coordinatesOf(l), "x,y,z"[:2*coordinatesOf(l)-1])
		}
		cells[i] = c.Cell
	}
	return cells, nil
}

func newJSONCells(l lattice.Lattice, cells []pack.Cell) []jsonCell {
	var listed []jsonCell
	for _, c := range cells {
		listed = append(listed, jsonCell{Cell: c, coordinates: coordinatesOf(l)})
	}
	return listed
}

// A jsonBoard is rows, or a list of cells.
type jsonBoard struct {
	rows  []string
	cells []jsonCell
}

func (b *jsonBoard) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if decoder.PeekKind() != '[' {
		return json.UnmarshalDecode(decoder, &b.rows) // for the usual message
	}
	_, err := decoder.ReadToken()
	drawn := decoder.PeekKind() == '"'
	if !drawn {
		b.cells = []jsonCell{}
	}
	for err == nil && decoder.PeekKind() != ']' {
		if drawn {
			b.rows = append(b.rows, "")
			err = json.UnmarshalDecode(decoder, &b.rows[len(b.rows)-1])
		} else {
			b.cells = append(b.cells, jsonCell{})
			err = json.UnmarshalDecode(decoder, &b.cells[len(b.cells)-1])
		}
	}
	if err == nil {
		_, err = decoder.ReadToken()
	}
	return err
}

func (b jsonBoard) MarshalJSONTo(encoder *jsontext.Encoder) error {
	if b.rows != nil {
		return json.MarshalEncode(encoder, b.rows)
	}
	return json.MarshalEncode(encoder, b.cells)
}

// jsonColors lists the cells of each colour.
type jsonColors map[string][]jsonCell

func (listed jsonColors) byCell(l lattice.Lattice) (map[pack.Cell]string, error) {
	colors := make(map[pack.Cell]string)
	for _, name := range slices.Sorted(maps.Keys(listed)) {
		cells, err := cellsOf(l, fmt.Sprintf("colors[%q]", name), listed[name])
		if err != nil {
			return nil, err
		}
		for _, c := range cells {
			if earlier, repeated := colors[c]; repeated {
				return nil, fmt.Errorf("cell %s is repeated: it is coloured %q and then %q", l.Format(c), earlier, name)
			}
			colors[c] = name
		}
	}
	return colors, nil
}

func newJSONColors(l lattice.Lattice, colors map[pack.Cell]string) jsonColors {
	listed := make(jsonColors)
	for _, c := range slices.SortedFunc(maps.Keys(colors), l.Compare) {
		listed[colors[c]] = append(listed[colors[c]], jsonCell{Cell: c, coordinates: coordinatesOf(l)})
	}
	return listed
}

func jsonCopies(count any) (pack.Copies, error) {
	whole := func(value any) (int, bool) {
		n, ok := value.(float64)
		return int(n), ok && n == math.Trunc(n) && math.Abs(n) <= pack.MaxCopies
	}
	if n, ok := whole(count); ok {
		return pack.Exactly(n), nil
	}
	switch count {
	case nil:
		return pack.Exactly(1), nil
	case "any":
		return pack.AtLeast(0), nil
	}
	if ends, ok := count.([]any); ok && len(ends) == 2 {
		least, hasLeast := whole(ends[0])
		most, hasMost := whole(ends[1])
		if hasLeast && hasMost {
			return pack.Between(least, most), nil
		}
		if hasLeast && ends[1] == "any" {
			return pack.AtLeast(least), nil
		}
	}
	shown, _ := json.Marshal(count, json.Deterministic(true)) // it came from JSON
	return pack.Copies{}, fmt.Errorf(`"count" is %.40s; use a whole number up to %d, [min,max] or "any"`, shown, pack.MaxCopies)
}

func jsonCount(copies pack.Copies) any {
	switch most, limited := copies.Max(); {
	case !limited && copies.Min() == 0:
		return "any"
	case !limited:
		return []any{copies.Min(), "any"}
	case most > copies.Min():
		return []int{copies.Min(), most}
	default:
		return most
	}
}
