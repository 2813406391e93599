package check_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

// A rink is a small random map with ice. It is played here state by state,
// straight from the manual, with no code of the package.
type rink struct {
	bounds               image.Rectangle
	walls, ice           map[image.Point]bool
	keys, doors          []image.Point // any key fits any door, and is spent on it
	start, goal, chest   image.Point
	ledge, warp, landing image.Point // the ledge leads down
	steps                []image.Point
	wraps                bool
}

type skater struct {
	at            image.Point
	taken, opened [2]bool
}

func newRink(random *rand.Rand) rink {
	r := rink{
		bounds: image.Rect(0, 0, 4+random.IntN(4), 3+random.IntN(3)), walls: map[image.Point]bool{}, ice: map[image.Point]bool{},
		steps: [][]image.Point{sides, sides, sides, around}[random.IntN(4)], wraps: random.IntN(6) == 0,
	}
	var cells []image.Point
	for i, index := range random.Perm(r.bounds.Dx() * r.bounds.Dy()) {
		cell := image.Pt(index%r.bounds.Dx(), index/r.bounds.Dx())
		cells = append(cells, cell)
		r.walls[cell] = i >= 10 && random.IntN(3) == 0
		r.ice[cell] = i == 0 || random.IntN(5) > 0
	}
	r.start, r.goal, r.chest, r.ledge, r.warp, r.landing = cells[0], cells[1], cells[2], cells[3], cells[4], cells[5]
	r.keys, r.doors = cells[6:7+random.IntN(2)], cells[8:9+random.IntN(2)]
	return r
}

func (r rink) tmx() string {
	var tiles []string
	var objects strings.Builder
	add := func(class, properties string, cells ...image.Point) {
		for _, cell := range cells {
			fmt.Fprintf(&objects, `<object class="%s" x="%d" y="%d" width="1" height="1"><properties>%s</properties></object>`+"\n", class, cell.X, cell.Y, properties)
		}
	}
	for i := range r.bounds.Dx() * r.bounds.Dy() {
		cell := image.Pt(i%r.bounds.Dx(), i/r.bounds.Dx())
		tiles = append(tiles, map[bool]string{true: "1", false: "0"}[r.walls[cell]])
		if r.ice[cell] {
			add("ice", "", cell)
		}
	}
	add("start", "", r.start)
	add("goal", "", r.goal)
	add("chest", "", r.chest)
	add("ledge", "", r.ledge)
	add("key", "", r.keys...)
	add("door", "", r.doors...)
	add("warp", fmt.Sprintf(`<property name="to" value="%d,%d"/>`, r.landing.X, r.landing.Y), r.warp)
	size := fmt.Sprintf(`width="%d" height="%d"`, r.bounds.Dx(), r.bounds.Dy())
	return fmt.Sprintf(`<map orientation="orthogonal" %s tilewidth="1" tileheight="1"><tileset firstgid="1" name="t" tilewidth="1" tileheight="1"/>
<layer name="Walls" %[1]s><data encoding="csv">%s</data></layer><objectgroup name="Things">
%s</objectgroup></map>`, size, strings.Join(tiles, ","), objects.String())
}

func (r rink) options() check.Options {
	class := func(name string) []level.Selector { return []level.Selector{{Class: name}} }
	opts := check.Options{
		Edge: check.EdgeWall, Slide: class("ice"), Reach: []string{"chest"},
		Warps:  []check.Warps{{Objects: class("warp"), Place: "to"}},
		Locks:  []check.Locks{{Doors: class("door"), Keys: class("key"), Spent: true}},
		Ledges: []check.Ledges{{Cells: class("ledge"), Direction: level.Down}},
		World:  check.WorldOptions{Start: "rink", Goal: "goal"},
	}
	opts.Path = "rink.tmx"
	if r.wraps {
		opts.Edge = check.EdgeWrap
	}
	if len(r.steps) == 8 {
		opts.Moves = grid.Eight()
	}
	return opts
}

// step returns the cell that one step leads to, if no wall or ledge forbids it.
func (r rink) step(from, step image.Point) (image.Point, bool) {
	to := from.Add(step)
	if r.wraps {
		to = to.Mod(r.bounds)
	}
	return to, to.In(r.bounds) && !r.walls[to] && (from != r.ledge && to != r.ledge || step == image.Pt(0, 1))
}

