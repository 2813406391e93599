// Package infer drafts a game's gridkit.toml from its maps.
//
// It knows no game. Names suggest what a layer or a field is for, and the maps
// decide: a field whose values keep naming other maps is a warp's target, and the
// right reading of the walls and the landings is the one under which the player
// is nearly always put on open ground.
//
// [Propose] leaves out the files that are no part of the game (files.go), and
// lists what stands on the other maps (game.go). It finds the fields that name a
// map (mention.go), scores them as warps (encoding.go), and reads where those land
// (landing.go, arrival.go). The landings and the starts then test the walls
// (walls.go). Each decision is a [Choice]; a dry run of the draft makes the last.
package infer

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level/formats"
)

// The tables of a configuration.
const (
	worldTable  = "[world]"
	warpsTable  = "[[warps]]"
	locksTable  = "[[locks]]"
	ledgesTable = "[[ledges]]"
)

// The topics that later choices look for.
const (
	excludeTopic = "Files"
	wallsTopic   = "Walls"
	viewTopic    = "View"
)

// maxCandidates bounds how many readings of one sort are tried against the maps,
// so that time grows only with the project. The commonest are taken.
const maxCandidates = 48

// ErrNoMaps reports a folder in which there is nothing to check.
var ErrNoMaps = errors.New("found no level file here")

// Propose drafts the configuration of the project in a folder. A nil fsys means
// the disk. It writes nothing, and pays no heed to a configuration that exists.
func Propose(ctx context.Context, fsys fs.FS, folder string) (*Draft, error) {
	folder = filepath.Clean(folder)
	info, err := fs.Stat(cmp.Or(fsys, formats.Disk), filepath.ToSlash(folder))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, textio.InFile(folder, errors.New("there is no such folder"))
	case err == nil && !info.IsDir():
		return nil, textio.InFile(folder, errors.New("this is a file: name the folder that holds the game's maps"))
	}
	files, err := project.Load(ctx, []string{folder}, project.Options{FS: fsys, NoConfig: true})
	if err != nil {
		return nil, err
	}
	d := &Draft{}
	drawn := d.sortFiles(folder, files)
	g := newGame(folder, drawn)
	d.Maps = len(g.maps)
	if d.Maps > 0 {
		d.Choices = append(d.Choices, g.choose()...)
	}
	if err := d.finish(ctx, fsys, folder); err != nil {
		return nil, err
	}
	return d, nil
}

// choose makes every choice but that of the edge, which takes a check.
func (g *game) choose() []Choice {
	warps, doubted := g.findWarps()
	starts := g.startCandidates(warps)
	candidates := g.wallCandidates()

	// Walls are judged by the landings and the landings by the walls. So the
	// walls with the strongest names come first, and say which way is up.
	g.chooseWalls(candidates, nil)
	body := g.chooseBody()
	if body != nil {
		g.chooseWalls(candidates, nil)
	}
	var standing []spot
	isWarp := set[*thing]{}
	for _, e := range warps {
		e.landing.orient(e.mentions)
		if !e.landing.atWarps { // a door may be drawn on its wall
			standing = append(standing, e.landing.spots...)
		}
		isWarp.add(thingsIn(e.mentions)...)
	}
	if len(starts) > 0 {
		standing = append(standing, starts[0].spots...)
	}
	choices := []Choice{g.chooseWalls(candidates, standing)}

	view, sideOn := g.chooseView(isWarp)
	if view.Topic != "" {
		choices = append(choices, view)
	}
	choices = append(choices, body...)
	links := g.chooseWarps(warps, doubted, isWarp)
	start, started := g.chooseStarts(starts, len(warps) > 0)
	choices = slices.Concat(choices, []Choice{start}, links, g.chooseLocks(isWarp))
	if !sideOn {
		choices = slices.Concat(choices, g.chooseSides(), g.chooseLedges())
	}
	canTrap := slices.ContainsFunc(choices, func(c Choice) bool {
		return (c.table == locksTable || c.table == ledgesTable) && c.settings != nil
	})
	world := g.chooseSeams(warps)
	if canTrap && !sideOn && len(started) > 0 {
		g.offerQuest(&world, started)
	}
	if world.Reason != "" {
		choices = append(choices, world)
	}
	return choices
}

// isDrawn reports whether a file holds maps whose meaning is a team's own. Text
// formats and RPG Maker fix theirs.
func isDrawn(file check.File) bool {
	return len(file.Levels) > 0 && file.Levels[0].Map != nil && file.Levels[0].Map.Engine == nil
}
