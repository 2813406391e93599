package backtrack

import "math/bits"

// A fingerprint identifies a set, as the XOR of a 128-bit hash of each member.
type fingerprint struct{ high, low uint64 }

func (f *fingerprint) toggle(member uint64) {
	f.high ^= scramble(member, 0x9e3779b97f4a7c15)
	f.low ^= scramble(member, 0xd1b54a32d192ed03)
}

// scramble folds two wide multiplications, as wyhash does.
func scramble(x, odd uint64) uint64 {
	high, low := bits.Mul64(x^odd, 0xa0761d6478bd642f)
	high, low = bits.Mul64(high^odd, low^0xe7037ed1a0b428db)
	return high ^ low
}

// A memo holds states that have no solution, each with the most gaps that it
// is known to fail with. A new state evicts an old one, so a full memo forgets
// and the search repeats some work.
//
// States are told apart by 104 bits of their fingerprints. The odds that a
// search of a million million states confuses two are below 1 in 10^11.
type memo struct {
	entries []fingerprint // the slack, plus 1, replaces the low bits
	added   int
	limit   int
}

const (
	slackMask    = 1<<24 - 1
	entryBytes   = 16
	firstEntries = 1 << 8
	growth       = 4
)

func newMemo(bytes int64) memo {
	const mostEntries = 1 << 26
	return memo{entries: make([]fingerprint, firstEntries), limit: int(min(bytes/entryBytes, mostEntries))}
}

func (m *memo) entry(state fingerprint) *fingerprint {
	return &m.entries[state.high&uint64(len(m.entries)-1)]
}

func stamped(state fingerprint, slack int) fingerprint {
	return fingerprint{state.high, state.low&^slackMask | uint64(min(slack, slackMask-1)+1)}
}

func (m *memo) fails(state fingerprint, slack int) bool {
	known, asked := *m.entry(state), stamped(state, slack)
	return known.high == asked.high && known.low^asked.low <= slackMask && known.low >= asked.low
}

func (m *memo) add(state fingerprint, slack int) {
	*m.entry(state) = stamped(state, slack)
	m.added++
	if m.added < len(m.entries)/2 || len(m.entries)*(growth+1) > m.limit {
		return
	}
	old := m.entries
	m.entries = make([]fingerprint, len(old)*growth)
	for _, e := range old {
		if e.low != 0 {
			*m.entry(e) = e
		}
	}
}
