package fewest

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

// Paths is how many paths make a fair [Estimate].
const Paths = 24

// An Estimate is a guess at the size of a search.
type Estimate struct {
	Nodes, Solutions float64
	Work             float64 // in options looked at, each a nanosecond or two
}

// Estimate follows random paths down from some jobs, as Knuth did. If the nodes
// of a path have 5, 3 and 2 branches, it stands for 5, 15 and 30 nodes below.
// The same jobs always give the same guess. It overwrites the job in hand.
func (s *Search) Estimate(jobs []cover.Job, paths int) Estimate {
	var e Estimate
	random := rand.New(rand.NewPCG(uint64(len(jobs)), 0))
	for path := 0; path < paths && len(jobs) > 0; path++ {
		job := jobs[(2*path+1)*len(jobs)/(2*paths)]
		live := s.start(job.Options)
		// The symmetries left in a job will save some of its work, but not all.
		weight := float64(len(jobs)) / float64(paths) / math.Sqrt(float64(job.Group.Order()))
		for s.takeCensus(live) {
			if len(live) == 0 {
				e.Solutions += weight
				break
			}
			item := s.choose(false)
			// The conversions forbid fused multiply-adds, so shards agree on any processor.
			weight = float64(weight * float64(item.branches))
			e.Nodes += weight
			e.Work += float64(weight * float64(len(live)))
			live = s.follow(item, random.IntN(item.branches), live)
		}
	}
	return e
}

// follow takes one branch of an item, as descend would after those before it.
func (s *Search) follow(it item, branch int, live []cover.Option) []cover.Option {
	chosen := cover.Option(-1)
	live = slices.DeleteFunc(live, func(o cover.Option) bool {
		if branch < 0 || !s.covers(o, it) {
			return false
		}
		if branch == 0 {
			chosen = o
		}
		branch--
		return true
	})
	if chosen < 0 { // the cell stays empty
		return live
	}
	return s.place(chosen, live)
}
