package level

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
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

	TiledWorld Format = "world"    // Tiled's .world files, which place maps side by side
	RPGMaker   Format = "rpgmaker" // the maps of RPG Maker MV and MZ
)

// formats lists the constants above, in the order in which a message gives them.
var formats = []string{string(Ber), string(Cub), string(LDtk), string(Plain), string(RPGMaker), string(Sokoban), string(Tiled), string(TiledWorld)}

// UnmarshalText reads a format's name, in any letter case. An empty text leaves
// the format to be detected.
func (f *Format) UnmarshalText(text []byte) error {
	*f = Format(strings.ToLower(string(text)))
	return f.validate()
}

func (f Format) validate() error {
	if f == "" || slices.Contains(formats, string(f)) {
		return nil
	}
	return textio.Unknown("format", string(f), formats)
}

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
	// Layout says how a plain map's cells are set out, where that is not clear.
	Layout gridtext.Layout

	// Solid says what is a wall in Tiled and LDtk: whatever any of them
	// selects. The default is a layer or tile property with a usual name.
	Solid []Selector
	// Passable selects what can be walked on even where a lower layer has a
	// wall, such as a bridge. It overrules Solid.
	Passable []Selector
	// Ignore selects what is never in the way itself, such as a door that
	// opens. What lies under it still is.
	Ignore []Selector
	// Ground, if set, selects what the player stands on. Any other cell that is
	// not a wall is void.
	Ground []Selector
	// Enter and Leave name the properties that list the sides by which a tile or
	// object can be entered and left, such as "up, left".
	Enter, Leave string
	// Player is the size of the player's body. With one, a level keeps its
	// colliders as they are drawn.
	Player Size
	// MaxCells, if not 0, lowers the format's limit on a level's cells. A
	// larger level fails with [ErrTooLarge] before its memory is allocated.
	MaxCells int

	// FS holds the files that the level refers to, such as tilesets. Each is
	// asked for by its path joined to the folder of Path, with forward slashes.
	// Without FS or Open, a level that needs another file is an error.
	FS fs.FS
	// Open serves in place of FS for a caller that cannot list folders. It takes
	// the system's form of the path.
	Open func(path string) (io.ReadCloser, error)
	// Cache, if set, shares those files between the maps of a project.
	Cache *Cache
}

// ErrTooLarge is wrapped by the error for a level that has too many cells.
var ErrTooLarge = errors.New("the level is too large")

// maxCells is the size of the largest level of an editor's format.
const maxCells = 1 << 26

// CheckSize reports whether a level or a layer of an editor's map may have this size.
func (o Options) CheckSize(size image.Point) error {
	limit := o.cellLimit()
	switch {
	case size.X < 1 || size.Y < 1:
		return fmt.Errorf("size %dx%d has no cells: width and height are at least 1", size.X, size.Y)
	case size.Y > limit/size.X:
		return fmt.Errorf("%w: it is %dx%d, and the limit is %d cells", ErrTooLarge, size.X, size.Y, limit)
	case size.X > grid.MaxWidth:
		return fmt.Errorf("%w: a row has %d cells, and the limit is %d", ErrTooLarge, size.X, grid.MaxWidth)
	}
	return nil
}

func (o Options) cellLimit() int { return min(cmp.Or(o.MaxCells, maxCells), maxCells) }

// A SolidError reports that the options do not say what a level's walls are,
// or name something that the level lacks.
type SolidError struct {
	Message help.Message // complete, with the choices
	Choices []Selector   // what the level offers
}

func (e *SolidError) Error() string { return e.Message.String() }

// Unwrap lets [help.Word] word the message.
func (e *SolidError) Unwrap() error { return &help.Error{Message: e.Message} }

// Validate reports the first option that is not allowed.
func (o Options) Validate() error {
	if o.MaxCells < 0 {
		return fmt.Errorf("max cells %d: want 1 or more, or 0 for the format's limit", o.MaxCells)
	}
	if err := cmp.Or(o.Format.validate(), o.Layout.Validate()); err != nil {
		return err
	}
	for _, selector := range slices.Concat(o.Solid, o.Passable, o.Ignore, o.Ground) {
		if err := selector.Validate(); err != nil {
			return err
		}
	}
	if !o.Player.IsZero() && !o.Player.valid() {
		return fmt.Errorf("player %v: want a width and a height from 1 to %d pixels", o.Player, maxBodySide)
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
