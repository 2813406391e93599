package cli

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/baseline"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/cmd/internal/scene"
)

// What the picture of a check can show.
const (
	worldView    = "world"    // maps as boxes, and the warps between them
	mapsView     = "maps"     // the cells of each map
	softlockView = "softlock" // the route of the first softlock
)

// A checkPicture gathers what --picture may draw, as the files go by.
type checkPicture struct {
	con        *console
	path, view string

	maps, softlock []*draw.Scene
	levels         int
	worlds         []*check.World
}

func (p *checkPicture) add(file project.File) {
	if p.path == "" {
		return
	}
	p.con.protect(file.Path, file.Config, filepath.Join(filepath.Dir(file.Config), baseline.FileName))
	p.con.protect(file.Refers...)
	if file.Result == nil {
		return
	}
	p.levels += len(file.Result.Levels)
	if len(p.maps) <= draw.MaxScenes && p.view != worldView && p.view != softlockView {
		p.maps = append(p.maps, scene.Levels(file.Path, file.Result)...)
	}
	if p.view == worldView && !slices.Contains(p.worlds, file.Result.World) {
		p.worlds = append(p.worlds, file.Result.World)
	}
	for _, f := range file.Result.Findings {
		if f.Rule == "softlock" && p.softlock == nil {
			p.softlock = scene.Story(f)
		}
	}
}

func (p *checkPicture) save(summary *app.CheckSummary) error {
	if p.path == "" || summary.Checked+summary.Failed == 0 {
		return nil
	}
	scenes, err := p.scenes(summary)
	if err != nil {
		return err
	}
	switch {
	case len(scenes) > 0:
		return p.con.savePicture(p.path, scenes...)
	case p.view == softlockView:
		p.con.warn("there is no softlock to draw in %s", p.path)
	default:
		p.con.warn("there is no map to draw in %s", p.path)
	}
	return nil
}

// scenes returns the view that was asked for. By default that is a softlock if
// there is one, the world if several maps have warps, and otherwise the maps.
func (p *checkPicture) scenes(summary *app.CheckSummary) ([]*draw.Scene, error) {
	hasWarps := slices.ContainsFunc(summary.Worlds, func(world *check.World) bool {
		return slices.ContainsFunc(world.Links, func(link *check.Link) bool { return !link.Seam })
	})
	switch {
	case p.view == softlockView || p.view == "" && p.softlock != nil:
		return p.softlock, nil
	case p.view == "" && hasWarps && p.levels > 1:
		p.worlds = summary.Worlds
	case p.view != worldView:
		return p.maps, nil
	}
	maps := 0
	for _, world := range p.worlds {
		maps += len(world.Maps)
	}
	if maps > scene.MaxWorldMaps {
		return nil, fmt.Errorf("a picture of the world holds at most %d maps, not %d", scene.MaxWorldMaps, maps)
	}
	if maps == 0 {
		return nil, nil
	}
	return []*draw.Scene{scene.World(p.worlds...)}, nil
}
