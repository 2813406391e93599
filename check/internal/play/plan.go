package play

import "slices"

// maxPruned bounds the stops of a plan that is shortened, which takes time in
// proportion to their square.
const maxPruned = 256

// plan returns the rooms that a player passes from a start to a state, and then
// through some last stops. It first stops at every key that the search took, and then
// drops each stop that it can do without, so that the story is short. If accept is not
// nil, it must approve of the shorter way; it gets what visit returns for that.
func (s *search) plan(to *state, last []int, accept func(rooms []int, before, after set) bool) []int {
	var chain []*state
	for at := to; at != nil; at = at.parent {
		chain = append(chain, at)
	}
	var stops []int
	done := s.emptySet()
	for _, at := range slices.Backward(chain) {
		s.findRange(int(at.entry.to), done, s.avoid)
		if at.parent != nil {
			stops = append(stops, int(at.entry.from))
		}
		stops = append(stops, int(at.entry.to))
		stops = append(stops, s.keyRooms...)
		done = at.done
	}
	optional := len(stops)
	stops = append(stops, last...)
	rooms, _, _ := s.visit(stops, to.done)
	if optional > maxPruned {
		return rooms
	}
	for i := optional - 1; i > 0; i-- {
		fewer := slices.Concat(stops[:i], stops[i+1:])
		shorter, before, after := s.visit(fewer, to.done)
		if shorter != nil && (accept == nil || len(shorter) > 1 && accept(shorter, before, after)) {
			stops = fewer
			rooms = shorter
		}
	}
	return rooms
}

// visit returns the rooms on a way through some stops, or nil if there is none.
// Between stops it spends no key, and takes only those that are allowed. It also
// returns what the player had done before and after the last step.
func (l *roomGraph) visit(stops []int, allowed set) (rooms []int, before, after set) {
	inv := l.newInventory()
	before = l.emptySet()
	rooms = []int{stops[0]}
	inv.enter(&l.rooms[stops[0]])
	for _, stop := range stops[1:] {
		way := shortestWay(rooms[len(rooms)-1], func(room int) bool { return room == stop }, func(from int, next []int) []int {
			if l.leadsTo(from, stop) && inv.canEnter(&l.rooms[stop]) {
				return append(next, stop)
			}
			for _, to := range l.rooms[from].next {
				isForbidden := func(key int) bool { return !allowed.has(key) }
				if inv.isFree(&l.rooms[to]) && !slices.ContainsFunc(l.rooms[to].keys, isForbidden) {
					next = append(next, to)
				}
			}
			return next
		})
		if way == nil {
			return nil, nil, nil
		}
		for _, room := range way[1:] {
			copy(before, inv.done)
			inv.enter(&l.rooms[room])
			rooms = append(rooms, room)
		}
	}
	return rooms, before, inv.done
}

// shortestWay returns the vertices from start to the nearest end, or nil.
// Successors appends to next the vertices that one leads to.
func shortestWay(start int, isEnd func(int) bool, successors func(from int, next []int) []int) []int {
	cameFrom := map[int]int{start: start}
	var next []int
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if isEnd(at) {
			way := []int{at}
			for at != start {
				at = cameFrom[at]
				way = append(way, at)
			}
			slices.Reverse(way)
			return way
		}
		next = successors(at, next[:0])
		for _, to := range next {
			if _, seen := cameFrom[to]; !seen {
				cameFrom[to] = at
				queue = append(queue, to)
			}
		}
	}
	return nil
}
