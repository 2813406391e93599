package check

import (
	"bytes"
	"context"
	"fmt"
	"image"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// A Repair is the outcome of [Fix].
type Repair struct {
	// Data is the file with its leaks sealed, or as it was if there are no Walls.
	Data []byte
	// Walls lists the cells that became walls, in reading order.
	Walls []image.Point
	// Refusal says why the file's leaks were left alone, if they were.
	Refusal string
	// Result is that of checking Data.
	Result *Result
}

// Fix seals the leaks of a plain, .cub or .ber file by turning the fewest cells
// into walls, never one that holds a spawn or an item. Of equally small repairs,
// it takes the one that keeps the most floor. It pads a short row where needed,
// and keeps every other byte.
//
// It refuses a repair that would add an error or cut a room in two, and leaks in
// other formats. A refusal is not an error.
func Fix(ctx context.Context, data []byte, opts Options) (*Repair, error) {
	before, err := Read(ctx, bytes.NewReader(data), opts)
	if err != nil {
		return nil, err
	}
	unchanged := func(refusal string) (*Repair, error) {
		return &Repair{Data: data, Refusal: refusal, Result: before}, nil
	}
	lv := before.Levels[0].Level
	switch {
	case before.count("leak") == 0:
		return unchanged("")
	case lv.WallGlyph == 0:
		return unchanged("only plain, .cub and .ber maps can be fixed")
	}

	page, err := newPage(data, lv)
	if err != nil {
		return nil, err
	}
	walls, refusal, err := planWalls(ctx, lv, page, opts)
	if err != nil {
		return nil, err
	}
	if refusal != "" {
		return unchanged(refusal)
	}
	repair := &Repair{Data: page.withWalls(walls), Walls: walls}
	if repair.Result, err = Read(ctx, bytes.NewReader(repair.Data), opts); err != nil {
		return nil, err
	}
	if refusal := objection(before, repair, opts); refusal != "" {
		return unchanged(refusal)
	}
	return repair, nil
}

// count returns the number of findings of a rule, omitted ones included.
func (r *Result) count(rule string) int {
	n := r.Omitted[rule]
	for _, f := range r.Findings {
		if f.Rule == rule {
			n++
		}
	}
	return n
}

// objection says why a repair must not be made, or returns "".
func objection(before *Result, repair *Repair, opts Options) string {
	lv, after := before.Levels[0].Level, repair.Result
	smallest := "the smallest repair, of " + textio.Count(len(repair.Walls), "wall") + ","
	if after.count("leak") > 0 || !addsOnlyWalls(lv, after.Levels[0].Level, repair.Walls) {
		return "the new walls cannot be written into these rows without changing other cells"
	}
	if cell, cut := cutsRoom(walkable(lv), repair.Walls); cut {
		return fmt.Sprintf("%s would cut a room in two at %s", smallest, placeOf(lv, cell))
	}
	for _, rule := range rules {
		if opts.severity(rule, lv.Format) == Error && after.count(rule.Name) > before.count(rule.Name) {
			return fmt.Sprintf("%s would add an error of the rule %s", smallest, rule.Name)
		}
	}
	return ""
}

func placeOf(lv *level.Level, cell image.Point) string {
	place := lv.Locate(cell)
	return fmt.Sprintf("%d:%d", place.Line, place.Column)
}

// addsOnlyWalls confirms that the edited text reads back as the planned map.
func addsOnlyWalls(before, after *level.Level, walls []image.Point) bool {
	if after.Walls == nil || after.Walls.Count() != before.Walls.Count()+len(walls) {
		return false
	}
	floor := before.Floor.Count()
	for _, cell := range walls {
		if !after.Walls.At(cell) {
			return false
		}
		if before.Floor.At(cell) {
			floor--
		}
	}
	return after.Floor.Count() == floor
}

// cutsRoom returns a new wall that helps to part two cells of one room.
func cutsRoom(open *grid.Bits, walls []image.Point) (image.Point, bool) {
	left := open.Clone()
	for _, cell := range walls {
		left.Set(cell, false)
	}
	// Four neighbours suit every grid, so neither search can fail.
	roomsBefore, _ := grid.FindRegions(open, grid.RegionOptions{Threads: 1})
	roomsAfter, _ := grid.FindRegions(left, grid.RegionOptions{Threads: 1})
	before, after := roomsBefore.Labels(nil), roomsAfter.Labels(nil)

	// Each part of a room that was cut lies next to a new wall.
	partOf := make([]int32, roomsBefore.Len()+1)
	var sides []image.Point
	for _, cell := range walls {
		sides = grid.Four().AppendNeighbors(sides[:0], cell, open.Size())
		for _, side := range sides {
			room, part := before.At(side), after.At(side)
			if !open.At(cell) || part == 0 {
				continue
			}
			if partOf[room] != 0 && partOf[room] != part {
				return cell, true
			}
			partOf[room] = part
		}
	}
	return image.Point{}, false
}
