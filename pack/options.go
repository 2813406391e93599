package pack

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/gridkit/gridkit/internal/threads"
)

// Options say which question is asked, and with what means.
type Options struct {
	// Gaps lets any cell stay empty. The pieces' counts still hold.
	Gaps bool
	// Distinct makes [Count] and [All] treat solutions as the same when a turn or
	// flip of the board takes one to the other. It must map the board, the set of
	// pieces and the placed pieces each onto itself.
	Distinct bool
	// Shard and Shards make [Count] and [All] do only part Shard, from 1, of
	// Shards. The parts' counts add up to the whole. Zero means the whole.
	Shard, Shards int
	// Seed steers the search for one solution, and so may change which is found.
	Seed uint64
	// Threads is the most threads to use; 0 means all. It changes no result.
	Threads int
	// Memory is about the most bytes to spend on remembering states; 0 means
	// 1 GiB. With less, a search is slower but still exact.
	Memory int64
	// Progress, if not nil, is called often during long work, one call at a time.
	Progress func(Progress)
}

// Progress is how far a search has come.
type Progress struct {
	Done      float64 // an estimate, from 0 to 1
	Solutions uint64  // found so far by Count or All, where the method can tell
	Filled    int     // cells covered by the best packing that Best has found
	Bound     int     // and the most that it has not ruled out
	// Packing returns that packing, during the call only. It is nil except in Best.
	Packing func() []Placement
}

// MaxShards is the most parts into which a search can be divided.
const MaxShards = 1 << 16

const defaultMemory = 1 << 30

// settled checks the options and fills in their defaults. Listing tells whether
// they are for a question about all the solutions.
func (o Options) settled(listing bool) (Options, error) {
	switch whole := o.Shard == 0 && o.Shards == 0; {
	case o.Threads < 0:
		return o, threads.Check(o.Threads)
	case o.Memory < 0:
		return o, fmt.Errorf("memory is %d bytes: use 1 or more, or 0 for the default", o.Memory)
	case !whole && (o.Shard < 1 || o.Shard > o.Shards || o.Shards > MaxShards):
		return o, fmt.Errorf("shard %d of %d: Shard runs from 1 to Shards, which is at most %d", o.Shard, o.Shards, MaxShards)
	case !listing && (o.Distinct || !whole):
		return o, errors.New("only Count and All take Distinct and Shards")
	}
	o.Shard, o.Shards = max(o.Shard, 1), max(o.Shards, 1)
	o.Threads, o.Memory = threads.Count(o.Threads), cmp.Or(o.Memory, defaultMemory)
	if o.Progress == nil {
		o.Progress = func(Progress) {}
	}
	return o, nil
}
