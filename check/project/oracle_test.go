package project_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
)

// A toy is a small random game. It is played here cell by cell and state by
// state, straight from the manual, with no code of the package.
type toy struct {
	size    image.Point
	maps    int
	walls   map[place]bool
	warps   map[place]place
	choices map[place]place // warps that the player may pass over
	ledges  map[place]image.Point
	shut    map[place]image.Point // a cell that is entered only by this step
	keys    []token
	doors   []token

	start, goal, chest, gate place
	anyStart                 bool // every landing is a start too
	diagonal, wrap           bool
	spent, buttons           bool
}

type place struct {
	m int
	image.Point
}

func (p place) String() string { return fmt.Sprintf("m%d:%d,%d", p.m, p.X, p.Y) }

type token struct {
	place
	color int
}

type toyState struct {
	place
	taken, opened uint16
}

var compass = map[image.Point]string{{0, -1}: "up", {0, 1}: "down", {-1, 0}: "left", {1, 0}: "right"}

func newToy(random *rand.Rand) *toy {
	chance := func(n int) bool { return random.IntN(n) == 0 }
	g := &toy{
		size: []image.Point{{7, 2}, {4, 4}, {10, 1}, {5, 3}}[random.IntN(4)], maps: 1 + random.IntN(3),
		walls: map[place]bool{}, warps: map[place]place{}, choices: map[place]place{},
		ledges: map[place]image.Point{}, shut: map[place]image.Point{},
		anyStart: chance(8), diagonal: chance(6), wrap: chance(8), spent: chance(2), buttons: chance(8),
	}
	var floor []place
	for i := range g.maps * g.size.X * g.size.Y {
		p := place{i / (g.size.X * g.size.Y), image.Pt(i%g.size.X, i/g.size.X%g.size.Y)}
		if i >= 4 && g.size.Y > 1 && chance(5) {
			g.walls[p] = true
		} else {
			floor = append(floor, p)
		}
	}
	anywhere := func() place { return floor[random.IntN(len(floor))] }
	someStep := func() image.Point { return []image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}[random.IntN(4)] }
	g.start, g.goal, g.chest, g.gate = anywhere(), anywhere(), anywhere(), anywhere()
	for range g.maps - 1 + random.IntN(2*g.maps) {
		from, to := anywhere(), anywhere()
		if _, taken := g.choices[from]; chance(5) {
			g.choices[from] = to
			delete(g.warps, from)
		} else if !taken {
			g.warps[from] = to
		}
		if _, taken := g.choices[to]; !taken && chance(2) {
			g.warps[to] = from
		}
	}
	for range random.IntN(3) {
		g.ledges[anywhere()] = someStep()
	}
	if !g.diagonal && chance(4) {
		g.shut[anywhere()] = someStep()
	}
	colors := 1 + random.IntN(3)
	for range 1 + random.IntN(5) {
		g.keys = append(g.keys, token{anywhere(), random.IntN(colors)})
	}
	for range 1 + random.IntN(5) {
		g.doors = append(g.doors, token{anywhere(), random.IntN(colors)})
	}
	return g
}

func (g *toy) files() files {
	objects := make([][]string, g.maps)
	add := func(p place, attributes ...string) {
		objects[p.m] = append(objects[p.m], object(p.X, p.Y, attributes...))
	}
	config := fmt.Sprintf("reach = ['chest']\ngate = ['gate:chest']\nenter = 'from'\nedge = '%s'\nmoves = %d\n[world]\ngoal = 'goal'\n",
		map[bool]string{false: "wall", true: "wrap"}[g.wrap], map[bool]int{false: 4, true: 8}[g.diagonal])
	if !g.anyStart {
		config += fmt.Sprintf("start = 'm%d'\n", g.start.m)
	}
	config += fmt.Sprintf("[[locks]]\ndoors = 'class:door'\nkeys = 'class:key'\nmatch = 'color'\nspent = %t\nbump = %t\n", g.spent, g.buttons)
	for trigger, warps := range map[string]map[place]place{"step": g.warps, "action": g.choices} {
		for from, to := range warps {
			add(from, "class="+trigger, fmt.Sprint("to=m", to.m), fmt.Sprint("x=", to.X), fmt.Sprint("y=", to.Y))
		}
		if len(warps) > 0 {
			config += fmt.Sprintf("[[warps]]\nobjects = 'class:%s'\nmap = 'to'\nx = 'x'\ny = 'y'\ntrigger = '%[1]s'\n", trigger)
		}
	}
	for p, step := range g.ledges {
		add(p, "class="+compass[step])
		config += fmt.Sprintf("[[ledges]]\ncells = 'class:%s'\ndirection = '%[1]s'\n", compass[step])
	}
	for p, step := range g.shut {
		add(p, "from="+compass[step.Mul(-1)])
	}
	for class, tokens := range map[string][]token{"key": g.keys, "door": g.doors} {
		for i, t := range tokens {
			add(t.place, "class="+class, fmt.Sprint("name=", class, i), fmt.Sprint("color=c", t.color))
		}
	}
	for name, p := range map[string]place{"spawn": g.start, "goal": g.goal, "chest": g.chest, "gate": g.gate} {
		add(p, "name="+name)
	}
	texts := files{"gridkit.toml": config}
	for m := range g.maps {
		var rows strings.Builder
		for y := range g.size.Y {
			for x := range g.size.X {
				rows.WriteString(map[bool]string{true: "#", false: "."}[g.walls[place{m, image.Pt(x, y)}]])
			}
			rows.WriteString(" ")
		}
		slices.Sort(objects[m])
		texts[fmt.Sprintf("m%d.tmx", m)] = tmx(rows.String(), objects[m]...)
	}
	return texts
}

