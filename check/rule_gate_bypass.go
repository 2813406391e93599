package check

import (
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/check/internal/boxes"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
)

func findGateBypasses(p *pass) error {
	if !p.isJudged() {
		return nil
	}
	for _, gate := range p.opts.Gates {
		if err := p.findBypassesOf(gate); err != nil {
			return err
		}
	}
	return nil
}

func (p *pass) findBypassesOf(gate Gate) error {
	goals := findAll(p.Level, gate.Goal)
	if len(goals) == 0 {
		return nil
	}
	round, err := p.game.walk(p.ctx, variant{gate: gate.Gate})
	if err != nil {
		return err
	}
	var findings []Finding
	var areas []image.Rectangle
	for _, goal := range goals {
		switch {
		case !round.reaches(mapMarker{p.Map, goal}):
		case len(findings) == p.wanted():
			p.omit(1)
		default:
			f := p.findingAt(goal, gate.Gate)
			f.Message = fmt.Sprintf("the player can reach %s without passing %q", p.nameMarker(goal), gate.Gate)
			position, _ := boxes.Pick(round.reached(p.Map), p.touching(goal))
			f.Cell = &position
			findings = append(findings, f)
			areas = append(areas, p.touching(goal))
		}
	}
	if len(findings) == 0 {
		return nil
	}
	if p.game.hasRoutes(p.Map) {
		if err := p.routeToAreas(round, findings, areas); err != nil {
			return err
		}
	}
	advice := p.adviseOnGate(gate, round)
	for _, f := range findings {
		f.Cell = new(p.cellOf(*f.Cell))
		f.Message += byWayOf(f.MapsPassed())
		f.Help = advice
		p.report(f)
	}
	return nil
}

func (p *pass) adviseOnGate(gate Gate, round *walk) help.Message {
	switch {
	case !round.hasGate:
		return help.Textf("this level has no %q: add one", gate.Gate)
	case p.game.first == nil && len(p.game.warps) > 0:
		return help.Textf("close the way round; or, since every landing counts as a start, say in the [world] table where the game begins")
	}
	return help.Textf("close the way round, or move %q to where every route passes", gate.Gate)
}

// byWayOf ends a message with the maps that a route passes, if any.
func byWayOf(names []string) string {
	const most = 8
	if len(names) == 0 {
		return ""
	}
	if extra := len(names) - most; extra > 1 {
		names = slices.Replace(names, most/2, most/2+extra, fmt.Sprintf("%d more maps", extra))
	}
	return ", by way of " + textio.List(names, "and")
}
