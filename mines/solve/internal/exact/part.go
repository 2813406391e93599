package exact

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/mines/solve/internal/trellis"
)

// A part is an independent stretch of the frontier whose numbers can be met.
type part struct {
	trellis.Trellis
	before []wide // by entry: the ways to reach it
	words  int    // enough for any of those counts, exactly
}

// forward fills before, and returns the part's ways by mines used.
func (p *part) forward(stop func() bool) []wide {
	p.before = make([]wide, p.Entries)
	p.before[0] = wideOf(1)
	for _, step := range p.Steps {
		if stop() {
			break
		}
		ways := trellis.Ways(step.Cells.Len())
		for _, e := range p.Edges[step.Edges.Start:step.Edges.End] {
			factor := wideOf(int(ways[e.Mines]))
			to := p.before[e.To:]
			for k, count := range p.before[e.From:][:e.Width] {
				to[k] = to[k].plus(count.times(factor))
			}
		}
	}
	longest := 0
	for _, count := range p.before {
		longest = max(longest, count.bitLen())
	}
	p.words = (longest+1)/bits.UintSize + 1 // a wide rounds down, so allow a bit more
	return p.before[p.Ends[0].Row:]
}

// rows returns the table entries of the nodes that step i leads to; step -1
// leads to the first node.
func (p *part) rows(i int) trellis.Span {
	if i < 0 {
		return trellis.Span{Start: 0, End: 1}
	}
	nodes := p.Steps[i].Nodes
	last := p.Nodes[nodes.End-1]
	return trellis.Span{Start: p.Nodes[nodes.Start].Row, End: last.Row + last.Width}
}

// backward reports each group's odds, given the ways to complete the board
// for each number of mines in the part. The layouts through an edge are the ways to
// reach it, times its own, times the ways to go on from it.
func (p *part) backward(weights []wide, r *Result, stop func() bool) {
	after := slices.Clone(weights)
	var earlier []wide
	for i, step := range slices.Backward(p.Steps) {
		if stop() {
			return
		}
		sources, targets := p.rows(i-1), p.rows(i)
		size := step.Cells.Len()
		earlier = trellis.Zeroed(earlier, sources.Len())
		var odds cellCounts
		for _, e := range p.Edges[step.Edges.Start:step.Edges.End] {
			factor := wideOf(int(trellis.Ways(size)[e.Mines]))
			from := earlier[e.From-sources.Start:]
			before := p.before[e.From:]
			var layouts wide
			for k, count := range after[e.To-targets.Start:][:e.Width] {
				count = count.times(factor)
				from[k] = from[k].plus(count)
				layouts = layouts.plus(count.times(before[k]))
			}
			odds.add(layouts, int(e.Mines), size)
		}
		for _, c := range p.Group(step) {
			r.set(c, odds)
		}
		after, earlier = earlier, after
	}
}

// exactWays repeats forward in integers of full length, a layer at a time.
// Each entry has p.words words, so an edge is one long multiply-add.
func (p *part) exactWays(stop func() bool) []*big.Int {
	layer := make([]big.Word, p.words)
	layer[0] = 1
	var next []big.Word
	for i, step := range p.Steps {
		sources, targets := p.rows(i-1), p.rows(i)
		next = trellis.Zeroed(next, targets.Len()*p.words)
		if stop() {
			return nil
		}
		ways := trellis.Ways(step.Cells.Len())
		for _, e := range p.Edges[step.Edges.Start:step.Edges.End] {
			from := layer[int(e.From-sources.Start)*p.words:][:int(e.Width)*p.words]
			addMul(next[int(e.To-targets.Start)*p.words:], from, uint(ways[e.Mines]))
		}
		layer, next = next, layer
	}
	return unpack(layer, p.words, len(layer)/p.words)
}

// addMul adds src × factor to dst. The sum must fit in len(src) words.
func addMul(dst, src []big.Word, factor uint) {
	var carry uint
	for i, word := range src {
		high, low := bits.Mul(uint(word), factor)
		low, first := bits.Add(low, carry, 0)
		low, second := bits.Add(low, uint(dst[i]), 0)
		dst[i] = big.Word(low)
		carry = high + first + second
	}
}
