package play

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/check/internal/boxes"
	"github.com/gridkit/gridkit/grid"
)

// cellCost is the work charged for a cell that is not flooded. It is high since
// such a cell takes a few hundred bytes.
const cellCost = 300

// A graph is a game's maps as nodes and the steps between them.
type graph struct {
	game    *Game
	maps    []mapGraph
	nodes   []node
	effects []effect
	// effectIDs finds an effect by its text, so that equal effects have one index.
	effectIDs map[string]int
}

type mapGraph struct {
	Terrain
	plain      *grid.Bits // the open cells that are flooded
	regions    *grid.Regions
	first, end int // its nodes, regions first
	special    map[image.Point]*specialCell
}

// A specialCell is an open cell that is in no region.
type specialCell struct {
	effect
	warps []int // those that it sets off
	// The nodes of a player who stepped onto it, and who was put there. They
	// differ only for a door or a warp.
	entered, landed int
}

// A node is a region, a special cell, or the act of using an optional thing.
type node struct {
	Spot     // its first cell
	isRegion bool
	effect   int // an index into the graph's effects
	edges    []edge
}

// An edge is one step or jump, from the cell exit to the cell entry of another node.
type edge struct {
	to          int
	exit, entry image.Point
	warp        int // the one that makes the jump, or noWarp
}

const noWarp = -1

// An effect is what entering a node needs and does.
type effect struct {
	doors, keys []int
	goal        bool
	deadEnd     bool // a warp that leads nowhere: it is touched, but never stood on
}

func newGraph(game *Game, work *meter) (*graph, error) {
	g := &graph{game: game, maps: make([]mapGraph, game.Maps), effects: []effect{{}}, effectIDs: map[string]int{}}
	for m := range g.maps {
		g.maps[m] = mapGraph{Terrain: game.Movement.Terrain(m), special: map[image.Point]*specialCell{}}
	}
	if err := g.markSpecialCells(work); err != nil {
		return nil, err
	}
	cells := make([][]image.Point, game.Maps)
	for m := range g.maps {
		var err error
		cells[m], err = g.addNodes(m)
		if err != nil {
			return nil, err
		}
	}
	for m := range g.maps {
		g.addSteps(m, cells[m])
	}
	return g, g.addChoices(work)
}

// markSpecialCells finds the cells that cannot be flooded, and what happens on each.
func (g *graph) markSpecialCells(work *meter) error {
	var err error
	mark := func(area Area, change func(*specialCell)) {
		mg := &g.maps[area.Map]
		for cell := range boxes.Cells(mg.Open, area.Cells) {
			err = cmp.Or(err, work.spend(cellCost))
			if err != nil {
				return
			}
			if mg.special[cell] == nil {
				mg.special[cell] = &specialCell{}
			}
			change(mg.special[cell])
		}
	}
	for i, warp := range g.game.Warps {
		if !warp.Optional {
			mark(warp.Area, func(c *specialCell) { c.warps = append(c.warps, i) })
		}
	}
	for i, door := range g.game.Doors {
		mark(door.Area, func(c *specialCell) { c.doors = append(c.doors, i) })
	}
	for i, key := range g.game.Keys {
		for _, area := range key.Areas {
			if !key.Optional {
				mark(Area{key.Map, area}, func(c *specialCell) { c.keys = append(c.keys, i) })
			}
		}
	}
	for _, goal := range g.game.Goals {
		mark(goal, func(c *specialCell) { c.goal = true })
	}
	for m, mg := range g.maps {
		if mg.Irregular == nil {
			continue
		}
		for cell := range mg.Irregular.All() {
			mark(Area{m, grid.CellRect(cell)}, func(*specialCell) {})
		}
	}
	return err
}

// addNodes floods a map, and returns its special cells in reading order.
func (g *graph) addNodes(m int) ([]image.Point, error) {
	mg := &g.maps[m]
	mg.plain = mg.Open.Clone()
	for cell := range mg.special {
		mg.plain.Set(cell, false)
	}
	var err error
	mg.regions, err = grid.FindRegions(mg.plain, grid.RegionOptions{Neighbors: mg.Neighbors, Threads: 1})
	if err != nil {
		return nil, err
	}
	mg.first = len(g.nodes)
	for _, region := range mg.regions.Stats(nil) {
		g.nodes = append(g.nodes, node{Spot: Spot{m, region.First()}, isRegion: true})
	}
	cells := slices.Collect(mg.Open.Minus(mg.plain).All())
	for _, cell := range cells {
		c := mg.special[cell]
		leadsOn := func(warp int) bool { return len(g.game.Warps[warp].Landings(cell)) > 0 }
		c.deadEnd = len(c.warps) > 0 && !c.goal && !slices.ContainsFunc(c.warps, leadsOn)
		c.entered = g.addNode(Spot{m, cell}, c.effect)
		c.landed = c.entered
		if len(c.warps)+len(c.doors) > 0 {
			c.landed = g.addNode(Spot{m, cell}, effect{keys: c.keys, goal: c.goal})
		}
	}
	mg.end = len(g.nodes)
	return cells, nil
}

func (g *graph) addNode(spot Spot, e effect) int {
	id := 0
	if len(e.doors)+len(e.keys) > 0 || e.goal || e.deadEnd {
		text := fmt.Sprint(e)
		id = g.effectIDs[text]
		if id == 0 {
			id = len(g.effects)
			g.effectIDs[text] = id
			g.effects = append(g.effects, e)
		}
	}
	g.nodes = append(g.nodes, node{Spot: spot, effect: id})
	return len(g.nodes) - 1
}

