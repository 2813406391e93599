package noguess

import (
	"context"
	"fmt"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/internal/random"
)

// The budget for one board, in units of player.work. It stops growing with the
// board, so that a hopeless request for a huge one still ends within seconds.
const (
	budgetPerCell = 600_000
	maxBudget     = 30_000_000
)

// playsPerDeal is how often one deal is played and mended before the next is tried.
const playsPerDeal = 40

// A maker makes boards of one kind, one at a time.
type maker struct {
	player
	*request
	source *random.Source

	// Pools to draw from at random. A cell that no longer belongs in one is
	// dropped when it is drawn.
	clues, walls           []place // settled cells with doubts around them: safe ones, and mines
	safeDoubts, mineDoubts []place
	pooled                 int // how much of player.order is in clues and walls
}

func newMaker(r *request) *maker {
	m := &maker{request: r, player: player{graph: r.links, cells: make([]cell, len(r.links.sees)), limit: r.difficulty}}
	if r.difficulty == 0 {
		m.limit, m.emptying = mines.Pair, true
	}
	return m
}

func (m *maker) budget() int { return min(len(m.cells), maxBudget/budgetPerCell) * budgetPerCell }

// deal returns one board of a seed's series.
func (m *maker) deal(ctx context.Context, index int) (*mines.Board, error) {
	m.source, m.work = random.New(m.seed, index), 0
	for m.work < m.budget() {
		board, err := mines.Deal(m.spec, mines.DealOptions{Seed: m.source.Uint64(), Start: &m.start, Opening: true})
		if err != nil {
			return nil, err
		}
		clear(m.cells)
		for p := range board.Mines.All() {
			m.cells[m.place(p)].mine = true
		}
		fair := m.makeFair(ctx)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if fair && (m.difficulty == 0 || m.hardest == m.difficulty) {
			for p, c := range m.cells {
				board.Mines.Set(m.point(place(p)), c.mine)
			}
			return board, nil
		}
		m.work += len(m.cells) + 16 // dealing, which outweighs playing on a tiny board
	}
	advice := "fewer mines or another start"
	if m.difficulty != 0 {
		advice = "another difficulty, mine total or start"
	}
	return nil, fmt.Errorf("%w for %dx%d with %s from %d,%d: try %s",
		ErrNotFound, m.size.X, m.size.Y, textio.Count(m.spec.Mines, "mine"), m.start.X, m.start.Y, advice)
}

// makeFair plays the board again and again, moving a mine wherever it is stuck,
// and reports whether a play went through with no mine moved.
//
// Few plays are needed, because moving a mine between two cells in doubt spoils
// no earlier step: a single clue that was used has no doubts left, and a pair
// that was used has only shared ones, which count for both clues alike.
func (m *maker) makeFair(ctx context.Context) bool {
	for range playsPerDeal {
		m.restart(m.place(m.start))
		if m.play() {
			return true
		}
		if ctx.Err() != nil || !m.mendToTheEnd(ctx) {
			return false
		}
	}
	return false
}

// mendToTheEnd finishes a stuck play by moving mines, and reports whether it
// could. Only a play that needs many moves is held to the budget: a deal whose
// plays need few is nearly fair, and may use all its plays.
func (m *maker) mendToTheEnd(ctx context.Context) bool {
	const manyMoves = 1024
	m.fillPools()
	for moves := 1; !m.play(); moves++ {
		if moves%manyMoves == 0 && (m.work > m.budget() || ctx.Err() != nil) {
			return false
		}
		if moves > 4*len(m.cells) || !m.unstick() {
			return false
		}
	}
	return true
}