// stops returns the cells in which a move may end, if their doors let it.
func (r rink) stops(from, step image.Point) []image.Point {
	at, ok := r.step(from, step)
	if !ok {
		return nil
	}
	things := slices.Concat(r.keys, r.doors, []image.Point{r.goal, r.chest, r.warp})
	cameOverEdge := at != from.Add(step)
	for r.ice[at] && !slices.Contains(things, at) && !cameOverEdge {
		next, ok := r.step(at, step)
		if !ok || next != at.Add(step) {
			break
		}
		if slices.Contains(r.doors, next) {
			return []image.Point{at, next}
		}
		at = next
	}
	return []image.Point{at}
}

func (r rink) moves(s skater) (next []skater) {
	count := func(done [2]bool) int { return len(slices.DeleteFunc(done[:], func(is bool) bool { return !is })) }
	for _, step := range r.steps {
		for _, cell := range r.stops(s.at, step) {
			after := s
			after.at = cell
			if door := slices.Index(r.doors, cell); door >= 0 {
				after.opened[door] = true
			}
			if key := slices.Index(r.keys, cell); key >= 0 {
				after.taken[key] = true
			}
			if cell == r.warp {
				after.at = r.landing
			}
			if s.at != r.goal && count(after.opened) <= count(after.taken) {
				next = append(next, after)
			}
		}
	}
	return next
}

// play returns the cells that the player can stop in, and whether they can win and yet lose.
func (r rink) play() (cells map[image.Point]bool, canLose bool) {
	start := skater{at: r.start}
	cells = map[image.Point]bool{}
	before := map[skater][]skater{start: nil}
	var winners []skater
	for queue := []skater{start}; len(queue) > 0; queue = queue[1:] {
		cells[queue[0].at] = true
		if queue[0].at == r.goal {
			winners = append(winners, queue[0])
		}
		for _, next := range r.moves(queue[0]) {
			if _, seen := before[next]; !seen {
				queue = append(queue, next)
			}
			before[next] = append(before[next], queue[0])
		}
	}
	// Going back from the goal removes every state that can win.
	for ; len(winners) > 0; winners = winners[1:] {
		winners = append(winners, before[winners[0]]...)
		delete(before, winners[0])
	}
	return cells, cells[r.goal] && len(before) > 0
}

func TestIceEqualsASearchOfEveryState(t *testing.T) {
	const rinks = 400
	seen := map[string]int{}
	for i := range rinks {
		r := newRink(rand.New(rand.NewPCG(7, uint64(i))))
		cells, canLose := r.play()
		result := read(t, r.tmx(), r.options())
		lost := cellsOf(ofRule(result, "unreachable"))
		for _, target := range []image.Point{r.goal, r.chest} {
			if slices.Contains(lost, target) == cells[target] {
				t.Fatalf("rink %d: %v is reached: want %t in\n%s", i, target, cells[target], r.tmx())
			}
		}
		softlocks := ofRule(result, "softlock")
		if len(softlocks) > 0 != canLose {
			t.Fatalf("rink %d: got %v; want a softlock: %t in\n%s", i, softlocks, canLose, r.tmx())
		}
		for _, f := range softlocks {
			r.verifyRoute(t, f)
		}
		seen[fmt.Sprint("can win: ", cells[r.goal], ", can lose: ", canLose)]++
	}
	for kind, count := range seen {
		if len(seen) < 3 || count < rinks/20 {
			t.Errorf("too few rinks to tell, of the kind %q: %v", kind, seen)
		}
	}
}

// verifyRoute fails unless a finding's route shows every cell that is slid across.
func (r rink) verifyRoute(t *testing.T, f check.Finding) {
	t.Helper()
	for _, leg := range f.AllLegs() {
		for i, cell := range leg.Cells[1:] {
			leadsThere := func(step image.Point) bool {
				to, ok := r.step(leg.Cells[i], step)
				return ok && to == cell
			}
			if !slices.ContainsFunc(r.steps, leadsThere) {
				t.Fatalf("the route %v has no step to %v in\n%s", leg.Cells, cell, r.tmx())
			}
		}
	}
}
