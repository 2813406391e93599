package project

import (
	"encoding"
	"fmt"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

// The values of gridkit.toml that are no option type by themselves. Each is
// checked as it is decoded, so that an error has its place.
type (
	// parsed holds an option type whose kind is a string or a number. The decoder
	// would fill that in without calling its UnmarshalText.
	parsed[T any] struct {
		value T
		isSet bool
	}
	// fourOrEight is a neighbourhood that a check allows.
	fourOrEight struct{ value grid.Neighborhood }
	unitsKey    struct{ pixels bool }

	// These lists may be written as their only item.
	selectorsKey []level.Selector
	namesKey     []string
)

func (p *parsed[T]) UnmarshalText(text []byte) error {
	p.isSet = true
	return any(&p.value).(encoding.TextUnmarshaler).UnmarshalText(text)
}

func (n *fourOrEight) UnmarshalText(text []byte) error {
	if string(text) != "4" && string(text) != "8" {
		return fmt.Errorf("neighbors and moves are 4 or 8, not %s", text)
	}
	return n.value.UnmarshalText(text)
}

func (k *unitsKey) UnmarshalText(text []byte) error {
	k.pixels = string(text) == "pixels"
	if !k.pixels && string(text) != "cells" {
		return fmt.Errorf("units is %q: use cells or pixels", text)
	}
	return nil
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
