package trellis

import "slices"

// A state packs the need of each begun rule into four bits, its slot. Placing
// a mine is then one subtraction for all the rules that see it:
//
//	state   0 2 1 3
//	ones    0 1 0 1    the slots of the group's rules
//	after   0 1 1 2
//
// A finished rule needs 0, so its slot is clean for the next one.
const (
	slotBits     = 4
	slotMask     = 1<<slotBits - 1
	slotsPerWord = 64 / slotBits
)

// layerScratch is the scratch space for making nodes and edges.
type layerScratch struct {
	words        int      // per state
	states, next []uint64 // the states of the last layer and of the one being made
	ones, begun  []uint64 // the step's slots; the needs of the rules that it begins
	index        []int32  // a hash table over next: a state's place, plus one
	free         []int32  // slots
	limits       []limit
}

// A limit is how one rule bounds the mines of a step: no more than it needs, and no
// fewer than its later cells cannot hold.
type limit struct {
	word  int32
	shift uint8
	room  int8 // its cells after this step
}

// buildLayers makes the nodes and edges for the chosen order.
func (b *Builder) buildLayers(t *Trellis, p *Problem) bool {
	b.listCells(t)
	b.assignSlots()
	b.states = Zeroed(b.states, b.words)
	b.ones = Zeroed(b.ones, b.words)
	b.begun = Zeroed(b.begun, b.words)
	t.Nodes = append(t.Nodes[:0], Node{Width: 1})
	t.Edges = t.Edges[:0]
	t.Ends = t.Ends[:0]
	t.Entries = 1
	b.resetRooms()
	layer := Span{0, 1}
	for i, id := range b.order {
		g, step := &b.groups[id], &t.Steps[i]
		// Refuse a layer before making it; a node costs about three units and its state.
		if layer.Len()*(int(g.size)+1)*(3+b.words) > p.Budget-t.Work() || p.Stop != nil && p.Stop() {
			return false
		}
		b.beginStep(g)
		step.Edges.Start = int32(len(t.Edges))
		b.addLayer(t, layer, int32(g.size))
		step.Edges.End = int32(len(t.Edges))
		layer = Span{layer.End, int32(len(t.Nodes))}
		step.Nodes = layer
		if !assignRows(t, step, p.Budget) {
			return false
		}
	}
	for i, node := range t.Nodes[layer.Start:] {
		end := End{Node: node}
		if len(p.Probe) > 0 {
			// The probe's slot is the only one left, and counts down from its size.
			probe := &b.rules[0]
			end.Found = int(probe.size) - int(b.states[i*b.words]&slotMask)
		}
		t.Ends = append(t.Ends, end)
	}
	return true
}

// assignSlots gives each rule a slot for as long as it is open. The probe keeps slot 0.
func (b *Builder) assignSlots() {
	b.resetRooms()
	b.free = b.free[:0]
	slots := int32(1)
	for _, id := range b.order {
		g := &b.groups[id]
		rules := g.rules[:g.nrules]
		for _, id := range rules {
			switch r := &b.rules[id]; {
			case r.probe || r.room < r.size:
			case len(b.free) > 0:
				r.slot = b.free[len(b.free)-1]
				b.free = b.free[:len(b.free)-1]
			default:
				r.slot = slots
				slots++
			}
		}
		for _, id := range rules {
			r := &b.rules[id]
			r.room -= g.size
			if r.room == 0 && !r.probe {
				b.free = append(b.free, r.slot)
			}
		}
	}
	b.words = int(slots+slotsPerWord-1) / slotsPerWord
}

// beginStep sets ones, begun and limits for a group.
func (b *Builder) beginStep(g *group) {
	for w := range b.ones {
		b.ones[w], b.begun[w] = 0, 0
	}
	b.limits = b.limits[:0]
	for _, id := range g.rules[:g.nrules] {
		r := &b.rules[id]
		word, shift := r.slot/slotsPerWord, uint8(r.slot%slotsPerWord*slotBits)
		b.ones[word] |= 1 << shift
		if r.room == r.size {
			b.begun[word] |= uint64(r.need) << shift
		}
		r.room -= g.size
		if !r.probe {
			b.limits = append(b.limits, limit{word, shift, r.room})
		}
	}
}

// addLayer adds the edges that leave a layer, and the nodes that they reach.
// Until assignRows, an edge's ends are nodes and a node's Width is its most mines.
func (b *Builder) addLayer(t *Trellis, layer Span, size int32) {
	buckets := 8
	for buckets < layer.Len()*int(size+1)*3/2 {
		buckets *= 2
	}
	b.index = Zeroed(b.index, buckets)
	b.next = b.next[:0]
	for from := layer.Start; from < layer.End; from++ {
		state := b.states[int(from-layer.Start)*b.words:][:b.words]
		for w := range state {
			state[w] += b.begun[w]
		}
		fewest, most := int32(0), size
		for _, l := range b.limits {
			need := int32(state[l.word] >> (l.shift & 63) & slotMask)
			fewest, most = max(fewest, need-int32(l.room)), min(most, need)
		}
		source := t.Nodes[from]
		for mines := fewest; mines <= most; mines++ {
			to := layer.End + b.intern(state, uint64(mines))
			low, high := source.Least+mines, source.Least+source.Width-1+mines
			if int(to) == len(t.Nodes) {
				t.Nodes = append(t.Nodes, Node{Least: low, Width: high})
			} else {
				node := &t.Nodes[to]
				node.Least, node.Width = min(node.Least, low), max(node.Width, high)
			}
			t.Edges = append(t.Edges, Edge{From: from, To: to, Width: source.Width, Mines: mines})
		}
	}
	b.states, b.next = b.next, b.states
}

// intern returns the place in the next layer of the state after some mines,
// adding it if it is new.
func (b *Builder) intern(state []uint64, mines uint64) int32 {
	const golden = 0x9E3779B97F4A7C15
	start := len(b.next)
	var hash uint64
	for w, word := range state {
		word -= mines * b.ones[w]
		b.next = append(b.next, word)
		hash = (hash ^ word) * golden
		hash ^= hash >> 32
	}
	for i := int(hash * golden >> 33); ; i++ {
		bucket := &b.index[i&(len(b.index)-1)]
		if *bucket == 0 {
			*bucket = int32(start)/int32(b.words) + 1
			return *bucket - 1
		}
		place := *bucket - 1
		if slices.Equal(b.next[int(place)*b.words:][:b.words], b.next[start:]) {
			b.next = b.next[:start]
			return place
		}
	}
}

// assignRows gives a step's nodes their rows, and points its edges at them.
func assignRows(t *Trellis, step *Step, budget int) bool {
	for i := step.Nodes.Start; i < step.Nodes.End; i++ {
		node := &t.Nodes[i]
		node.Width += 1 - node.Least
		node.Row = int32(t.Entries)
		t.Entries += int(node.Width)
		if t.Entries > budget {
			return false
		}
	}
	for i := step.Edges.Start; i < step.Edges.End; i++ {
		e := &t.Edges[i]
		from, to := &t.Nodes[e.From], &t.Nodes[e.To]
		e.From, e.To = from.Row, to.Row+from.Least+e.Mines-to.Least
	}
	return true
}

// Zeroed returns n zero values, in the memory of s if that has room.
func Zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
