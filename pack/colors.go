package pack

import (
	"maps"
	"slices"
)

// A palette numbers the colours of a puzzle, from 1. No colour is 0.
type palette struct {
	names   []string // sorted, and so with the empty name first
	painted bool     // some piece has a colour
}

func newPalette(p *Puzzle) palette {
	seen := map[string]bool{"": true}
	for _, piece := range p.Pieces {
		for _, name := range piece.Colors {
			seen[name] = true
		}
	}
	painted := len(seen) > 1
	for _, name := range p.Colors {
		seen[name] = true
	}
	return palette{slices.Sorted(maps.Keys(seen)), painted}
}

// number returns the number of one of the puzzle's colours.
func (c palette) number(name string) uint8 {
	index, _ := slices.BinarySearch(c.names, name)
	return uint8(index)
}

func (c palette) namesOf(numbers []uint8) []string {
	var names []string
	for _, number := range numbers {
		names = append(names, c.names[number])
	}
	return names
}

// accepts returns, for each colour on a piece, a bit for each that it may lie on.
func (c palette) accepts(p *Puzzle) []uint64 {
	accepts := make([]uint64, len(c.names))
	for i, onPiece := range c.names {
		for j, onBoard := range c.names {
			if p.colorsMatch(onPiece, onBoard) {
				accepts[i] |= 1 << j
			}
		}
	}
	return accepts
}

func (p *Puzzle) colorsMatch(onPiece, onBoard string) bool {
	allowed, ruled := p.ColorRules[onPiece]
	return onPiece == "" || slices.Contains(allowed, onBoard) || !ruled && onPiece == onBoard
}
