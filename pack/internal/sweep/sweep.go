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
	// shelf and swept later, which merges fewer and so takes longer.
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
// [cover.Problem.Split] alone.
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
		if s.crowded() && s.shelve(cell, share/2) {
			share /= 2
			continue
		}
		finished := s.advance(ctx, cell)
		if ctx.Err() != nil {
			return false
		}
		if finished {
			step := share / float64(cells-cell)
			cell, share, s.done = cell+1, share-step, s.done+step
			s.Progress(s.done)
		}
	}
	s.done += share
	return true
}

// crowded leaves room for the layer being built, and for later shelves.
func (s *sweeper) crowded() bool { return s.waiting.Load() > (s.Memory-s.shelved)/2 }

// advance takes the states that wait at a cell past it. It stops early, and
// returns false, if memory gets short.
func (s *sweeper) advance(ctx context.Context, cell int) bool {
	const wordsPerThread = 1 << 13
	var inbox [parts][]*chunk
	words := 0
	for _, w := range s.workers {
		w.takeLayer(cell, func(c *chunk) {
			inbox[c.part] = append(inbox[c.part], c)
			words += len(c.words)
		})
	}
	if words == 0 {
		return true
	}
	step := s.format.step(cell, words)
	left := slices.DeleteFunc(inbox[:], func(part []*chunk) bool { return len(part) == 0 })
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

	if slices.ContainsFunc(s.workers, func(w *worker) bool { return w.limbsNeeded > s.limbs }) {
		s.limbs++
	}
	left = left[min(int(taken.Load()), len(left)):]
	for _, part := range left {
		s.workers[0].putBack(part)
	}
	return len(left) == 0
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
		compact := c.compact()
		aside.chunks = append(aside.chunks, compact)
		s.shelved += compact.bytes()
		s.release(c)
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
