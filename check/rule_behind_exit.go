package check

import (
	"fmt"
	"image"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/lists"
)

const exitName = "exit"

func findBehindExit(p *pass) error {
	if p.Level.Collectibles == nil || !p.isJudged() || len(findMarkers(p.Level, exitName)) == 0 || p.allInReach() {
		return nil
	}
	through, err := p.game.walk(p.ctx, playing)
	if err != nil {
		return err
	}
	round, err := p.game.walk(p.ctx, variant{gate: exitName})
	if err != nil || round.Stopped {
		return err
	}
	behind := p.Level.Collectibles.Intersect(through.reached(p.Map))
	behind.Remove(round.reached(p.Map))
	findings := p.eachCell(behind)
	areas := lists.Map(findings, func(f Finding) image.Rectangle { return f.Bounds })
	err = p.routeToAreas(through, findings, areas)
	for _, f := range findings {
		f.Message = fmt.Sprintf("%s can be reached only through the exit", p.nameCell("collectible", *f.Cell))
		f.Help = help.Textf("open another way to it, unless your player can walk across the closed exit")
		p.report(f)
	}
	return err
}
