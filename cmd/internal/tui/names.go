package tui

import (
	"fmt"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
)

// describe names a game by how it differs from the usual one.
func describe(s app.MinesSettings) []string {
	words := []string{presetName(s.Spec)}
	if words[0] == custom {
		words[0] = fmt.Sprintf("%dx%d, %s", s.Size.X, s.Size.Y, textio.Count(s.Mines, "mine"))
	}
	if s.Neighbors.String() != grid.Eight().String() {
		words = append(words, neighborsName(s.Neighbors))
	}
	if s.Neighbors.Wraps() {
		words = append(words, "torus")
	}
	if s.Rule == app.MinesNoGuess {
		words = append(words, dealing{s.Rule, s.Difficulty}.String())
	}
	return words
}

const custom = "Custom"

func presets() []string { return []string{"Beginner", "Intermediate", "Expert"} }

func presetName(spec mines.Spec) string {
	for _, name := range presets() {
		if preset, _ := mines.ParsePreset(name); preset.Size == spec.Size && preset.Mines == spec.Mines {
			return name
		}
	}
	return custom
}

func neighborsName(n grid.Neighborhood) string {
	switch name := n.String(); name {
	case "4", "8":
		return name + "-way"
	case "knight", "hex":
		return name
	}
	return "own offsets"
}

// A dealing is a rule with its difficulty.
type dealing struct {
	rule       app.MinesRule
	difficulty mines.Reasoning
}

func dealings() []dealing {
	all := []dealing{{rule: app.MinesSafe}, {rule: app.MinesOpening}}
	for difficulty := range mines.Total + 1 {
		all = append(all, dealing{app.MinesNoGuess, difficulty})
	}
	return all
}

func (d dealing) String() string {
	switch {
	case d.rule != app.MinesNoGuess:
		return string(d.rule)
	case d.difficulty == 0:
		return "no guess"
	}
	return "no guess: " + d.difficulty.String()
}
