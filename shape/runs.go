package shape

import (
	"cmp"
	"encoding/binary"
	"image"
	"slices"
)

// A run is the cells of row y from start up to, but not including, end.
//
// Shapes are kept as runs because a bitmap of the bounding box would make a
// staircase of n cells cost n². A tidy list is in reading order, and none of
// its runs touch.
type run struct{ y, start, end int }

// fewRuns is the capacity that keeps the scratch lists of everyday shapes off
// the heap.
const fewRuns = 16

func compareRuns(a, b run) int {
	if a.y != b.y {
		return cmp.Compare(a.y, b.y)
	}
	return cmp.Compare(a.start, b.start)
}

// tidy sorts runs and merges those that touch, in place.
func tidy(runs []run) []run {
	if !slices.IsSortedFunc(runs, compareRuns) {
		slices.SortFunc(runs, compareRuns)
	}
	merged := runs[:0]
	for _, r := range runs {
		if last := len(merged) - 1; last >= 0 && merged[last].y == r.y && merged[last].end >= r.start {
			merged[last].end = max(merged[last].end, r.end)
		} else {
			merged = append(merged, r)
		}
	}
	return merged
}

// fromRuns moves tidy runs to the origin and returns their shape.
func fromRuns(runs []run) Shape {
	if len(runs) == 0 {
		return Shape{}
	}
	left, right, area := runs[0].start, runs[0].end, 0
	for _, r := range runs {
		left, right = min(left, r.start), max(right, r.end)
		area += r.end - r.start
	}
	top, bottom := runs[0].y, runs[len(runs)-1].y+1
	return Shape{
		size: image.Pt(right-left, bottom-top),
		area: area,
		runs: encodeRuns(runs, image.Pt(left, top)),
	}
}

// encodeRuns writes three varints for each run: the rows since the run before,
// the start and the length.
func encodeRuns(runs []run, origin image.Point) string {
	code := slices.Grow(make([]byte, 0, 3*fewRuns), 3*len(runs))
	y := origin.Y
	for _, r := range runs {
		code = binary.AppendUvarint(code, uint64(r.y-y))
		code = binary.AppendUvarint(code, uint64(r.start-origin.X))
		code = binary.AppendUvarint(code, uint64(r.end-r.start))
		y = r.y
	}
	return string(code)
}

// mostRuns returns at least the number of runs.
func (s Shape) mostRuns() int { return len(s.runs) / 3 }

// eachRun yields the shape's runs in reading order.
func (s Shape) eachRun(yield func(run) bool) {
	var y, rows, start, length int
	for code := s.runs; code != ""; {
		rows, code = cutVarint(code)
		start, code = cutVarint(code)
		length, code = cutVarint(code)
		y += rows
		if !yield(run{y: y, start: start, end: start + length}) {
			return
		}
	}
}

// cutVarint is binary.Uvarint for a string, which would have to be copied.
func cutVarint(code string) (value int, rest string) {
	for i := 0; ; i++ {
		value |= int(code[i]&0x7f) << (7 * i)
		if code[i] < 0x80 {
			return value, code[i+1:]
		}
	}
}

// mirror flips tidy runs left to right about x = 0, in place.
func mirror(runs []run) {
	for i, r := range runs {
		runs[i].start, runs[i].end = -r.end, -r.start
	}
	reverseEachRow(runs)
}

// upend flips tidy runs top to bottom about y = 0, in place.
func upend(runs []run) {
	for i := range runs {
		runs[i].y = -runs[i].y
	}
	slices.Reverse(runs)
	reverseEachRow(runs)
}

func reverseEachRow(runs []run) {
	for len(runs) > 0 {
		n := 1
		for n < len(runs) && runs[n].y == runs[0].y {
			n++
		}
		slices.Reverse(runs[:n])
		runs = runs[n:]
	}
}

// transposed returns the shape with x and y swapped. Its rows are the columns
// of s, which one sweep down s finds and a counting sort puts in order.
func (s Shape) transposed() Shape {
	columns := slices.Grow(make([]run, 0, fewRuns), s.mostRuns())
	if s.size.X > s.area { // scattered: a table per column would outweigh the cells
		for c := range s.Cells() {
			columns = append(columns, run{y: c.X, start: c.Y, end: c.Y + 1})
		}
		return fromRuns(tidy(columns))
	}
	latest := make([]int, s.size.X) // for each column, 1 + the index of its last run
	place := make([]int, s.size.X+1)
	for c := range s.Cells() {
		if i := latest[c.X] - 1; i >= 0 && columns[i].end == c.Y {
			columns[i].end++
			continue
		}
		columns = append(columns, run{y: c.X, start: c.Y, end: c.Y + 1})
		latest[c.X] = len(columns)
		place[c.X+1]++
	}
	for x := range s.size.X {
		place[x+1] += place[x]
	}
	sorted := make([]run, len(columns))
	for _, r := range columns {
		sorted[place[r.y]] = r
		place[r.y]++
	}
	return fromRuns(sorted)
}
