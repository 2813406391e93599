package endgame

// A table is a transposition table: it remembers the sets of layouts that were
// searched, since many orders of play lead to the same one. A newer entry
// replaces an older in its slot.
type table struct {
	entries []entry
	search  uint16 // entries of earlier searches are ignored, so that no move depends on them
}

type entry struct {
	key    uint64
	wins   int32
	search uint16
	exact  bool // else wins is an upper bound
}

// reset empties the table, and sizes it for a search over some layouts.
func (t *table) reset(layouts int) {
	const entriesPerLayout, most = 16, 1 << 22
	size := 64
	for size < min(layouts*entriesPerLayout, most) {
		size *= 2
	}
	t.search++
	if size > cap(t.entries) || t.search == 0 {
		t.entries, t.search = make([]entry, size), 1
	}
	t.entries = t.entries[:size]
}

func (t *table) slot(key uint64) *entry { return &t.entries[key&uint64(len(t.entries)-1)] }

func (t *table) get(key uint64) (wins int, exact, found bool) {
	e := t.slot(key)
	return int(e.wins), e.exact, e.key == key && e.search == t.search
}

func (t *table) put(key uint64, wins int, exact bool) {
	*t.slot(key) = entry{key, int32(wins), t.search, exact}
}

// hash returns a key for a set of layouts, whatever their order: the sum of
// each one's scramble (the finaliser of SplitMix64).
func hash(layouts []uint64) (key uint64) {
	for _, x := range layouts {
		x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
		x = (x ^ x>>27) * 0x94D049BB133111EB
		key += x ^ x>>31
	}
	return key
}
