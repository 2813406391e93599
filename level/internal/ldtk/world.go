package ldtk

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// maxTouching is how many levels one level may touch or overlap.
const maxTouching = 256

// nameRooms gives each level its identifier, after its world's if another
// world has a level of the same name.
func nameRooms(worlds []world) {
	uses := map[string]int{}
	for _, w := range worlds {
		for i := range w.Levels {
			uses[w.Levels[i].Identifier.Value]++
		}
	}
	for _, w := range worlds {
		for i := range w.Levels {
			r := &w.Levels[i]
			if r.name = r.Identifier.Value; uses[r.name] > 1 && w.Identifier != "" {
				r.name = w.Identifier + "/" + r.name
			}
		}
	}
}

// edges returns the level's place in its world, in pixels.
func (r *room) edges() (left, top, right, bottom int64) {
	left, top = int64(r.WorldX), int64(r.WorldY)
	return left, top, left + int64(r.Width), top + int64(r.Height)
}

// link finds the levels that touch. In a linear layout they have no position.
func (w world) link() error {
	if w.Layout == "LinearHorizontal" || w.Layout == "LinearVertical" {
		return nil
	}
	var rooms []*room
	for i := range w.Levels {
		if r := &w.Levels[i]; w.Layout != "" || r.WorldX != -1 || r.WorldY != -1 {
			rooms = append(rooms, r)
		}
	}
	slices.SortStableFunc(rooms, func(a, b *room) int { return cmp.Compare(a.WorldX, b.WorldX) })
	for i, a := range rooms {
		_, aTop, aRight, aBottom := a.edges()
		for _, b := range rooms[i+1:] {
			bLeft, bTop, _, bBottom := b.edges()
			if bLeft > aRight {
				break
			}
			if a.WorldDepth == b.WorldDepth && bTop <= aBottom && aTop <= bBottom {
				a.touching, b.touching = append(a.touching, b), append(b.touching, a)
			}
		}
		if len(a.touching) > maxTouching {
			return fmt.Errorf("level %q touches %d others: the limit is %d", a.name, len(a.touching), maxTouching)
		}
	}
	return nil
}

// addDoors makes the openings that lead into other levels no leaks.
func (r *room) addDoors(canvas *editor.Canvas) {
	left, top, _, _ := r.edges()
	for _, other := range r.touching {
		otherLeft, otherTop, otherRight, otherBottom := other.edges()
		canvas.Adjoin(editor.Box{
			Min: r.inCells(float64(otherLeft-left), float64(otherTop-top)),
			Max: r.inCells(float64(otherRight-left), float64(otherBottom-top)),
		}.Cells())
	}
	if r.alone {
		r.guessDoors(canvas)
	}
}

// guessDoors serves a level file, which says on which sides its neighbours lie
// but not how far they reach.
func (r *room) guessDoors(canvas *editor.Canvas) {
	sides := map[string]image.Point{"n": {0, -1}, "s": {0, 1}, "w": {-1, 0}, "e": {1, 0}}
	guessed := false
	for _, neighbor := range r.Neighbors {
		if step, ok := sides[neighbor.Direction]; ok {
			delete(sides, neighbor.Direction)
			canvas.Adjoin(image.Rectangle{Max: r.size}.Add(step))
			guessed = true
		}
	}
	if guessed {
		canvas.Note(level.Fault{
			Rule:    "lone-level",
			Message: "the level was read without its project, so every opening on a side that has a neighbour was taken for a door",
			Help:    "check the .ldtk file instead",
			Place:   r.source.Place(r.Identifier.At),
		})
	}
}
