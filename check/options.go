package check

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// Options say how to read and judge a file. The zero value applies each
// format's usual rules and opens no other file.
//
// A start, a target, a gate or a goal is named by a marker's name or class, by
// a selector, by a character of a text map, or as the cell "X,Y" in the editor's
// coordinates.
type Options struct {
	level.Options

	// ProjectPath is the file's path from its project's folder, with forward
	// slashes. Warps and fingerprints go by it. The default is Path.
	ProjectPath string
	// Level, if set, is the name of the only level to report on.
	Level string
	// Neighbors says which cells touch when looking for leaks: [grid.Four] or
	// [grid.Eight]. The default is eight for plain maps, and Moves for the rest.
	Neighbors grid.Neighborhood
	// Moves are the player's steps: [grid.Four], the default, or [grid.Eight].
	Moves grid.Neighborhood
	// NoCornerCutting allows a diagonal step only if both cells beside it are
	// open. The player then gets to the same cells as with four steps.
	NoCornerCutting bool
	// Edge says what lies past the map's edge. The default is [EdgeLeak], unless
	// the format has its own rule or the game is SideOn.
	Edge Edge
	// SideOn says that the player jumps and falls, so that reach cannot be judged.
	SideOn bool

	// Start and Starts name where the player starts. The default is whatever has
	// a usual name for that, such as spawn.
	Start  string
	Starts []string
	// MovedStarts replaces the starts of single levels.
	MovedStarts []MovedStart
	// Reach lists the targets that the player must be able to get to. For those
	// of Touch, the next cell will do.
	Reach, Touch []string
	// Gates lists the gates that must really block the way.
	Gates []Gate
	// Optional lists the names above that a file may lack. That is then a
	// finding of the rule missing-name, and not an error.
	Optional []string

	Warps  []Warps
	Locks  []Locks
	Ledges []Ledges
	// Slide selects the cells, such as ice, across which the player keeps going.
	Slide []level.Selector
	World WorldOptions

	// Textures, if set, is the folder that must hold a level's textures.
	Textures string
	// Severities overrides the default severity of rules, by name.
	Severities map[string]Severity
	// MaxFindings is how many findings of each rule are kept for a file. The
	// rest are counted in [Result.Omitted]. The default is 10,000.
	MaxFindings int
}

const defaultMaxFindings = 10_000

// Validate reports the first option that is not allowed. The functions of this
// package call it; call it yourself to fail before the first of many files.
func (o Options) Validate() error {
	if !isFourOrEight(o.Neighbors) {
		return fmt.Errorf("neighbors %q: leaks are judged with 4 or 8, without wrapping", o.Neighbors)
	}
	if !isFourOrEight(o.Moves) {
		return fmt.Errorf("moves %q: the player has 4 or 8 steps", o.Moves)
	}
	if o.MaxFindings < 0 {
		return fmt.Errorf("max findings %d: want 1 or more, or 0 for the default", o.MaxFindings)
	}
	if len(o.Slide) > 0 && !o.Player.IsZero() {
		return errors.New("slide is for a player who steps from cell to cell, and not for one with a size")
	}
	for _, g := range o.Gates {
		if g.Gate == "" || g.Goal == "" {
			return fmt.Errorf("gate %q: want both a gate and a goal", g)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(o.Severities)) {
		if _, err := lookUpRule(name); err != nil {
			return err
		}
		if s := o.Severities[name]; s < Off || s > Error {
			return fmt.Errorf("severity %d of rule %s: want Off, Warning or Error", s, name)
		}
	}
	return cmp.Or(
		validateEach("warps", o.Warps), validateEach("locks", o.Locks), validateEach("ledges", o.Ledges),
		validateSelectors(o.Slide), o.World.validate(), o.Options.Validate(),
	)
}

func isFourOrEight(n grid.Neighborhood) bool {
	n = n.Or(grid.Four())
	return n.Equal(grid.Four()) || n.Equal(grid.Eight())
}

func validateEach[T interface{ validate() error }](kind string, tables []T) error {
	for i, table := range tables {
		if err := table.validate(); err != nil {
			return fmt.Errorf("[[%s]] table %d: %w", kind, i+1, err)
		}
	}
	return nil
}

// Reading returns the options with which to read a level that is to be judged
// under o. Gates and doors open and ledges are jumped, so none is a wall.
func (o Options) Reading() level.Options {
	reading := o.Options
	reading.Ignore = slices.Clip(reading.Ignore)
	for _, gate := range o.Gates {
		if selector, ok := asSelector(gate.Gate); ok {
			reading.Ignore = append(reading.Ignore, selector)
		} else {
			reading.Ignore = append(reading.Ignore, level.Selector{Name: gate.Gate}, level.Selector{Class: gate.Gate})
		}
	}
	for _, locks := range o.Locks {
		reading.Ignore = append(reading.Ignore, locks.Doors...)
	}
	for _, ledges := range o.Ledges {
		reading.Ignore = append(reading.Ignore, ledges.Cells...)
	}
	return reading
}

func (o Options) startNames() []string {
	if o.Start == "" {
		return o.Starts
	}
	return append([]string{o.Start}, o.Starts...)
}

// steps returns the neighbourhood whose flood is where the player can walk.
func (o Options) steps() grid.Neighborhood {
	if o.NoCornerCutting {
		return grid.Four()
	}
	return o.Moves.Or(grid.Four())
}

func (o Options) leakNeighbors(format level.Format) grid.Neighborhood {
	if formats.Of(format).DiagonalLeaks {
		return o.Neighbors.Or(grid.Eight())
	}
	return o.Neighbors.Or(o.steps())
}

// A MovedStart puts the start of one level on a cell.
type MovedStart struct {
	Path  string      // of its file
	Level int         // its index in the file
	Cell  image.Point // in the editor's coordinates
}

// WorldOptions describe a game as a whole.
type WorldOptions struct {
	// Start names the map in which the game begins. Without it, every map's own
	// start and every landing counts as a start.
	Start string
	// At names the place in that map. The default is the map's own start.
	At string
	// Goal names what ends the game. It must be within reach, and stay so.
	Goal string
	// NoSeams keeps the player from walking between maps that touch.
	NoSeams bool
	// Budget bounds the steps of a search, and so its time and memory. The
	// default is 500 million.
	Budget int
}

func (o WorldOptions) validate() error {
	if o.At != "" && o.Start == "" {
		return errors.New("[world] has at, but no start to say in which map")
	}
	if o.Budget < 0 {
		return fmt.Errorf("budget %d: want 1 or more, or 0 for the default", o.Budget)
	}
	return nil
}
