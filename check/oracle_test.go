package check_test

import (
	"image"
	"maps"
	"math/rand/v2"
	"strings"
)

const cubHeader = "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 0,0,0\nC 0,0,0\n\n"

// A sketch is a map that is judged cell by cell, straight from the rules'
// definitions. It shares no code with the package.
type sketch struct {
	cells map[image.Point]byte // without the void
	size  image.Point
}

var (
	sides  = []image.Point{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	around = append([]image.Point{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}, sides...)
)

func newSketch(text string) sketch {
	s := sketch{cells: map[image.Point]byte{}}
	for y, row := range strings.Split(text, "\n") {
		for x := range len(row) {
			if row[x] != ' ' {
				s.cells[image.Pt(x, y)] = row[x]
				s.size = image.Pt(max(s.size.X, x+1), y+1)
			}
		}
	}
	return s
}

// randomMap draws ragged rows from chars, inside a wall if walled, and then
// puts each of once on a cell of its own.
func randomMap(random *rand.Rand, size image.Point, chars, once string, walled bool) string {
	cells := make([]byte, size.X*size.Y)
	for i := range cells {
		x, y := i%size.X, i/size.X
		cells[i] = chars[random.IntN(len(chars))]
		if i == 0 || walled && (x == 0 || y == 0 || x == size.X-1 || y == size.Y-1) {
			cells[i] = '1'
		}
	}
	for i, at := range random.Perm(len(cells) - 1)[:len(once)] {
		cells[at+1] = once[i]
	}
	var rows []string
	for y := range size.Y {
		row := strings.TrimRight(string(cells[y*size.X:][:size.X]), " ")
		if row == "" {
			row = "1"
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "\n") + "\n"
}

func (s sketch) isVoid(p image.Point) bool  { return s.cells[p] == 0 }
func (s sketch) isFloor(p image.Point) bool { return !s.isVoid(p) && s.cells[p] != '1' }

func (s sketch) where(test func(image.Point) bool) (cells []image.Point) {
	for y := range s.size.Y {
		for x := range s.size.X {
			if test(image.Pt(x, y)) {
				cells = append(cells, image.Pt(x, y))
			}
		}
	}
	return cells
}

func (s sketch) find(char byte) []image.Point {
	return s.where(func(p image.Point) bool { return s.cells[p] == char })
}

func (s sketch) leaks(steps []image.Point) func(image.Point) bool {
	return func(p image.Point) bool {
		for _, step := range steps {
			if s.isFloor(p) && s.isVoid(p.Add(step)) {
				return true
			}
		}
		return false
	}
}

// enclosed tests for void that no path between the walls leads to from outside.
func (s sketch) enclosed(steps []image.Point) func(image.Point) bool {
	frame := image.Rectangle{Max: s.size}.Inset(-1)
	outside := distances(frame.Min, steps, func(p image.Point) bool { return p.In(frame) && s.cells[p] != '1' })
	return func(p image.Point) bool {
		_, out := outside[p]
		return s.isVoid(p) && p.In(frame) && !out
	}
}

func (s sketch) groups(steps []image.Point, test func(image.Point) bool) (groups []map[image.Point]int) {
	seen := map[image.Point]int{}
	for _, p := range s.where(test) {
		if _, done := seen[p]; !done {
			group := distances(p, steps, test)
			maps.Copy(seen, group)
			groups = append(groups, group)
		}
	}
	return groups
}

func (s sketch) withWalls(cells []image.Point) sketch {
	s.cells = maps.Clone(s.cells)
	for _, p := range cells {
		s.cells[p] = '1'
	}
	return s
}

func distances(from image.Point, steps []image.Point, open func(image.Point) bool) map[image.Point]int {
	distance := map[image.Point]int{from: 0}
	for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, step := range steps {
			next := queue[0].Add(step)
			if _, seen := distance[next]; !seen && open(next) {
				distance[next] = distance[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distance
}
