// Package patterns draws the square maps on which the engine is measured.
package patterns

import (
	"fmt"
	"image"
	"math/rand/v2"
)

// A Pattern draws a map of any side, row after row, at one byte of 0 or 1 per
// cell. It draws the same map every time.
type Pattern struct {
	Name string
	Draw func(side int) []byte
}

// All returns the ten patterns.
func All() []Pattern {
	var all []Pattern
	for _, grain := range []int{1, 4} {
		for _, percent := range []int{10, 50, 90} {
			name := fmt.Sprintf("random %d%%, %dx%d", percent, grain, grain)
			all = append(all, Pattern{name, func(side int) []byte { return noise(side, grain, percent) }})
		}
	}
	return append(all, Pattern{"cave", cave}, Pattern{"spiral", spiral}, Pattern{"maze", maze}, Pattern{"checkerboard", checkerboard})
}

func draw(side int, in func(x, y int) bool) []byte {
	cells := make([]byte, side*side)
	for y := range side {
		for x := range side {
			if in(x, y) {
				cells[y*side+x] = 1
			}
		}
	}
	return cells
}

func noise(side, grain, percent int) []byte {
	random := rand.NewPCG(uint64(grain), uint64(percent))
	var row []bool
	return draw(side, func(x, y int) bool {
		if x == 0 && y%grain == 0 {
			for row = row[:0]; len(row) < side; {
				in := random.Uint64()%100 < uint64(percent)
				for range grain {
					row = append(row, in)
				}
			}
		}
		return row[x]
	})
}

// cave smooths 55% noise by five rounds of 3×3 majority.
func cave(side int) []byte {
	cells := noise(side, 1, 55)
	columns := make([]byte, side+2)
	for range 5 {
		next := make([]byte, len(cells))
		for y := range side {
			clear(columns)
			for near := max(y-1, 0); near < min(y+2, side); near++ {
				for x, cell := range cells[near*side:][:side] {
					columns[1+x] += cell
				}
			}
			for x := range side {
				next[y*side+x] = (columns[x] + columns[x+1] + columns[x+2]) / 5
			}
		}
		cells = next
	}
	return cells
}

// spiral is one corridor: concentric rings, each cut and joined to the next.
func spiral(side int) []byte {
	return draw(side, func(x, y int) bool {
		ring := min(x, y, side-1-x, side-1-y)
		cut := x == ring && y == ring+1 && (ring%2 == 0 || side-2*ring > 2)
		return (ring%2 == 0) != cut
	})
}

// maze is a perfect maze, dug depth first between the cells at even places.
func maze(side int) []byte {
	random := rand.New(rand.NewPCG(1, 1))
	cells := make([]byte, side*side)
	bounds := image.Rect(0, 0, side, side)
	cells[0] = 1
	for path := []image.Point{{}}; len(path) > 0; {
		here := path[len(path)-1]
		ways := make([]image.Point, 0, 4)
		for _, step := range [...]image.Point{{2, 0}, {0, 2}, {-2, 0}, {0, -2}} {
			if p := here.Add(step); p.In(bounds) && cells[p.Y*side+p.X] == 0 {
				ways = append(ways, p)
			}
		}
		if len(ways) == 0 {
			path = path[:len(path)-1]
			continue
		}
		next := ways[random.IntN(len(ways))]
		door := here.Add(next).Div(2)
		cells[door.Y*side+door.X], cells[next.Y*side+next.X] = 1, 1
		path = append(path, next)
	}
	return cells
}

func checkerboard(side int) []byte {
	return draw(side, func(x, y int) bool { return (x+y)%2 == 0 })
}
