package level

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Format is a kind of level file.
type Format string

// The formats that gridkit reads.
const (
	Plain   Format = "plain"   // rows of wall, floor and blank characters
	Cub     Format = "cub"     // cub3D
	Ber     Format = "ber"     // so_long
	Sokoban Format = "sokoban" // XSB and SOK collections
	Tiled   Format = "tiled"   // TMX and JSON maps
	LDtk    Format = "ldtk"    // LDtk projects
)

// Options say how to read a level file. The zero value detects the format,
// uses its usual legend and opens no other file.
type Options struct {
	// Path names the file. Its ending selects the format, and the files that
	// it refers to are relative to its folder. It is never opened.
	Path string
	// Format overrides detection by name and content.
	Format Format

	// Wall and Floor are the legend's characters. They replace those of a
	// plain map, and add to those of a .cub or .ber map.
	Wall, Floor string
	// Solid says what is a wall in Tiled and LDtk: whatever any of them
	// selects. The default is a layer or tile property with a usual name.
	Solid []Selector
	// MaxCells, if not 0, lowers the format's limit on a level's cells. A
	// larger level fails with [ErrTooLarge] before its memory is allocated.
	MaxCells int

	// Open opens a file that the level refers to, such as a tileset. The path
	// is already joined to the folder of the file that names it. If Open is
	// nil, a level that needs another file is an error.
	Open func(path string) (io.ReadCloser, error)
}

// ErrTooLarge is wrapped by the error for a level that has too many cells.
var ErrTooLarge = errors.New("the level is too large")

// A SolidError reports that the options do not say what a level's walls are,
// or name something that the level lacks.
type SolidError struct {
	Message string     // complete, with the choices
	Choices []Selector // what the level offers
}

func (e *SolidError) Error() string { return e.Message }

// Validate reports the first option that is not allowed.
func (o Options) Validate() error {
	if o.MaxCells < 0 {
		return fmt.Errorf("max cells %d: want 1 or more, or 0 for the format's limit", o.MaxCells)
	}
	for _, s := range o.Solid {
		if parsed, err := ParseSelector(s.String()); err != nil || parsed != s {
			return fmt.Errorf("solid %#v: want exactly one of a layer, a property and a value from 1", s)
		}
	}
	for _, r := range o.Wall {
		if strings.ContainsRune(o.Floor, r) {
			return fmt.Errorf("the legend has %q as both wall and floor", r)
		}
	}
	if n := utf8.RuneCountInString(o.Wall + o.Floor); n > maxLegend {
		return fmt.Errorf("the legend has %d characters: the limit is %d", n, maxLegend)
	}
	return nil
}

// maxLegend leaves room to hold each cell of a row in one byte.
const maxLegend = 120

// A Selector picks out walls in a Tiled or LDtk level. Exactly one field is set.
type Selector struct {
	Layer    string // all that is on the layer of this name
	Property string // whatever has this property
	Value    int    // the cells that hold this number, from 1
}

// ParseSelector parses "layer:NAME", "property:NAME" or "value:N".
func ParseSelector(s string) (Selector, error) {
	kind, name, _ := strings.Cut(s, ":")
	switch {
	case kind == "layer" && name != "":
		return Selector{Layer: name}, nil
	case kind == "property" && name != "":
		return Selector{Property: name}, nil
	case kind == "value":
		if n, err := strconv.ParseInt(name, 10, 32); err == nil && n > 0 {
			return Selector{Value: int(n)}, nil
		}
	}
	return Selector{}, fmt.Errorf("solid %q: want layer:NAME, property:NAME or value:N with N from 1", s)
}

// String returns the form that [ParseSelector] reads.
func (s Selector) String() string {
	switch {
	case s.Layer != "":
		return "layer:" + s.Layer
	case s.Property != "":
		return "property:" + s.Property
	}
	return "value:" + strconv.Itoa(s.Value)
}
