package ldtk

import (
	"image"

	"github.com/gridkit/gridkit/level"
)

// nameRooms gives each level its identifier, after its world's if another
// world has a level of the same name. It returns the names by iid.
func nameRooms(worlds []world) map[string]string {
	uses := map[string]int{}
	for _, w := range worlds {
		for i := range w.Levels {
			uses[w.Levels[i].Identifier.Value]++
		}
	}
	names := map[string]string{}
	for _, w := range worlds {
		for i := range w.Levels {
			r := &w.Levels[i]
			r.name = r.Identifier.Value
			if uses[r.name] > 1 && w.Identifier != "" {
				r.name = w.Identifier + "/" + r.name
			}
			names[r.IID] = r.name
		}
	}
	return names
}

// place returns where a level lies. In a linear layout it has no position.
func (w world) place(r *room, worldName string) *level.Placement {
	linear := w.Layout == "LinearHorizontal" || w.Layout == "LinearVertical"
	if linear || w.Layout == "" && r.WorldX == -1 && r.WorldY == -1 {
		return nil
	}
	return &level.Placement{World: worldName, Position: image.Pt(int(r.WorldX), int(r.WorldY)), Depth: r.WorldDepth}
}

// sidesWithNeighbors serves a level file, which says on which sides its
// neighbors lie but not how far they reach.
func (r *room) sidesWithNeighbors() level.Sides {
	compass := map[string]level.Direction{"n": level.Up, "s": level.Down, "w": level.Left, "e": level.Right}
	var sides level.Sides
	for _, neighbor := range r.Neighbors {
		if side, ok := compass[neighbor.Direction]; ok {
			sides = sides.With(side)
		}
	}
	return sides
}

// addReferences makes a link of each reference that leaves its level, or whose
// entity is gone.
func addReferences(maps []*level.Map) {
	for _, m := range maps {
		here := map[string]bool{}
		for object := range m.Objects() {
			here[object.ID] = true
		}
		for object := range m.Objects() {
			for _, property := range object.Properties {
				for _, ref := range property.Refs {
					if ref.Map != m.Name || !here[ref.Object] {
						link := level.Link{Kind: level.Reference, Object: object, Place: property.Place, Map: ref.Map, Target: ref.Object}
						m.Links = append(m.Links, link)
					}
				}
			}
		}
	}
}
