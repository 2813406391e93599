// Package plain reads maps that are nothing but rows of walls, floor and blanks.
package plain

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/textmap"
)

// Read reads a plain map.
func Read(r io.Reader, opts level.Options) ([]*level.Level, error) {
	rows, err := newReader(r, opts)
	if err != nil {
		return nil, err
	}
	legend := chooseLegend(rows, opts)
	builder := textmap.NewBuilder(legend, rows, opts.MaxCells)
	err = rows.ReadRagged(blankIsCell(opts), builder.AddRow)
	if err != nil && !errors.Is(err, gridtext.ErrNoGrid) {
		return nil, err
	}
	noMap := level.Fault{
		Message: "the file has no map",
		Help:    help.Textf("draw one in rows of %c for walls and %c for floor", []rune(legend.Wall)[0], []rune(legend.Floor)[0]),
	}
	return []*level.Level{builder.Level(level.Plain, noMap)}, nil
}

// ProveSealed reports whether a [textmap.Sealer] can vouch for the map that Read would return.
func ProveSealed(r io.Reader, opts level.Options) bool {
	rows, err := newReader(r, opts)
	if err != nil {
		return false
	}
	sealer := textmap.NewSealer(textmap.NewBuilder(chooseLegend(rows, opts), rows, opts.MaxCells))
	return rows.ReadRagged(blankIsCell(opts), sealer.AddRow) == nil && sealer.Sealed()
}

func newReader(r io.Reader, opts level.Options) (*gridtext.Reader, error) {
	return gridtext.NewReader(r, gridtext.Syntax{Cells: opts.Wall + opts.Floor + "10#.", Blank: true, Layout: opts.Layout})
}

func blankIsCell(opts level.Options) bool { return strings.Contains(opts.Wall+opts.Floor, " ") }

// chooseLegend completes the caller's legend with 1 and 0, or with # and . if
// the map has more of those.
func chooseLegend(rows *gridtext.Reader, opts level.Options) textmap.Legend {
	given := opts.Wall + opts.Floor
	if given == "" {
		if rows.Count('#')+rows.Count('.') > rows.Count('1')+rows.Count('0') {
			return textmap.Legend{Wall: "#", Floor: "."}
		}
		return textmap.Legend{Wall: "1", Floor: "0"}
	}
	isGiven := func(char byte) bool { return strings.IndexByte(given, char) >= 0 }
	either := func(digit, sign byte) string {
		if isGiven(digit) || !isGiven(sign) && rows.Count(sign) > rows.Count(digit) {
			return string(sign)
		}
		return string(digit)
	}
	return textmap.Legend{Wall: cmp.Or(opts.Wall, either('1', '#')), Floor: cmp.Or(opts.Floor, either('0', '.'))}
}
