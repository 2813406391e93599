package trial

import (
	"math/rand/v2"
	"slices"
)

func newBerDraft(random *rand.Rand) *draft {
	d := &draft{random: random}
	d.drawUsualRoom()
	d.furnishBer()
	return d
}

func (d *draft) furnishBer() {
	d.player = d.place('P')
	d.place('E')
	for range 2 + d.random.IntN(3) {
		d.place('C')
	}
}

func berRecipes() []recipe {
	return append(sharedRecipes(), []recipe{
		{"smallest", "", "The smallest map that the rules allow.", func(d *draft) {
			d.drawRows("11111", "1PCE1", "11111")
		}},
		{"tall", "", "The map is taller than it is wide.", func(d *draft) {
			d.drawRoom(3, 5)
			d.furnishBer()
		}},
		{"many-collectibles", "", "The room is full of collectibles.", func(d *draft) {
			for len(d.crossings) > 0 {
				d.place('C')
			}
		}},
		{"winding", "", "The only way to the exit turns in all four directions.", func(d *draft) {
			d.drawRows("111111111", "1P0000001", "111111101", "10000E101", "101111101", "1C0000001", "111111111")
		}},
		{"closed-cell", "", "One empty floor cell is walled in; nothing needs to reach it.", func(d *draft) {
			d.wallIn(floor, wall)
		}},

		{"no-exit", "exit-count", "The map has no exit.", func(d *draft) { d.remove('E') }},
		{"two-exits", "exit-count", "The map has two exits.", func(d *draft) { d.set(nook, 'E') }},
		{"no-collectible", "no-collectible", "The map has no collectible.", func(d *draft) { d.remove('C') }},
		{"long-row", "not-rectangular", "One row is a wall longer than the others.", func(d *draft) {
			y := d.aisleRow()
			d.rows[y] = append(d.rows[y], wall)
		}},
		{"short-last-row", "not-rectangular", "The last row is a wall shorter than the others.", func(d *draft) {
			d.rows[d.height()-1] = d.rows[d.height()-1][1:]
		}},
		{"empty-first-line", "empty-line", "The file begins with an empty line.", func(d *draft) {
			d.rows = slices.Insert(d.rows, 0, nil)
		}},
		{"hole-corner", "leak", "The top left corner of the wall is floor.", func(d *draft) { d.rows[0][0] = floor }},
		{"collectible-walled-in", "unreachable", "One of the collectibles is walled in.", func(d *draft) {
			d.wallIn('C', wall)
		}},
		{"collectible-diagonal", "unreachable", "Only a diagonal step leads to one of the collectibles.", func(d *draft) {
			d.wallIn('C', floor)
		}},
		{"exit-walled-in", "unreachable", "The exit is walled in.", func(d *draft) {
			d.remove('E')
			d.wallIn('E', wall)
		}},
	}...)
}
