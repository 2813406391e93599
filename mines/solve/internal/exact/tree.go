package exact

import (
	"math"
	"math/big"
)

// A tree joins parts in pairs. Counts go up it and weights come down, so each
// part learns of all the others without a product of its own.
type tree struct {
	part        *part // at a leaf
	left, right *tree
	least       int    // the fewest mines in the cells below
	ways        []wide // by mines used, from least
}

// join returns the tree over some leaves.
func join(leaves []*tree, stop func() bool) *tree {
	switch {
	case len(leaves) == 0 || stop():
		return &tree{ways: []wide{wideOf(1)}}
	case len(leaves) == 1:
		return leaves[0]
	}
	left, right := join(leaves[:len(leaves)/2], stop), join(leaves[len(leaves)/2:], stop)
	return &tree{left: left, right: right, least: left.least + right.least, ways: convolve(left.ways, right.ways, stop)}
}

// joinWork estimates, in the units of a budget, what it costs to join leaves.
func joinWork(leaves []*tree) float64 {
	const stepsPerUnit = 16
	var width, bits float64
	for _, leaf := range leaves {
		var total wide
		for _, ways := range leaf.ways {
			total = total.plus(ways)
		}
		width += float64(len(leaf.ways) - 1)
		bits += float64(total.bitLen())
	}
	words := float64(width * bits / 64)
	return (float64(width*width) + float64(words*math.Sqrt(words)/4)) / stepsPerUnit
}

// passDown hands each part the ways to complete the board for each of its mine counts.
func (t *tree) passDown(weights []wide, r *Result, stop func() bool) {
	switch {
	case t.part != nil:
		t.part.backward(weights, r, stop)
	case t.left != nil && !stop():
		t.left.passDown(correlate(weights, t.right.ways, stop), r, stop)
		t.right.passDown(correlate(weights, t.left.ways, stop), r, stop)
	}
}

// exactWays returns ways in integers of full length, or nil if stopped.
func (t *tree) exactWays(stop func() bool) []*big.Int {
	switch {
	case t.part != nil:
		return t.part.exactWays(stop)
	case t.left == nil:
		return []*big.Int{big.NewInt(1)}
	}
	left, right := t.left.exactWays(stop), t.right.exactWays(stop)
	if left == nil || right == nil || stop() {
		return nil
	}
	return multiply(left, right)
}
