package play

import "slices"

// A roamer finds the rooms that the player can walk to and back from at no
// cost. It spreads from their room both along the steps and against them; a room
// that both spreads reach is in range. Its keys are then taken, and the spreads
// go on through the doors that those open, so each room is visited once.
type roamer struct {
	*layout
	work *meter

	// The outcome of the last roam.
	purse    *purse
	inRange  []int
	keyRooms []int // the rooms where it took keys, in order
	visits   int

	// A room bears a mark if the number is that of the current roam.
	number       int
	met, reached [2][]int // by way, then by room; a room that is met but not reached is shut
	todo         []visit
}

// The ways in which a spread goes.
const (
	forward = iota
	backward
)

type visit struct{ room, way int }

func newRoamer(l *layout, work *meter) *roamer {
	r := &roamer{layout: l, work: work, purse: l.newPurse()}
	for way := range r.met {
		r.met[way] = make([]int, len(l.rooms))
		r.reached[way] = make([]int, len(l.rooms))
	}
	return r
}

func (r *roamer) isInRange(room int) bool {
	return r.reached[forward][room] == r.number && r.reached[backward][room] == r.number
}

// roam puts into a room a player who has done these things and shuns some keys.
func (r *roamer) roam(start int, done, avoid set) {
	r.number++
	r.inRange, r.keyRooms = r.inRange[:0], r.keyRooms[:0]
	r.visits = 1 + len(r.game.Keys) + len(r.game.Doors)
	r.purse.load(done)
	r.purse.enter(&r.rooms[start])
	r.reach(visit{start, forward})
	r.reach(visit{start, backward})
	district := r.rooms[start].district
	for len(r.todo) > 0 {
		v := pop(&r.todo)
		neighbors := r.rooms[v.room].next
		if v.way == backward {
			neighbors = r.rooms[v.room].previous
		}
		r.visits += len(neighbors)
		for _, i := range neighbors {
			next := &r.rooms[i]
			if r.met[v.way][i] == r.number || next.district != district || slices.ContainsFunc(next.keys, avoid.has) {
				continue
			}
			r.met[v.way][i] = r.number
			if r.purse.isFree(next) {
				r.reach(visit{i, v.way})
			}
		}
	}
}

func (r *roamer) reach(v visit) {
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
func (r *roamer) takeKeys(room int) {
	keys := r.rooms[room].keys
	if !slices.ContainsFunc(keys, func(key int) bool { return !r.purse.done.has(key) }) {
		return
	}
	r.purse.enter(&r.rooms[room])
	r.keyRooms = append(r.keyRooms, room)
	for _, key := range keys {
		for _, item := range r.game.Keys[key].Items {
			r.visits += len(r.doorRooms[item])
			for _, door := range r.doorRooms[item] {
				for way := range r.met {
					if r.met[way][door] == r.number && r.purse.isFree(&r.rooms[door]) {
						r.reach(visit{door, way})
					}
				}
			}
		}
	}
}
