package level

import (
	"fmt"
	"io"
	"strconv"
	"strings"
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

	// Open opens a file that the level refers to, such as a tileset. The path
	// is already joined to the folder of the file that names it. If Open is
	// nil, a level that needs another file is an error.
	Open func(path string) (io.ReadCloser, error)
}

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
