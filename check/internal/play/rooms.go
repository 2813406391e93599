package play

import "slices"

// A room is a set of nodes that have one effect and all lead to each other. A
// game of many maps and two-way warps, with no door, is one room.
type room struct {
	effect
	next, previous []int
	node           int // one of its nodes
	// component is shared by the rooms that would lead to each other with every door open.
	component int
}

// A roomGraph is a graph with its nodes merged into rooms.
type roomGraph struct {
	*graph
	rooms  []room
	roomOf []int // by node
	// spentBit gives each door's bit in a state's set of doors that are paid for,
	// or -1 if it has none.
	spentBit []int
	bits     int // the size of that set: one for each key, then those of the doors
	items    int // how many kinds there are
	// doorRooms lists the rooms that each item opens without being spent.
	doorRooms [][]int
}

func newRoomGraph(g *graph) *roomGraph {
	l := &roomGraph{graph: g}
	var count int
	l.roomOf, count = components(len(g.nodes), func(from int, next []int) []int {
		for _, e := range g.nodes[from].edges {
			if g.nodes[e.to].effect == g.nodes[from].effect {
				next = append(next, e.to)
			}
		}
		return next
	})
	l.rooms = make([]room, count)
	for i, n := range g.nodes {
		r := &l.rooms[l.roomOf[i]]
		r.effect = g.effects[n.effect]
		r.node = i
		for _, e := range n.edges {
			if to := l.roomOf[e.to]; to != l.roomOf[i] {
				r.next = append(r.next, to)
			}
		}
	}
	for i := range l.rooms {
		r := &l.rooms[i]
		slices.Sort(r.next)
		r.next = slices.Compact(r.next)
		for _, to := range r.next {
			l.rooms[to].previous = append(l.rooms[to].previous, i)
		}
	}
	componentOf, _ := components(count, func(from int, next []int) []int { return append(next, l.rooms[from].next...) })
	for i, component := range componentOf {
		l.rooms[i].component = component
	}
	l.indexLocks()
	return l
}

func (l *roomGraph) indexLocks() {
	for _, key := range l.game.Keys {
		for _, item := range key.Items {
			l.items = max(l.items, item+1)
		}
	}
	for _, door := range l.game.Doors {
		l.items = max(l.items, door.Item+1)
	}
	doorsOfItem := make([]int, l.items)
	for _, door := range l.game.Doors {
		doorsOfItem[door.Item]++
	}
	l.bits = len(l.game.Keys)
	for _, door := range l.game.Doors {
		// A key that fits only one door may as well be kept.
		if !door.Spent || doorsOfItem[door.Item] == 1 {
			l.spentBit = append(l.spentBit, -1)
			continue
		}
		l.spentBit = append(l.spentBit, l.bits)
		l.bits++
	}
	l.doorRooms = make([][]int, l.items)
	for i, r := range l.rooms {
		for _, door := range r.doors {
			if item := l.game.Doors[door].Item; l.spentBit[door] < 0 {
				l.doorRooms[item] = append(l.doorRooms[item], i)
			}
		}
	}
}

// undoable returns a test of whether a step between rooms can surely be taken
// back, whatever keys the player holds.
func (l *roomGraph) undoable() func(from, to int) bool {
	doorless, _ := components(len(l.rooms), func(from int, next []int) []int {
		if len(l.rooms[from].doors) > 0 {
			return next
		}
		return append(next, l.rooms[from].next...)
	})
	return func(from, to int) bool {
		return l.leadsTo(to, from) || doorless[from] == doorless[to]
	}
}

func (l *roomGraph) leadsTo(from, to int) bool {
	_, found := slices.BinarySearch(l.rooms[from].next, to)
	return found
}

// components numbers the strongly connected components of a graph, by Tarjan's
// method. Successors appends to next the vertices that one leads to.
func components(vertices int, successors func(from int, next []int) []int) (componentOf []int, count int) {
	// A call is a vertex being visited. The successors that it has yet to follow
	// are those of pending from the index base on.
	type call struct{ vertex, base int }
	var calls []call
	var pending, unfinished []int
	order := make([]int, vertices) // of the visit, from 1
	lowest := make([]int, vertices)
	componentOf = slices.Repeat([]int{-1}, vertices)
	visited := 0
	visit := func(v int) {
		visited++
		order[v], lowest[v] = visited, visited
		unfinished = append(unfinished, v)
		calls = append(calls, call{v, len(pending)})
		pending = successors(v, pending)
	}
	for root := range vertices {
		if order[root] == 0 {
			visit(root)
		}
		for len(calls) > 0 {
			top := calls[len(calls)-1]
			v := top.vertex
			if len(pending) > top.base {
				next := pop(&pending)
				if order[next] == 0 {
					visit(next)
				} else if componentOf[next] < 0 {
					lowest[v] = min(lowest[v], order[next])
				}
				continue
			}
			pop(&calls)
			if lowest[v] < order[v] {
				caller := calls[len(calls)-1].vertex
				lowest[caller] = min(lowest[caller], lowest[v])
				continue
			}
			for componentOf[v] < 0 {
				componentOf[pop(&unfinished)] = count
			}
			count++
		}
	}
	return componentOf, count
}

func pop[T any](stack *[]T) T {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}
