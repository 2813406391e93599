package check

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
)

// Warps says how a game writes one kind of warp. It is a [[warps]] table of
// gridkit.toml.
//
// A field is the name of a property, or "@name", "@class", "@layer" or "@id".
type Warps struct {
	Objects []level.Selector
	// Side, in place of Objects, makes that edge of each map lead to the map that
	// its own property Map names.
	Side *level.Direction

	// Map is the field that names the target map, or "@next" for the next level
	// of the file. The default is the map that Place refers to, or else the warp's own.
	Map string
	// Prefix is what the maps' names have before that value: with "level", 3 means
	// level3 or level03. MapID, in its place, is the maps' property that holds it.
	Prefix, MapID string
	// X and Y are the fields that give the landing, in cells unless Pixels is set.
	// With YUp, Y counts from the bottom of the map. With OneBased, the first cell is 1,1.
	X, Y                  string
	Pixels, YUp, OneBased bool
	// Place is the field that names an object in the target map, or refers to one.
	Place string

	// Text is a field that holds several of those at once. In its name, * stands
	// for any text. Pattern says how, as in "teleport {map},{x},{y}".
	Text, Pattern string

	// Arrivals selects the objects that a player can land on. Match maps fields of
	// theirs to what they must hold: text in which {here} is the name of the
	// warp's map, and {FIELD} is a field of the warp. Of several, the last is taken.
	Arrivals []level.Selector
	Match    map[string]string
	// Fallback names the place to land on if the target map lacks the one asked for.
	Fallback string
	// KeepOffset lands the player as far into the arrival as they were into the warp.
	KeepOffset bool

	// Screens lists the targets that are not maps. In each, * stands for any text.
	Screens []string
	// Anywhere is a landing "X,Y" that stands for any open cell.
	Anywhere string
	Trigger  Trigger
}

const nextMap = "@next"

func (w Warps) validate() error {
	if w.Side != nil {
		if len(w.Objects) > 0 || w.Map == "" {
			return errors.New(`side goes with map, the map's property that names its neighbour, and with no objects`)
		}
		return nil
	}
	p, err := parsePattern(w.Text, w.Pattern, "map", "x", "y", "place")
	if err != nil {
		return err
	}
	hasX, hasY := w.X != "" || p.captures("x"), w.Y != "" || p.captures("y")
	_, isCell := parseCell(w.Anywhere)
	switch {
	case len(w.Objects) == 0:
		return errors.New(`it has no objects: add a line such as objects = "class:warp"`)
	case hasX != hasY:
		return errors.New("it has one of x and y without the other")
	case hasX && (w.Place != "" || p.captures("place") || len(w.Match) > 0):
		return errors.New("it gives the landing twice: keep x and y, or place and match")
	case w.Map == "" && w.Place == "" && w.Pattern == "" && !hasX && len(w.Match)+len(w.Arrivals) == 0:
		return errors.New(`it does not say where the warps lead: add a line such as map = "dest_map"`)
	case w.Prefix != "" && w.MapID != "":
		return errors.New("it has both prefix and map-id: keep one")
	case w.Anywhere != "" && !isCell:
		return fmt.Errorf(`anywhere %q: want a cell such as "0,0"`, w.Anywhere)
	}
	fields := []string{w.X, w.Y, w.Place, w.Text}
	if w.Map != nextMap {
		fields = append(fields, w.Map)
	}
	return cmp.Or(validateFields(fields...), validateSelectors(w.Objects, w.Arrivals))
}

// Locks says how a game writes one kind of door and its keys. It is a [[locks]]
// table of gridkit.toml. With none of Match, Needs and Opens, any key fits.
type Locks struct {
	Doors, Keys []level.Selector

	// Match is a field, as in [Warps], that must be equal on a door and its key.
	Match string
	// Needs is the field in which a door names its item; a door without it is not
	// locked. Gives is the field that holds a key's item. The default is its name
	// or class, or {key} in the Pattern of its field Text.
	Needs, Gives  string
	Text, Pattern string
	// Opens is the field in which a button lists its doors, by name, id or reference.
	Opens string

	Spent bool // a door uses up its key
	All   bool // a door needs every key that fits
	Local bool // a key fits only the doors of its own map
	Bump  bool // a key is a button, which the player may press from the next cell
}

func (l Locks) validate() error {
	_, err := parsePattern(l.Text, l.Pattern, "key")
	ways := lists.Filter([]string{l.Match, l.Needs, l.Opens}, func(field string) bool { return field != "" })
	switch {
	case len(l.Doors) == 0 || len(l.Keys) == 0:
		return errors.New(`it needs both doors and keys, such as doors = "class:door" and keys = "class:key"`)
	case len(ways) > 1:
		return errors.New("it has more than one of match, needs and opens")
	case l.Needs == "" && l.Gives+l.Pattern != "":
		return errors.New("it says what keys give, but has no needs to say what doors ask for")
	case l.Spent && l.All:
		return errors.New("a door that needs all keys cannot also spend one")
	}
	return cmp.Or(err, validateFields(l.Match, l.Needs, l.Gives, l.Opens, l.Text), validateSelectors(l.Doors, l.Keys))
}

// Ledges are cells that are entered and left only in one direction.
type Ledges struct {
	Cells     []level.Selector
	Direction level.Direction
}

func (l Ledges) validate() error {
	if len(l.Cells) == 0 {
		return errors.New(`it has no cells: add a line such as cells = "class:ledge"`)
	}
	if int(l.Direction) >= len(level.Directions) {
		return errors.New("its direction is none of up, down, left and right")
	}
	return validateSelectors(l.Cells)
}

func validateSelectors(lists ...[]level.Selector) error {
	for _, selector := range slices.Concat(lists...) {
		if err := selector.Validate(); err != nil {
			return err
		}
	}
	return nil
}
