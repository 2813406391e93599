package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/mines/solve"
	"github.com/gridkit/gridkit/mines/solve/internal/guess"
)

// parseVariant returns the settings that a text such as "effort=2,book=none" names.
func (g game) parseVariant(text string) (guess.Settings, error) {
	settings := guess.SettingsFor(g.spec, solve.DefaultEffort)
	if text == "default" {
		return settings, nil
	}
	for change := range strings.SplitSeq(text, ",") {
		if err := g.change(&settings, change); err != nil {
			return settings, fmt.Errorf("variant %q: %w", change, err)
		}
	}
	return settings, nil
}

func (g game) change(settings *guess.Settings, change string) error {
	key, value, _ := strings.Cut(change, "=")
	if key == "effort" {
		effort, err := strconv.Atoi(value)
		if err != nil || effort < 1 || effort > solve.MaxEffort {
			return fmt.Errorf("an effort is 1 to %d", solve.MaxEffort)
		}
		changed := guess.SettingsFor(g.spec, effort)
		changed.Network = settings.Network
		changed.Book = settings.Book
		*settings = changed
		return nil
	}
	if change == "book=none" {
		settings.Book = nil
		return nil
	}
	if key != "weights" && key != "book" {
		return fmt.Errorf("%q is not effort, weights or book", key)
	}
	data, err := os.ReadFile(value)
	if err != nil {
		return err
	}
	if key == "book" {
		settings.Book, err = guess.ParseBook(string(data))
		return err
	}
	settings.Network = new(guess.Network)
	return settings.Network.UnmarshalText(data)
}
