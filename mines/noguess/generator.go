package noguess

import (
	"context"
	"fmt"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/internal/random"
)

// The budget for one board, in units of solver.work. It stops growing with the
// board, so that a hopeless request for a huge one still ends within seconds.
const (
	budgetPerCell = 600_000
	maxBudget     = 30_000_000
)

// playsPerDeal is how often one deal is played and repaired before the next is tried.
const playsPerDeal = 40

// A generator makes boards of one kind, one at a time. It deals a board, solves it,
// and moves a mine wherever the solver is stuck. From the top left corner:
//
//	dealt        solved so far    repaired     solved again
//	. . * . .    0 1 ? ? ?        . . . . *    0 0 0 2 *
//	. . . . *    0 1 ? ? ?        . . . . *    0 0 0 2 *
//
// The 1s cannot tell which of their two cells is the mine. Once it is moved to an
// unknown cell elsewhere, they are 0s, and the play goes on. Moving a mine in, to
// make them 2s, would do as well. A move changes numbers that the solver has seen,
// so the board is fair only once a fresh play needs no move.
type generator struct {
	solver
	*request
	source *random.Source

	// Pools to draw from at random. A cell that no longer belongs in one is
	// dropped when it is drawn.
	clues, borderMines        []cellIndex // proved cells with unknown neighbours: safe ones, and mines
	unknownSafe, unknownMines []cellIndex // the unknown cells, by what they really hold
	pooled                    int         // how much of solver.order is in clues and borderMines
}

func newGenerator(r *request) *generator {
	g := &generator{request: r, solver: solver{Graph: r.graph, cells: make([]cellState, r.graph.Len()), hardestAllowed: r.difficulty}}
	if r.difficulty == 0 {
		g.hardestAllowed = mines.Pair
		g.usesNoMinesLeft = true
	}
	return g
}

func (g *generator) budget() int { return min(len(g.cells), maxBudget/budgetPerCell) * budgetPerCell }

// deal returns one board of a seed's series.
func (g *generator) deal(ctx context.Context, index int) (*mines.Board, error) {
	g.source = random.New(g.seed, index)
	g.work = 0
	for g.work < g.budget() {
		board, err := mines.Deal(g.spec, mines.DealOptions{Seed: g.source.Uint64(), Start: &g.start, Opening: true})
		if err != nil {
			return nil, err
		}
		clear(g.cells)
		for p := range board.Mines.All() {
			g.cells[g.Cell(p)].mine = true
		}
		fair := g.makeFair(ctx)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if fair && (g.difficulty == 0 || g.hardestUsed == g.difficulty) {
			for p, c := range g.cells {
				board.Mines.Set(g.Point(cellIndex(p)), c.mine)
			}
			return board, nil
		}
		g.work += len(g.cells) + 16 // dealing, which outweighs playing on a tiny board
	}
	advice := "fewer mines or another start"
	if g.difficulty != 0 {
		advice = "another difficulty, mine total or start"
	}
	return nil, fmt.Errorf("%w for %dx%d with %s from %d,%d: try %s",
		ErrNotFound, g.Size.X, g.Size.Y, textio.Count(g.spec.Mines, "mine"), g.start.X, g.start.Y, advice)
}

// makeFair plays the board again and again, moving a mine wherever it is stuck,
// and reports whether a play went through with no mine moved.
//
// Few plays are needed, because moving a mine between two unknown cells spoils
// no earlier step: a single clue that was used has no unknowns left, and a pair
// that was used has only shared ones, which count for both clues alike.
func (g *generator) makeFair(ctx context.Context) bool {
	for range playsPerDeal {
		g.restart(g.Cell(g.start))
		if g.play() {
			return true
		}
		if ctx.Err() != nil || !g.repairToTheEnd(ctx) {
			return false
		}
	}
	return false
}

// repairToTheEnd finishes a stuck play by moving mines, and reports whether it
// could. Only a play that needs many moves is held to the budget: a deal whose
// plays need few is nearly fair, and may use all its plays.
func (g *generator) repairToTheEnd(ctx context.Context) bool {
	const manyMoves = 1024
	g.fillPools()
	for moves := 1; !g.play(); moves++ {
		if moves%manyMoves == 0 && (g.work > g.budget() || ctx.Err() != nil) {
			return false
		}
		if moves > 4*len(g.cells) || !g.moveMine() {
			return false
		}
	}
	return true
}
