package backtrack

import (
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/tiling"
)

// An OnBoard looks for one solution on the board itself, and can be paused and
// resumed. It is for large pieces. Their placements are too many to list, but few
// fit at any one cell, so a search with no memory and no tables gets through.
type OnBoard struct {
	*tiling.Task
	free    []bool // by spot
	used    []int  // by kind
	slack   int    // gaps still allowed
	surplus int    // area that can still go to gaps, or to pieces beyond their minimums
	path    []boardChoice
	next    boardChoice
}

// A boardChoice is a form for a cell. The form after the last leaves the cell empty.
type boardChoice struct{ cell, form int }

// NewOnBoard returns a search in which at most slack cells may stay empty. The
// kinds' minimums must not outsize the board.
func NewOnBoard(t *tiling.Task, slack int) *OnBoard {
	return &OnBoard{
		Task:    t,
		free:    slices.Clone(t.Open),
		used:    make([]int, len(t.Kinds)),
		slack:   slack,
		surplus: len(t.Cells) - int(t.Owed()),
	}
}

// Run searches on for about so much work, in units of a few nanoseconds.
func (s *OnBoard) Run(work int) cover.Outcome {
	for c := &s.next; work > 0; work-- {
		switch {
		case c.cell == len(s.Cells):
			return cover.Found
		case !s.free[s.Spot(s.Cells[c.cell])]:
			c.cell++
		case c.form > len(s.Forms) && len(s.path) == 0:
			return cover.Exhausted
		case c.form > len(s.Forms):
			*c = s.path[len(s.path)-1]
			s.path = s.path[:len(s.path)-1]
			work -= s.lay(*c, -1)
			c.form++
		default:
			fits, looked := s.fits(*c)
			work -= looked
			if !fits {
				c.form++
				continue
			}
			work -= s.lay(*c, 1)
			s.path = append(s.path, *c)
			*c = boardChoice{cell: c.cell + 1}
		}
	}
	return cover.Paused
}

// fits reports whether a choice can be made, and how many cells it looked at.
func (s *OnBoard) fits(c boardChoice) (fits bool, looked int) {
	if c.form == len(s.Forms) {
		return s.slack > 0 && s.surplus > 0 && s.MayStayEmpty(s.Spot(s.Cells[c.cell])), 0
	}
	form := &s.Forms[c.form]
	if k, used := &s.Kinds[form.Kind], s.used[form.Kind]; used == k.Max || used >= k.Min && s.surplus < k.Area {
		return false, 0
	}
	at := s.Spot(s.Cells[c.cell])
	if !s.Suits(form, at) {
		return false, 0
	}
	for i, offset := range form.Offsets {
		if !s.free[at+offset] {
			return false, i
		}
	}
	return true, len(form.Offsets)
}

// lay makes a choice, or with a sign of -1 takes it back. It returns the work.
func (s *OnBoard) lay(c boardChoice, sign int) int {
	if c.form == len(s.Forms) {
		s.slack -= sign
		s.surplus -= sign
		return 0
	}
	form, at := &s.Forms[c.form], s.Spot(s.Cells[c.cell])
	for _, offset := range form.Offsets {
		s.free[at+offset] = sign < 0
	}
	before := s.used[form.Kind]
	s.used[form.Kind] += sign
	if max(before, before+sign) > s.Kinds[form.Kind].Min {
		s.surplus -= sign * len(form.Offsets)
	}
	return len(form.Offsets)
}

// Tiles returns the solution that Run has found.
func (s *OnBoard) Tiles() []tiling.Tile {
	var tiles []tiling.Tile
	for _, c := range s.path {
		if c.form < len(s.Forms) {
			tiles = append(tiles, s.Tile(&s.Forms[c.form], s.Spot(s.Cells[c.cell])))
		}
	}
	return tiles
}
