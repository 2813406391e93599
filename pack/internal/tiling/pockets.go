package tiling

// A pocketFinder spots placements that can be in no exact cover, because they
// shut in fewer cells than the smallest piece has.
//
//	# # # #
//	# . X .    The X shuts in the corner.
//	# X X X
//	# . X .
type pocketFinder struct {
	*Task
	smallest int
	nearWall []bool  // by spot: within a king's move of a closed cell
	visit    []int32 // by spot: the flood that last came by
	flood    int32
	queue    []Spot
}

// maxPocket keeps the floods short when all the pieces are large.
const maxPocket = 16

func newPocketFinder(t *Task) *pocketFinder {
	f := &pocketFinder{Task: t, smallest: maxPocket, nearWall: make([]bool, len(t.Open)), visit: make([]int32, len(t.Open))}
	for _, form := range t.Forms {
		f.smallest = min(f.smallest, len(form.Offsets))
	}
	for _, c := range t.Cells {
		at, down := t.Spot(c), Spot(t.stride)
		for _, row := range [3]Spot{at - down, at, at + down} {
			f.nearWall[at] = f.nearWall[at] || !t.Open[row-1] || !t.Open[row] || !t.Open[row+1]
		}
	}
	return f
}

// cutOffBy reports whether a form at a spot makes a pocket with the walls.
func (f *pocketFinder) cutOffBy(form Form, at Spot) bool {
	contacts := 0
	for _, offset := range form.Offsets {
		if f.nearWall[at+offset] {
			contacts++
		}
	}
	if contacts < 2 {
		return false
	}
	f.flood++
	piece := f.flood
	for _, offset := range form.Offsets {
		f.visit[at+offset] = piece
	}
	for _, offset := range form.Offsets {
		if !f.nearWall[at+offset] {
			continue
		}
		for _, step := range f.Steps() {
			if start := at + offset + step; f.Open[start] && f.visit[start] < piece && f.isPocket(start, piece) {
				return true
			}
		}
	}
	return false
}

// isPocket floods from a spot until it has room for a piece, or meets an
// earlier flood around the same piece, which had room.
func (f *pocketFinder) isPocket(start Spot, piece int32) bool {
	f.flood++
	f.visit[start] = f.flood
	f.queue = append(f.queue[:0], start)
	for i := 0; i < len(f.queue) && len(f.queue) < f.smallest; i++ {
		for _, step := range f.Steps() {
			switch next := f.queue[i] + step; {
			case !f.Open[next] || f.visit[next] == piece || f.visit[next] == f.flood:
			case f.visit[next] > piece:
				return false
			default:
				f.visit[next] = f.flood
				f.queue = append(f.queue, next)
			}
		}
	}
	return len(f.queue) < f.smallest
}
