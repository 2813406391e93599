// Package cover finds a minimum vertex cover of a bipartite graph.
//
// No cover is smaller than a matching, since each matched edge needs a vertex
// of its own. König's construction turns a maximum matching into a cover of
// exactly that size, which proves the cover to be the smallest.
package cover

import "context"

const none = -1

// A Graph lists, for each left vertex, the right vertices that it is joined to.
type Graph struct {
	Edges  [][]int32
	Rights int // the number of right vertices
}

// Minimum returns the smallest set of vertices that touches every edge. Of all
// such sets it is the one with the most left vertices.
//
// Follow alternating paths from each unmatched left vertex:
//
//	(a) --- x === (b) --- y === (c)      --- any edge    === matched edge
//	 ^ unmatched
//
// A smallest cover has one end of each matched edge and nothing else, so it
// lacks a, must have x, lacks b, must have y, and so on. Every other matched
// edge is free to give its left end.
func Minimum(ctx context.Context, g Graph) (left, right []int32, err error) {
	m := newMatching(g)
	for m.layer() {
		if err := m.augmentAll(ctx); err != nil {
			return nil, nil, err
		}
	}
	for v, partner := range m.rightOf {
		switch {
		case partner == none:
		case m.depth[v] == none:
			left = append(left, int32(v))
		default:
			right = append(right, partner)
		}
	}
	return left, right, nil
}

// matching is the state of the Hopcroft–Karp algorithm.
type matching struct {
	Graph
	rightOf, leftOf []int32 // each vertex's partner, or none
	depth           []int32 // of a left vertex, along alternating paths; none if not reached
	tried           []int32 // how many of a left vertex's edges this round has used
	work            []int32 // the queue of layer and the stack of augment
}

func newMatching(g Graph) *matching {
	lefts := len(g.Edges)
	m := &matching{
		Graph: g, rightOf: make([]int32, lefts), leftOf: make([]int32, g.Rights),
		depth: make([]int32, lefts), tried: make([]int32, lefts),
	}
	for _, partners := range [][]int32{m.rightOf, m.leftOf} {
		for v := range partners {
			partners[v] = none
		}
	}
	return m
}

// layer sets each left vertex's distance from an unmatched one, and reports
// whether a path ends at an unmatched right vertex, so that the matching can grow.
func (m *matching) layer() (canGrow bool) {
	queue := m.work[:0]
	for v, partner := range m.rightOf {
		m.depth[v], m.tried[v] = none, 0
		if partner == none {
			m.depth[v] = 0
			queue = append(queue, int32(v))
		}
	}
	for i := 0; i < len(queue); i++ {
		v := queue[i]
		for _, w := range m.Edges[v] {
			switch next := m.leftOf[w]; {
			case next == none:
				canGrow = true
			case m.depth[next] == none:
				m.depth[next] = m.depth[v] + 1
				queue = append(queue, next)
			}
		}
	}
	m.work = queue
	return canGrow
}

func (m *matching) augmentAll(ctx context.Context) error {
	for v, partner := range m.rightOf {
		if v%4096 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if partner == none {
			m.augment(int32(v))
		}
	}
	return nil
}

// augment searches down the layers from an unmatched left vertex. If it meets
// an unmatched right vertex, it swaps the matched and unmatched edges on the way.
func (m *matching) augment(root int32) {
	path := m.work[:0]
	path = append(path, root)
	for len(path) > 0 {
		v := path[len(path)-1]
		if int(m.tried[v]) == len(m.Edges[v]) {
			path = path[:len(path)-1]
			continue
		}
		next := m.leftOf[m.Edges[v][m.tried[v]]]
		m.tried[v]++
		if next == none {
			break
		}
		if m.depth[next] == m.depth[v]+1 {
			path = append(path, next)
		}
	}
	for _, v := range path {
		w := m.Edges[v][m.tried[v]-1]
		m.rightOf[v], m.leftOf[w] = w, v
	}
	m.work = path
}
