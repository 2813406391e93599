package solve

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"math"
	"sync"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/threads"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/internal/cellgraph"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/guess"
)

// BenchOptions adjust [Bench]. The zero value plays 10,000 classic games.
type BenchOptions struct {
	Games  int // in all the shards together; 0 means [DefaultGames]
	Rule   Rule
	Seed   uint64
	Effort int // as in [Options]
	// Threads is the most goroutines to play on; 0 means one for each core.
	Threads int
	// Shard, from 1, picks one of Shards equal shares of the games; 0 means all.
	Shard, Shards int
	// Progress, if not nil, is told the score so far and the games that this
	// call will play. Calls do not overlap.
	Progress func(score Score, games int)
}

func (o BenchOptions) check() error {
	switch {
	case o.Games < 0:
		return fmt.Errorf("games is %d: it must be at least 1", o.Games)
	case o.Threads < 0:
		return threads.Check(o.Threads)
	case (o.Shard != 0 || o.Shards != 0) && (o.Shard < 1 || o.Shard > o.Shards):
		return fmt.Errorf("shard is %d of %d: it must be from 1 to the number of shards", o.Shard, o.Shards)
	}
	return Options{Effort: o.Effort, Rule: o.Rule}.check()
}

// share returns the numbers of the shard's first game and of the one after its last.
func (o BenchOptions) share() (first, end int) {
	games, shard, shards := cmp.Or(o.Games, DefaultGames), max(o.Shard, 1), max(o.Shards, 1)
	before := func(n int) int { return games/shards*n + min(n, games%shards) }
	return before(shard - 1), before(shard)
}

// A Score is the result of some games. Those of shards add up to the whole.
type Score struct{ Games, Wins int }

// Rate returns the share of the games that were won, or 0 if there were none.
func (s Score) Rate() float64 { return float64(s.Wins) / float64(max(s.Games, 1)) }

// Interval returns Wilson's 95% confidence interval for the true rate.
func (s Score) Interval() (low, high float64) {
	const z = 1.959963984540054
	lowEnd := func(hits int) float64 {
		if hits == 0 {
			return 0
		}
		k, n := float64(hits), float64(s.Games)
		return (k + z*z/2 - float64(z*math.Sqrt(k*(n-k)/n+z*z/4))) / (n + z*z)
	}
	return lowEnd(s.Wins), 1 - lowEnd(s.Games-s.Wins)
}

// Bench has the solver play random games. Game i is on board i of the seed's
// series, as [mines.Deal] lays it out around the first click, and each move is
// the one that [Analyze] calls best. If ctx ends, Bench returns the score of
// the finished games with ctx's error.
func Bench(ctx context.Context, spec mines.Spec, opts BenchOptions) (Score, error) {
	spec.Neighbors = spec.Neighbors.Or(grid.Eight())
	if err := cmp.Or(spec.Validate(), checkSize(spec.Size), opts.check()); err != nil {
		return Score{}, err
	}
	m := &match{spec: spec, opts: opts, graph: cellgraph.New(spec.Size, spec.Neighbors)}
	m.next, m.end = opts.share()
	m.games = m.end - m.next
	first := m.newPlayer(ctx)
	m.start = firstClick(first.Guesser, opts.Rule)
	if _, err := m.deal(0); err != nil {
		return Score{}, err
	}
	var players sync.WaitGroup
	for range min(threads.Busy(opts.Threads), m.games) - 1 {
		players.Go(func() { m.run(ctx, m.newPlayer(ctx)) })
	}
	m.run(ctx, first)
	players.Wait()
	if m.score.Games < m.games {
		return m.score, ctx.Err()
	}
	return m.score, nil
}

// A match is one call of Bench.
type match struct {
	spec  mines.Spec
	opts  BenchOptions
	graph *cellgraph.Graph
	start image.Point
	games int

	mu        sync.Mutex
	next, end int // the games not yet handed out
	score     Score
}

func (m *match) deal(game int) (*mines.Board, error) {
	return mines.Deal(m.spec, mines.DealOptions{Seed: m.opts.Seed, Index: game, Start: &m.start, Opening: m.opts.Rule == Modern})
}

// run plays batches of games until none is left.
func (m *match) run(ctx context.Context, p *player) {
	for first, end := m.exchange(Score{}); first < end; {
		var score Score
		for game := first; game < end; game++ {
			board, _ := m.deal(game) // Bench has dealt one, and all are alike
			won := p.play(ctx, board)
			if ctx.Err() != nil {
				m.exchange(score)
				return
			}
			score.Games++
			if won {
				score.Wins++
			}
		}
		first, end = m.exchange(score)
	}
}

// exchange takes a batch's score, and hands out the next batch.
func (m *match) exchange(score Score) (first, end int) {
	const cellsPerBatch, fewestBatches = 1 << 14, 256
	m.mu.Lock()
	defer m.mu.Unlock()
	m.score = Score{m.score.Games + score.Games, m.score.Wins + score.Wins}
	if m.opts.Progress != nil && score.Games > 0 {
		m.opts.Progress(m.score, m.games)
	}
	size := max(1, min(cellsPerBatch/m.graph.Len(), m.games/fewestBatches))
	first = m.next
	m.next += min(size, m.end-first)
	return first, m.next
}

// A player referees games for a guesser, which learns only the numbers that it opens.
type player struct {
	*guess.Guesser
	total int
	mined []bool
	hints []int8
}

func (m *match) newPlayer(ctx context.Context) *player {
	g := newGuesser(ctx, field.New(m.graph, m.spec.Mines), m.spec, m.opts.Effort)
	return &player{Guesser: g, total: m.spec.Mines, mined: make([]bool, g.Len()), hints: make([]int8, g.Len())}
}

func (p *player) play(ctx context.Context, board *mines.Board) (won bool) {
	clear(p.mined)
	clear(p.hints)
	for at := range board.Mines.All() {
		p.mined[p.Cell(at)] = true
		for _, watcher := range p.SeenBy(p.Cell(at)) {
			p.hints[watcher]++
		}
	}
	p.Reset(p.total)
	show := func(c field.Cell) int {
		if p.mined[c] {
			panic("solve: a cell that was proved safe is a mine")
		}
		return int(p.hints[c])
	}
	for c := p.Cell(*board.Start); !p.mined[c] && ctx.Err() == nil; c = p.ChooseCached().Cell {
		p.Reveal(c, show(c))
		if p.Advance(show) {
			return true
		}
	}
	return false
}
