package noguess_test

import (
	"image"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/mines"
)

// A checker plays a game by logic, from what the game shows alone. It shares no
// code with the generator, and has one method for every kind of reasoning: take
// some equations, and try all the ways to satisfy them.
type checker struct {
	game *mines.Game
	spec mines.Spec
}

// An equation says how many of some covered cells are mines.
type equation struct {
	cells []image.Point
	mines int
}

// solves reports whether reasoning up to limit wins the board from its start.
// With emptying, it may also open everything once every mine is flagged.
func solves(t *testing.T, board *mines.Board, limit mines.Reasoning, emptying bool) bool {
	t.Helper()
	game, err := mines.Play(board, mines.Move{Action: mines.ActionOpen, At: *board.Start})
	if err != nil {
		t.Fatal(err)
	}
	c := checker{game, game.Spec()}
	for kind := mines.Single; game.State() == mines.Playing; {
		if kind > limit && emptying && game.MinesLeft() == 0 {
			limit, kind = mines.Total, mines.Total
		}
		if kind > limit {
			return false
		}
		if c.reason(t, kind) {
			kind = mines.Single
		} else {
			kind++
		}
	}
	if game.State() == mines.Lost {
		t.Fatalf("the checker opened a mine on\n%v", board)
	}
	return true
}

// reason flags and opens what one kind of reasoning proves, if anything.
func (c checker) reason(t *testing.T, kind mines.Reasoning) (progress bool) {
	t.Helper()
	for _, system := range c.systems(kind) {
		for _, move := range forcedMoves(system) {
			if c.game.At(move.At) == mines.Covered {
				if _, err := c.game.Apply(move); err != nil {
					t.Fatal(err)
				}
				progress = true
			}
		}
		if progress && kind > mines.Single {
			break
		}
	}
	return progress
}

// systems returns the sets of equations that a kind of reasoning may combine.
func (c checker) systems(kind mines.Reasoning) [][]equation {
	clues, total := c.equations()
	var systems [][]equation
	switch kind {
	case mines.Single:
		systems = slices.Collect(slices.Chunk(clues, 1))
	case mines.Pair:
		for i, a := range clues {
			for _, b := range clues[:i] {
				if overlap(a, b) {
					systems = append(systems, []equation{a, b})
				}
			}
		}
	case mines.Group:
		systems = connected(clues)
	case mines.Total:
		systems = append(systems, append(slices.Concat(connected(clues)...), total))
	}
	return systems
}

func (c checker) equations() (clues []equation, total equation) {
	total.mines = c.game.MinesLeft()
	var around []image.Point
	for i := range c.spec.Size.X * c.spec.Size.Y {
		p := image.Pt(i%c.spec.Size.X, i/c.spec.Size.X)
		if c.game.At(p) == mines.Covered {
			total.cells = append(total.cells, p)
		}
		if !c.game.At(p).Revealed() {
			continue
		}
		clue := equation{mines: int(c.game.At(p))}
		around = c.spec.Neighbors.AppendNeighbors(around[:0], p, c.spec.Size)
		for _, q := range around {
			switch c.game.At(q) {
			case mines.Flag:
				clue.mines--
			case mines.Covered:
				clue.cells = append(clue.cells, q)
			}
		}
		if len(clue.cells) > 0 {
			clues = append(clues, clue)
		}
	}
	return clues, total
}

func overlap(a, b equation) bool {
	return slices.ContainsFunc(a.cells, func(p image.Point) bool { return slices.Contains(b.cells, p) })
}

// connected splits equations into the groups that shared cells join.
func connected(rest []equation) (groups [][]equation) {
	for len(rest) > 0 {
		group := []equation{rest[0]}
		rest = rest[1:]
		for i := 0; i < len(group); i++ {
			rest = slices.DeleteFunc(rest, func(e equation) bool {
				joins := overlap(e, group[i])
				if joins {
					group = append(group, e)
				}
				return joins
			})
		}
		groups = append(groups, group)
	}
	return groups
}

// forcedMoves returns a move for each cell that is the same in every solution.
func forcedMoves(system []equation) (moves []mines.Move) {
	s := newSolutions(system)
	for i, p := range s.cells {
		switch {
		case !s.exist(i, 1):
			moves = append(moves, mines.Move{Action: mines.ActionOpen, At: p})
		case !s.exist(i, 0):
			moves = append(moves, mines.Move{Action: mines.ActionFlag, At: p})
		}
	}
	return moves
}

// solutions searches a system by plain backtracking.
type solutions struct {
	cells      []image.Point
	uses       [][]int // for each cell, the equations that it is in
	need, room []int   // for each equation, its unplaced mines and undecided cells
}

func newSolutions(system []equation) *solutions {
	s := &solutions{}
	for e, eq := range system {
		s.need, s.room = append(s.need, eq.mines), append(s.room, len(eq.cells))
		for _, p := range eq.cells {
			i := slices.Index(s.cells, p)
			if i < 0 {
				i, s.cells, s.uses = len(s.cells), append(s.cells, p), append(s.uses, nil)
			}
			s.uses[i] = append(s.uses[i], e)
		}
	}
	return s
}

// exist reports whether some solution has this many mines, 0 or 1, in a cell.
func (s *solutions) exist(cell, value int) bool {
	var from func(next int) bool
	from = func(next int) bool {
		if next == cell {
			next++
		}
		rest := func() bool { return from(next + 1) }
		return next == len(s.cells) || s.with(next, 0, rest) || s.with(next, 1, rest)
	}
	return s.with(cell, value, func() bool { return from(0) })
}

func (s *solutions) with(cell, value int, rest func() bool) bool {
	fits := true
	for _, e := range s.uses[cell] {
		s.need[e] -= value
		s.room[e]--
		fits = fits && s.need[e] >= 0 && s.need[e] <= s.room[e]
	}
	fits = fits && rest()
	for _, e := range s.uses[cell] {
		s.need[e] += value
		s.room[e]++
	}
	return fits
}