// nodeAt returns the node of a player who stepped onto an open cell.
func (g *graph) nodeAt(spot Spot) int {
	mg := &g.maps[spot.Map]
	if mg.plain.At(spot.Cell) {
		return mg.first + mg.regions.Index(spot.Cell)
	}
	return mg.special[spot.Cell].entered
}

// landingAt returns the node of a player who was put on an open cell.
func (g *graph) landingAt(spot Spot) int {
	if c := g.maps[spot.Map].special[spot.Cell]; c != nil {
		return c.landed
	}
	return g.nodeAt(spot)
}

// standingAt returns the nodes from which a player on an open cell can act.
func (g *graph) standingAt(spot Spot) []int {
	switch c := g.maps[spot.Map].special[spot.Cell]; {
	case c == nil:
		return []int{g.nodeAt(spot)}
	case c.goal:
		return nil
	case c.entered == c.landed || len(c.warps) > 0:
		return []int{c.landed}
	default:
		return []int{c.landed, c.entered}
	}
}

func (g *graph) connect(from int, e edge) {
	if from != e.to {
		g.nodes[from].edges = append(g.nodes[from].edges, e)
	}
}

// addSteps adds the steps from a map's special cells and from those beside them.
// No other cell has a step that leaves its region.
func (g *graph) addSteps(m int, special []image.Point) {
	if len(special) == 0 {
		return
	}
	mg := &g.maps[m]
	fringe := mg.Open.Blank()
	for _, cell := range special {
		fringe.Fill(grid.CellRect(cell).Inset(-1), true)
		if c := mg.special[cell]; !c.goal {
			for _, warp := range c.warps {
				g.addJumps(c.entered, warp, cell)
			}
		}
	}
	var steps []Spot
	fringe.Keep(mg.Open)
	for cell := range fringe.All() {
		steps = g.game.Movement.Steps(steps[:0], Spot{m, cell})
		for _, from := range g.standingAt(Spot{m, cell}) {
			for _, step := range steps {
				g.connect(from, edge{to: g.nodeAfter(from, step), exit: cell, entry: step.Cell, warp: noWarp})
			}
		}
	}
}

// nodeAfter returns the node that a step from another leads to.
func (g *graph) nodeAfter(from int, step Spot) int {
	mg := &g.maps[step.Map]
	if origin := g.nodes[from]; mg.HasBody && origin.Map == step.Map {
		here, there := mg.special[origin.Cell], mg.special[step.Cell]
		if here != nil && there != nil && from == here.landed && isSubset(there.warps, here.warps) && isSubset(there.doors, here.doors) {
			return there.landed
		}
	}
	return g.nodeAt(step)
}

func isSubset(some, all []int) bool {
	return !slices.ContainsFunc(some, func(i int) bool { return !slices.Contains(all, i) })
}

func (g *graph) addJumps(from, warp int, exit image.Point) {
	for _, landing := range g.game.Warps[warp].Landings(exit) {
		g.connect(from, edge{to: g.landingAt(landing), exit: exit, entry: landing.Cell, warp: warp})
	}
}

// addChoices adds the optional warps and keys. They part no region, since the
// player can walk across them.
func (g *graph) addChoices(work *meter) error {
	for i, warp := range g.game.Warps {
		if !warp.Optional {
			continue
		}
		err := g.eachStandingPlace(warp.Area, work, func(from int, spot Spot) {
			if len(warp.Doors) > 0 && len(warp.Landings(spot.Cell)) > 0 {
				from = g.addAction(from, spot, effect{doors: warp.Doors})
			}
			g.addJumps(from, i, spot.Cell)
		})
		if err != nil {
			return err
		}
	}
	for i, key := range g.game.Keys {
		if !key.Optional {
			continue
		}
		for _, area := range key.Areas {
			err := g.eachStandingPlace(Area{key.Map, area}, work, func(from int, spot Spot) {
				action := g.addAction(from, spot, effect{keys: []int{i}})
				g.connect(action, edge{to: from, exit: spot.Cell, entry: spot.Cell, warp: noWarp})
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// addAction adds a node for something that the player does without moving.
func (g *graph) addAction(from int, spot Spot, e effect) int {
	action := g.addNode(spot, e)
	g.connect(from, edge{to: action, exit: spot.Cell, entry: spot.Cell, warp: noWarp})
	return action
}

// eachStandingPlace visits the places in an area where the player can stand. If the area
// is a whole map, one cell stands for each region.
func (g *graph) eachStandingPlace(area Area, work *meter, visit func(node int, spot Spot)) error {
	mg := &g.maps[area.Map]
	cells := boxes.Cells(mg.Open, area.Cells)
	if mg.Open.Bounds().In(area.Cells) {
		firsts := mg.Open.Blank()
		for _, n := range g.nodes[mg.first:mg.end] {
			firsts.Set(n.Cell, true)
		}
		cells = firsts.All()
	}
	for cell := range cells {
		if err := work.spend(cellCost / 4); err != nil {
			return err
		}
		spot := Spot{area.Map, cell}
		for _, n := range g.standingAt(spot) {
			visit(n, spot)
		}
	}
	return nil
}
