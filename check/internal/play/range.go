package play

import "slices"

// A rangeFinder finds the rooms that the player can walk to and back from at no cost.
// It searches from their room both along the steps and against them, and a room that
// both searches reach is in range:
//
//	x --> start <-> k <-> D <-> y --> z
//
// At first both get to k and wait at its door D. Then k is in range, so the key is
// taken, and they go on to y with no need to start again. The rooms x and z are
// out of range, since each is joined one way only.
type rangeFinder struct {
	*roomGraph
	work *meter

	// The outcome of the last findRange.
	inventory *inventory
	inRange   []int
	keyRooms  []int // the rooms where it took keys, in order
	visits    int   // the work done

	// A room is marked with the number of the call, so that no mark needs clearing.
	number       int
	met, reached [2][]int // by way, then by room; a room that is met but not reached is shut
	todo         []visit
}

// The ways in which the two searches go.
const (
	forward = iota
	backward
)

type visit struct{ room, way int }

func newRangeFinder(l *roomGraph, work *meter) *rangeFinder {
	r := &rangeFinder{roomGraph: l, work: work, inventory: l.newInventory()}
	for way := range r.met {
		r.met[way] = make([]int, len(l.rooms))
		r.reached[way] = make([]int, len(l.rooms))
	}
	return r
}

func (r *rangeFinder) isInRange(room int) bool {
	return r.reached[forward][room] == r.number && r.reached[backward][room] == r.number
}

// findRange finds the range of a player who has done these things, enters the room
// start, and never steps on the keys to avoid.
func (r *rangeFinder) findRange(start int, done, avoid set) {
	r.number++
	r.inRange, r.keyRooms = r.inRange[:0], r.keyRooms[:0]
	r.visits = 1 + len(r.game.Keys) + len(r.game.Doors)
	r.inventory.load(done)
	r.inventory.enter(&r.rooms[start])
	r.reach(visit{start, forward})
	r.reach(visit{start, backward})
	component := r.rooms[start].component
	for len(r.todo) > 0 {
		v := pop(&r.todo)
		neighbors := r.rooms[v.room].next
		if v.way == backward {
			neighbors = r.rooms[v.room].previous
		}
		r.visits += len(neighbors)
		for _, i := range neighbors {
			next := &r.rooms[i]
			if r.met[v.way][i] == r.number || next.component != component || slices.ContainsFunc(next.keys, avoid.has) {
				continue
			}
			r.met[v.way][i] = r.number
			if r.inventory.isFree(next) {
				r.reach(visit{i, v.way})
			}
		}
	}
}

func (r *rangeFinder) reach(v visit) {
	if r.reached[v.way][v.room] == r.number {
		return
	}
	r.reached[v.way][v.room] = r.number
	r.todo = append(r.todo, v)
	if r.isInRange(v.room) {
		r.inRange = append(r.inRange, v.room)
		r.takeKeys(v.room)
	}
}

// takeKeys takes a room's keys, and goes on through the doors that have waited for them.
func (r *rangeFinder) takeKeys(room int) {
	keys := r.rooms[room].keys
	if !slices.ContainsFunc(keys, func(key int) bool { return !r.inventory.done.has(key) }) {
		return
	}
	r.inventory.enter(&r.rooms[room])
	r.keyRooms = append(r.keyRooms, room)
	for _, key := range keys {
		for _, item := range r.game.Keys[key].Items {
			r.visits += len(r.doorRooms[item])
			for _, door := range r.doorRooms[item] {
				for way := range r.met {
					if r.met[way][door] == r.number && r.inventory.isFree(&r.rooms[door]) {
						r.reach(visit{door, way})
					}
				}
			}
		}
	}
}