func (g *toy) steps() []image.Point {
	steps := []image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}
	if g.diagonal {
		steps = append(steps, image.Pt(1, 1), image.Pt(1, -1), image.Pt(-1, 1), image.Pt(-1, -1))
	}
	return steps
}

// put returns the state of a player who is set down on a cell.
func (g *toy) put(s toyState, p place) toyState {
	s.place = p
	for i, key := range g.keys {
		if key.place == p && !g.buttons {
			s.taken |= 1 << i
		}
	}
	return s
}

func (g *toy) starts(gated bool) []toyState {
	starts := []toyState{g.put(toyState{}, g.start)}
	for _, warps := range []map[place]place{g.warps, g.choices} {
		for _, to := range warps {
			if g.anyStart && !g.isGate(to, gated) {
				starts = append(starts, g.put(toyState{}, to))
			}
		}
	}
	return starts
}

func (g *toy) isGate(p place, gated bool) bool { return gated && p == g.gate && p != g.start }

func (g *toy) beyond(p place, step image.Point) place {
	p.Point = p.Add(step)
	if g.wrap {
		p.Point = p.Mod(image.Rectangle{Max: g.size})
	}
	return p
}

// step returns the state just after a step, before any warp fires.
func (g *toy) step(s toyState, step image.Point, gated bool) (toyState, bool) {
	to := g.beyond(s.place, step)
	if !to.In(image.Rectangle{Max: g.size}) || g.walls[to] || g.isGate(to, gated) || s.place == g.goal || to == s.place {
		return s, false
	}
	for _, p := range []place{s.place, to} {
		if only, isLedge := g.ledges[p]; isLedge && only != step {
			return s, false
		}
	}
	if only, isShut := g.shut[to]; isShut && only != step {
		return s, false
	}
	for i, door := range g.doors {
		if door.place != to || s.opened&(1<<i) != 0 {
			continue
		}
		if g.held(s, door.color) < 1 {
			return s, false
		}
		s.opened |= 1 << i
	}
	return g.put(s, to), true
}

func (g *toy) held(s toyState, color int) (count int) {
	for i, key := range g.keys {
		if key.color == color && s.taken&(1<<i) != 0 {
			count++
		}
	}
	for i, door := range g.doors {
		if g.spent && door.color == color && s.opened&(1<<i) != 0 {
			count--
		}
	}
	return count
}

// presses returns the states after pressing each button that is at hand.
func (g *toy) presses(s toyState) (next []toyState) {
	for i, key := range g.keys {
		leadsToIt := func(step image.Point) bool { return g.beyond(s.place, step) == key.place }
		if g.buttons && s.place != g.goal && (key.place == s.place || slices.ContainsFunc(g.steps(), leadsToIt)) {
			next = append(next, toyState{s.place, s.taken | 1<<i, s.opened})
		}
	}
	return next
}

// next returns the states that one move leads to, and notes the cells on the way.
func (g *toy) next(s toyState, gated bool, touched map[place]bool) []toyState {
	next := g.presses(s)
	for _, step := range g.steps() {
		after, ok := g.step(s, step, gated)
		if !ok {
			continue
		}
		touched[after.place] = true
		if to, isWarp := g.warps[after.place]; !isWarp || after.place == g.goal {
			next = append(next, after)
		} else if !g.isGate(to, gated) {
			next = append(next, g.put(after, to))
		}
	}
	if to, isWarp := g.choices[s.place]; isWarp && s.place != g.goal && !g.isGate(to, gated) {
		next = append(next, g.put(s, to))
	}
	return next
}

// explore returns every state that follows from some, with those that lead to each.
func (g *toy) explore(from []toyState, gated bool) (before map[toyState][]toyState, touched map[place]bool) {
	before, touched = map[toyState][]toyState{}, map[place]bool{}
	for _, s := range from {
		before[s] = nil
	}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		touched[queue[0].place] = true
		for _, next := range g.next(queue[0], gated, touched) {
			if _, seen := before[next]; !seen {
				queue = append(queue, next)
			}
			before[next] = append(before[next], queue[0])
		}
	}
	return before, touched
}

// winners returns the states from which the goal can be reached.
func (g *toy) winners(before map[toyState][]toyState) map[toyState]bool {
	wins := map[toyState]bool{}
	var queue []toyState
	for s := range before {
		if s.place == g.goal {
			queue = append(queue, s)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		if !wins[queue[0]] {
			wins[queue[0]] = true
			queue = append(queue, before[queue[0]]...)
		}
	}
	return wins
}
