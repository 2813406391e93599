package scene

import (
	"fmt"
	"image"
	"path"
	"path/filepath"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/internal/textio"
)

// The measures of a world's picture, in pixels.
const (
	nodeHeight   = 34
	nodeTextSize = 12
	maxNodeWidth = 104
	slotGap      = 30
)

// MaxWorldMaps is the most maps that a picture of worlds holds.
const MaxWorldMaps = 2000

var (
	mapFill    = draw.Mix(draw.Sky, draw.Paper, 0.75)
	brokenFill = draw.Mix(draw.Vermilion, draw.Paper, 0.7)
)

// A worldGraph has a node for each map and for each target that is no map, and
// one edge for all the links from one node to another.
type worldGraph struct {
	nodes []worldNode
	edges []worldEdge
	size  image.Point // of a node
}

type worldNode struct {
	name   string
	key    draw.Key // its fill, and what that means
	center draw.Vector
}

type worldEdge struct {
	from, to int
	broken   int // how many of its links are
	seam     bool
	twoWay   bool
}

var (
	mapKey     = draw.Key{Label: "map", Color: mapFill}
	faultyKey  = draw.Key{Label: "has a broken warp", Color: brokenFill}
	missingKey = draw.Key{Label: "no such map", Color: draw.Vermilion}
	screenKey  = draw.Key{Label: "screen, or unread", Color: draw.Floor}
	warpKey    = draw.Key{Label: "warps", Symbol: draw.Line, Color: draw.Gray}
	seamKey    = draw.Key{Label: "maps that touch", Symbol: draw.Line, Color: draw.Green}
	brokenKey  = draw.Key{Label: "broken warp", Symbol: draw.Cross, Color: draw.Vermilion}
)

// World returns a picture of the maps of some worlds and the warps between them,
// with the broken ones marked. A line has an arrow if no warp leads back.
func World(worlds ...*check.World) *draw.Scene {
	g := &worldGraph{}
	maps, warps, broken := 0, 0, 0
	for _, world := range worlds {
		g.add(world)
		maps += len(world.Maps)
		for _, link := range world.Links {
			if !link.Seam {
				warps++
			}
			if link.State.Broken() {
				broken++
			}
		}
	}
	scene := &draw.Scene{
		Title:  fmt.Sprintf("%s, %s, %d broken", textio.Count(maps, "map"), textio.Count(warps, "warp"), broken),
		Figure: &draw.Figure{Size: g.place(), Paint: g.paint},
	}
	for _, node := range g.nodes {
		scene.Legend = append(scene.Legend, node.key)
	}
	for _, edge := range g.edges {
		scene.Legend = append(scene.Legend, edge.key())
	}
	return scene
}

// labelsOf returns the maps' names. One that several have gets its folder too.
func labelsOf(maps []*check.Map) []string {
	uses := map[string]int{}
	for _, m := range maps {
		uses[m.Name]++
	}
	labels := make([]string, len(maps))
	for i, m := range maps {
		labels[i] = m.Name
		if uses[m.Name] > 1 {
			labels[i] = path.Join(filepath.Base(filepath.Dir(m.Path)), m.Name)
		}
	}
	return labels
}

func (g *worldGraph) add(world *check.World) {
	nodeOf := map[*check.Map]int{}
	for i, label := range labelsOf(world.Maps) {
		nodeOf[world.Maps[i]] = len(g.nodes)
		g.nodes = append(g.nodes, worldNode{name: label, key: mapKey})
	}
	absent := map[string]int{}
	target := func(link *check.Link) int {
		if link.To != nil {
			return nodeOf[link.To]
		}
		if link.State == check.LinkMalformed {
			return nodeOf[link.From]
		}
		if _, ok := absent[link.Target]; !ok {
			absent[link.Target] = len(g.nodes)
			node := worldNode{name: link.Target, key: screenKey}
			if link.State.Broken() {
				node.key = missingKey
			}
			g.nodes = append(g.nodes, node)
		}
		return absent[link.Target]
	}

	edgeOf := map[[2]int]int{}
	for _, link := range world.Links {
		from, to := nodeOf[link.From], target(link)
		if _, ok := edgeOf[[2]int{from, to}]; !ok {
			edgeOf[[2]int{from, to}] = len(g.edges)
			g.edges = append(g.edges, worldEdge{from: from, to: to, seam: true})
		}
		edge := &g.edges[edgeOf[[2]int{from, to}]]
		edge.seam = edge.seam && link.Seam
		if link.State.Broken() {
			edge.broken++
			g.nodes[from].key = faultyKey
		}
	}
	for ends, i := range edgeOf {
		_, g.edges[i].twoWay = edgeOf[[2]int{ends[1], ends[0]}]
	}
}
