package api

import (
	"cmp"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/level"
)

// An atlas is a project's maps, with the findings in them and the warps between
// them. These name a map by its index, and a cell as the map's editor does.
type atlas struct {
	Maps     []*atlasMap    `json:"maps"`
	Findings []atlasFinding `json:"findings"`
	Warps    []atlasWarp    `json:"warps"`

	indexOf    map[*level.Level]int
	routeCells int
}

type atlasMap struct {
	Path   string       `json:"path"`
	Name   string       `json:"name"`
	Format level.Format `json:"format"`
	Width  int          `json:"width"`
	Height int          `json:"height"`
	Walls  int          `json:"walls"`
	*drawing
	// Slot is its place in a table in which linked maps lie close together.
	Slot *wire.Cell `json:"slot,omitempty"`
}

type atlasFinding struct {
	Rule        string      `json:"rule"`
	Severity    string      `json:"severity"`
	Message     string      `json:"message"`
	Help        Phrase      `json:"help,omitempty"`
	Fingerprint string      `json:"fingerprint"`
	Map         int         `json:"map"`
	Line        int         `json:"line,omitempty"`
	Column      int         `json:"column,omitempty"`
	Excerpt     string      `json:"excerpt,omitempty"` // the line, for a finding with no cell
	Cell        *wire.Cell  `json:"cell,omitempty"`
	Legs        []atlasLeg  `json:"legs"`
	Story       []atlasStep `json:"story"`
}

type atlasLeg struct {
	Map   int         `json:"map"`
	Cells []wire.Cell `json:"cells"`
}

// An atlasStep happens at Legs[Leg].Cells[Index].
type atlasStep struct {
	Text  string    `json:"text"`
	Map   int       `json:"map"`
	Cell  wire.Cell `json:"cell"`
	Leg   int       `json:"leg"`
	Index int       `json:"index"`
}

type atlasWarp struct {
	box
	From    int        `json:"from"`
	To      *int       `json:"to"` // null if it leads to no map of the project
	Name    string     `json:"name"`
	Target  string     `json:"target"` // as it is written
	Landing *wire.Cell `json:"landing,omitempty"`
	Fault   string     `json:"fault,omitempty"`
	Seam    bool       `json:"seam,omitempty"` // the maps touch, and the player walks across
}

var warpFaults = map[check.LinkState]string{
	check.LinkMalformed: "Its target cannot be read.",
	check.LinkNoMap:     "There is no such map.",
	check.LinkNoPlace:   "That map has no such place.",
	check.LinkOffMap:    "It lands off the map.",
	check.LinkInWall:    "It lands in a wall.",
}

func newAtlas(files *folder, outcomes []project.File, worlds []*check.World) (atlas, error) {
	a := atlas{Maps: []*atlasMap{}, Findings: []atlasFinding{}, Warps: []atlasWarp{}, indexOf: map[*level.Level]int{}}
	var findings []check.Finding
	cells := 0
	for _, file := range outcomes {
		if file.Result == nil {
			continue
		}
		for _, verdict := range file.Result.Levels {
			cells += verdict.Level.Size().X * verdict.Level.Size().Y
		}
		if cells > maxProjectCells {
			return a, tooLarge("the project's maps have over %d cells, which is too many to draw: use the command line", maxProjectCells)
		}
		a.addMaps(files, file)
		findings = append(findings, file.Result.Findings...)
	}
	for _, finding := range findings[:min(len(findings), maxProjectFindings)] {
		a.addFinding(finding)
	}
	for _, world := range worlds {
		for _, link := range world.Links {
			a.addWarp(link)
		}
	}
	a.layOut()
	return a, nil
}

func (a *atlas) addMaps(files *folder, file project.File) {
	findingsOf := file.Result.FindingsByLevel()
	name := nameInFolder(file.Path)
	lines := newTextLines(upload{Base64: files.files[name].Data})
	for i, verdict := range file.Result.Levels {
		lv := verdict.Level
		m := &atlasMap{Path: name, Name: lv.Name, Format: lv.Format, Width: lv.Size().X, Height: lv.Size().Y}
		m.drawing = newDrawing(verdict, i, findingsOf[lv], lines)
		if lv.Walls != nil {
			m.Walls = lv.Walls.Count()
		}
		a.indexOf[lv] = len(a.Maps)
		a.Maps = append(a.Maps, m)
	}
}

// mapOf returns -1 for a map that was read only because a warp leads to it.
func (a *atlas) mapOf(lv *level.Level) int {
	if index, isListed := a.indexOf[lv]; isListed {
		return index
	}
	return -1
}

func (a *atlas) addFinding(f check.Finding) {
	finding := atlasFinding{
		Rule: f.Rule, Severity: f.Severity.String(), Message: f.Message, Help: phraseOf(f.Help), Fingerprint: f.Fingerprint,
		Map: a.mapOf(f.Level), Line: f.Place.Line, Column: f.Place.Column, Excerpt: f.Line,
		Legs: []atlasLeg{}, Story: []atlasStep{},
	}
	if f.Cell != nil {
		finding.Cell = new(wire.EditorCell(f.Level, *f.Cell))
	}
	for _, step := range f.Story {
		lv := step.Map.Level
		finding.Story = append(finding.Story, atlasStep{Text: step.Text, Map: a.mapOf(lv), Cell: wire.EditorCell(lv, step.Cell), Leg: step.Leg, Index: step.Index})
	}
	if a.routeCells < maxRouteCells || len(f.Story) > 0 {
		for _, leg := range f.AllLegs() {
			lv := leg.Map.Level
			finding.Legs = append(finding.Legs, atlasLeg{Map: a.mapOf(lv), Cells: wire.EditorCells(lv, leg.Cells)})
			a.routeCells += len(leg.Cells)
		}
	}
	a.Findings = append(a.Findings, finding)
}

func (a *atlas) addWarp(link *check.Link) {
	from := link.From.Level
	warp := atlasWarp{
		box: newBox(link.Object.Cells.Add(from.Origin)), From: a.mapOf(from), Name: link.Object.Name,
		Target: link.Target, Fault: warpFaults[link.State], Seam: link.Seam,
	}
	if link.To != nil && a.mapOf(link.To.Level) >= 0 {
		warp.To = new(a.mapOf(link.To.Level))
		warp.Target = cmp.Or(warp.Target, link.To.Name)
		if len(link.Landings) > 0 {
			warp.Landing = new(wire.EditorCell(link.To.Level, link.Landings[len(link.Landings)/2]))
		}
	}
	if warp.From >= 0 {
		a.Warps = append(a.Warps, warp)
	}
}

// layOut gives the maps their slots, if any are linked.
func (a *atlas) layOut() {
	neighbors := make([][]int, len(a.Maps))
	linked := map[[2]int]bool{}
	for _, warp := range a.Warps {
		if warp.To == nil || *warp.To == warp.From {
			continue
		}
		pair := [2]int{min(warp.From, *warp.To), max(warp.From, *warp.To)}
		if !linked[pair] {
			linked[pair] = true
			neighbors[pair[0]] = append(neighbors[pair[0]], pair[1])
			neighbors[pair[1]] = append(neighbors[pair[1]], pair[0])
		}
	}
	if len(linked) == 0 {
		return
	}
	for i, slot := range scene.LayOut(neighbors) {
		a.Maps[i].Slot = new(wire.NewCell(slot))
	}
}
