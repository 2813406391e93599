// Package sweep counts solutions without listing them.
//
// It fills the first empty cell of all partial solutions at once, cell after
// cell. Partial solutions that agree on the filled cells ahead and on the
// pieces left have the same future, so they merge into one state with a count:
//
//	a a b .     a b b .     both are:   # # # .
//	c c b .     a c c .                 # # # .    2 ways
//
// States wait in a layer for their first empty cell, spread over parts by their
// hash. A part is small enough to be merged in cache, and by a thread of its own.
package sweep

import (
	"context"
	"math/big"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

// Options are the means of a count.
type Options struct {
	Threads int
	// Memory bounds the bytes of waiting states. Past it, some are put on a
	// shelf and swept later, which merges fewer and so can take far longer.
	Memory int64
	// Progress is called now and then with the part of the work that is done.
	Progress func(done float64)
}

// A sweeper runs one count.
type sweeper struct {
	Options
	format  *format
	workers []*worker
	limbs   int          // words in a count, with room to add up 2^31 of them
	waiting atomic.Int64 // bytes in the layers
	shelves []shelf
	shelved int64 // bytes on the shelves
	done    float64
}

// A shelf is states put aside, to be swept from a cell on.
type shelf struct {
	chunks []*chunk
	cell   int
	share  float64 // of the whole work
}

// Count returns the number of solutions of the jobs, or of those found so far
// if ctx ends, and whether it got through. The jobs must come from
// [cover.Problem.Divide] alone.
func Count(ctx context.Context, p *cover.Problem, jobs []cover.Job, opts Options) (solutions *big.Int, done bool) {
	s := &sweeper{Options: opts, format: newFormat(p), limbs: 1}
	for range min(opts.Threads, parts) {
		s.workers = append(s.workers, newWorker(s))
	}
	partial := cover.NewPartial(p)
	for _, job := range jobs {
		partial.Reset(job.Options)
		s.workers[0].seed(partial)
	}
	done = s.sweep(ctx, 0, 1)
	for done && len(s.shelves) > 0 {
		next := s.unshelve()
		done = s.sweep(ctx, next.cell, next.share)
	}
	solutions = new(big.Int)
	for _, w := range s.workers {
		solutions.Add(solutions, &w.solutions)
	}
	return solutions, done
}

// sweep advances the waiting states from a cell to the end. That is the given
// share of the whole work.
func (s *sweeper) sweep(ctx context.Context, cell int, share float64) bool {
	for cells := s.format.Cells; cell < cells && s.waiting.Load() > 0; {
		tight := s.crowded() && !s.compact(ctx, cell)
		for tight && s.shelve(cell, share/2) {
			share /= 2
			tight = s.crowded()
		}
		finished := s.advance(ctx, cell)
		if ctx.Err() != nil {
			return false
		}
		if finished {
			step := share / float64(cells-cell)
			cell++
			share -= step
			s.done += step
			s.Progress(s.done)
		}
	}
	s.done += share
	return true
}

// crowded leaves room for the layer being built, and for later shelves.
func (s *sweeper) crowded() bool { return s.waiting.Load() > (s.Memory-s.shelved)/4*3 }

// advance takes the states that wait at a cell past it. It stops early, and
// returns false, if memory gets short.
func (s *sweeper) advance(ctx context.Context, cell int) bool {
	const wordsPerThread = 1 << 13
	left, words := s.takeParts(cell)
	if words == 0 {
		return true
	}
	step := s.format.step(cell, words)
	var taken atomic.Int32
	work := func(w *worker) {
		for first := true; first || !s.crowded() && ctx.Err() == nil; first = false {
			part := int(taken.Add(1)) - 1
			if part >= len(left) {
				return
			}
			w.advance(ctx, step, left[part])
		}
	}
	var others sync.WaitGroup
	for _, w := range s.workers[1:min(len(s.workers), 1+words/wordsPerThread)] {
		others.Go(func() { work(w) })
	}
	work(s.workers[0])
	others.Wait()

	s.widen()
	left = left[min(int(taken.Load()), len(left)):]
	for _, part := range left {
		s.workers[0].putBack(part)
	}
	return len(left) == 0
}

// compact merges the waiting states ahead of their turn, and drops the doomed
// ones. It reports whether that has made enough room to go on for a while.
func (s *sweeper) compact(ctx context.Context, cell int) bool {
	for ahead := cell; ahead < min(cell+len(s.workers[0].layers), s.format.Cells) && ctx.Err() == nil; ahead++ {
		if parts, words := s.takeParts(ahead); words > 0 {
			step := s.format.step(ahead, words)
			for _, part := range parts {
				s.workers[0].compact(step, part)
			}
		}
	}
	s.widen()
	return s.waiting.Load() < (s.Memory-s.shelved)/2
}

// widen gives the counts another word once one has reached into its spare half.
func (s *sweeper) widen() {
	if slices.ContainsFunc(s.workers, func(w *worker) bool { return w.limbsNeeded > s.limbs }) {
		s.limbs++
	}
}

// takeParts empties the layers for a cell, and returns the parts that have states.
func (s *sweeper) takeParts(cell int) (taken [][]*chunk, words int) {
	var byPart [parts][]*chunk
	for _, w := range s.workers {
		w.takeLayer(cell, func(c *chunk) {
			byPart[c.part] = append(byPart[c.part], c)
			words += len(c.words)
		})
	}
	for _, part := range byPart {
		if part != nil {
			taken = append(taken, part)
		}
	}
	return taken, words
}

// shelve puts half of the waiting states aside, if they can be halved. It keeps
// the parts together, so that equal states still meet.
func (s *sweeper) shelve(cell int, share float64) bool {
	var all []*chunk
	for _, w := range s.workers {
		for ahead := range w.layers {
			w.takeLayer(cell+ahead, func(c *chunk) { all = append(all, c) })
		}
	}
	slices.SortFunc(all, func(a, b *chunk) int { return a.part - b.part })
	kept := (len(all) + 1) / 2
	s.workers[0].putBack(all[:kept])
	if kept == len(all) {
		return false
	}
	aside := shelf{cell: cell, share: share}
	for _, c := range all[kept:] {
		c = s.trim(c)
		aside.chunks = append(aside.chunks, c)
		s.shelved += c.bytes()
		s.waiting.Add(-c.bytes())
	}
	s.shelves = append(s.shelves, aside)
	return true
}

func (s *sweeper) unshelve() shelf {
	last := len(s.shelves) - 1
	next := s.shelves[last]
	s.shelves = slices.Delete(s.shelves, last, last+1)
	for _, c := range next.chunks {
		s.shelved -= c.bytes()
		s.waiting.Add(c.bytes())
	}
	s.workers[0].putBack(next.chunks)
	return next
}
