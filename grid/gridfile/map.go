package gridfile

import (
	"bytes"
	"cmp"
	"io"
	"unicode"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/textpos"
)

// The characters of a map, unless the caller names others.
const (
	usualWalls = "1#"
	usualFloor = "0."
)

// MapOptions says which cells of a map are open. With the zero value, '1', '#'
// and blanks block the way, as do the dark pixels of an image.
type MapOptions struct {
	Wall   string // these block the way, with blanks, in place of the usual walls
	Floor  string // only these are open; they may include a blank
	Layout gridtext.Layout
}

// ReadMap returns the open cells of a map.
//
// A character that it does not know is a marker on open ground. But a text with
// none of the usual walls, in which such a character is not just a letter that
// stands once, is refused: its walls are probably drawn in that character.
func ReadMap(r io.Reader, opts MapOptions) (*grid.Bits, error) {
	if opts.Floor != "" && opts.Wall != "" {
		return nil, help.Errorf("give %v or %v, not both: every other character is the other kind", help.Option("wall"), help.Option("floor"))
	}
	cells := Options{Of: cmp.Or(opts.Floor, opts.Wall, usualWalls), Invert: opts.Floor == "", Layout: opts.Layout, isMap: true}
	search := wallSearch{isSettled: opts.Wall+opts.Floor != ""}
	open, err := read(r, cells, search.inspect)
	if err == nil && !search.isSettled && search.suspect != 0 {
		quoted := "'" + string(search.suspect) + "'"
		return nil, &textpos.Error{Place: search.place, Err: help.Errorf(
			"found %s, and no '1' or '#' to show what a wall is: give %v, or list the open cells with %v",
			textio.Describe(search.suspect), help.Set("wall", quoted), help.Option("floor"))}
	}
	return open, err
}

// A wallSearch looks for a usual wall, and meanwhile for what else may be one.
type wallSearch struct {
	isSettled bool
	seen      [256]bool
	suspect   rune
	place     textpos.Place
}

func (s *wallSearch) inspect(rows *gridtext.Reader, row gridtext.Row) {
	if s.isSettled {
		return
	}
	s.isSettled = bytes.ContainsAny(row.Cells, usualWalls)
	for x := 0; x < len(row.Cells) && s.suspect == 0; x++ {
		code := row.Cells[x]
		if code <= ' ' || code == usualFloor[0] || code == usualFloor[1] {
			continue
		}
		char := rows.Rune(code)
		isMarker := !s.seen[code] && char != 'X' && char != 'x' && (unicode.IsLetter(char) || char == '@')
		s.seen[code] = true
		if !isMarker {
			s.suspect = char
			s.place = row.Place(x)
		}
	}
}
