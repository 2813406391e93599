// Package matching finds a maximum matching of a bipartite graph, and from it a
// minimum vertex cover.
//
// An alternating path starts at an unmatched left vertex, and takes unmatched and
// matched edges in turn. If it ends at an unmatched right vertex, swapping the two
// sorts of edge along it matches one more pair:
//
//	a --- x === b --- y    becomes    a === x --- b === y
//
// A matching is a maximum one when no such path is left.
package matching

import (
	"context"
	"slices"
)

// None is the partner of an unmatched vertex.
const None = -1

// A Graph lists, for each left vertex, the right vertices that it is joined to.
// Each side is numbered from 0.
type Graph struct {
	Edges  [][]int32
	Rights int // the number of right vertices
}

// A Matching is a set of edges of which no two share a vertex.
type Matching struct {
	Size    int
	RightOf []int32 // each left vertex's partner, or None

	leftOf []int32
	// For each left vertex that the last round reached: the left vertex before it
	// on its alternating path, and the one at which that path starts.
	parent, root []int32
}

// Maximum returns a matching with the most edges. It fails only if ctx ends.
func Maximum(ctx context.Context, g Graph) (*Matching, error) {
	lefts := len(g.Edges)
	m := &Matching{
		RightOf: slices.Repeat([]int32{None}, lefts),
		leftOf:  slices.Repeat([]int32{None}, g.Rights),
		parent:  make([]int32, lefts),
		root:    make([]int32, lefts),
	}
	queue := make([]int32, 0, lefts)
	for ctx.Err() == nil {
		before := m.Size
		m.grow(g, queue)
		if m.Size == before {
			return m, nil
		}
	}
	return nil, ctx.Err()
}

// grow does one round, in linear time. It searches breadth first from all the
// unmatched left vertices at once, and augments along at most one path from each.
// A vertex joins only the first tree that reaches it, so the paths never cross.
func (m *Matching) grow(g Graph, queue []int32) {
	for left, partner := range m.RightOf {
		m.root[left] = None
		if partner == None {
			m.parent[left], m.root[left] = None, int32(left)
			queue = append(queue, int32(left))
		}
	}
	for i := 0; i < len(queue); i++ {
		left := queue[i]
		if m.RightOf[m.root[left]] != None { // this tree has had its path
			continue
		}
		for _, right := range g.Edges[left] {
			next := m.leftOf[right]
			if next == None {
				m.augment(left, right)
				break
			}
			if m.root[next] == None {
				m.parent[next], m.root[next] = left, m.root[left]
				queue = append(queue, next)
			}
		}
	}
}

// augment swaps the edges of the path that ends with the given one.
func (m *Matching) augment(left, right int32) {
	for ; left != None; left = m.parent[left] {
		freed := m.RightOf[left]
		m.RightOf[left], m.leftOf[right] = right, left
		right = freed
	}
	m.Size++
}

// Cover returns the smallest set of vertices that touches every edge. Of all such
// sets it is the one with the most left vertices.
//
// By König's theorem, a smallest cover has one end of each matched edge and
// nothing else. So along an alternating path
//
//	a --- x === b --- y === c
//
// it lacks the unmatched a, must have x, lacks b, must have y, and so on. Every
// other matched edge is free to give its left end.
func (m *Matching) Cover() (lefts, rights []int32) {
	for left, partner := range m.RightOf {
		switch {
		case m.root[left] == None:
			lefts = append(lefts, int32(left))
		case partner != None:
			rights = append(rights, partner)
		}
	}
	return lefts, rights
}
