package project

import (
	"fmt"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// Values that are parsed while decoding, so that an error has its place. They
// are wrapped since the decoder sets a plain string or number without asking.
type (
	formatKey    struct{ value level.Format }
	separatorKey struct{ value gridtext.Separator }
	neighborsKey struct{ value grid.Neighborhood }
	movesKey     struct{ value grid.Neighborhood }
	edgeKey      struct{ value check.Edge }
	directionKey struct{ value *level.Direction }
	unitsKey     struct{ pixels bool }
	ruleKey      struct{ name string }

	// These lists may be written as their only item.
	selectorsKey []level.Selector
	namesKey     []string
)

func (k *formatKey) UnmarshalText(text []byte) (err error) {
	k.value, err = formats.Parse(string(text))
	return err
}

func (k *separatorKey) UnmarshalText(text []byte) error { return k.value.UnmarshalText(text) }

func (k *edgeKey) UnmarshalText(text []byte) error { return k.value.UnmarshalText(text) }

func (k *neighborsKey) UnmarshalText(text []byte) (err error) {
	k.value, err = parseFourOrEight("neighbors", string(text))
	return err
}

func (k *movesKey) UnmarshalText(text []byte) (err error) {
	k.value, err = parseFourOrEight("moves", string(text))
	return err
}

func parseFourOrEight(key, text string) (grid.Neighborhood, error) {
	if text != "4" && text != "8" {
		return grid.Neighborhood{}, fmt.Errorf("%s is %s: use 4 or 8", key, text)
	}
	return grid.ParseNeighborhood(text)
}

func (k *directionKey) UnmarshalText(text []byte) error {
	k.value = new(level.Direction)
	return k.value.UnmarshalText(text)
}

func (k *unitsKey) UnmarshalText(text []byte) error {
	k.pixels = string(text) == "pixels"
	if !k.pixels && string(text) != "cells" {
		return fmt.Errorf("units is %q: use cells or pixels", text)
	}
	return nil
}

func (k *ruleKey) UnmarshalText(text []byte) error {
	k.name = string(text)
	return check.Options{Severities: map[string]check.Severity{k.name: check.Off}}.Validate()
}

func (k *selectorsKey) UnmarshalText(text []byte) error {
	*k = make(selectorsKey, 1)
	return (*k)[0].UnmarshalText(text)
}

func (k *namesKey) UnmarshalText(text []byte) error {
	if len(text) > 0 {
		*k = namesKey{string(text)}
	}
	return nil
}

func (g *glob) UnmarshalText(text []byte) error {
	g.pattern = string(text)
	if g.pattern == "" || !doublestar.ValidatePattern(g.pattern) {
		return fmt.Errorf(`%q is not a glob: write one such as "maps/**/*.txt"`, text)
	}
	return nil
}
