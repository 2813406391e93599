package infer

import (
	"context"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level/formats"
)

// A dryRun is what a check with a draft finds.
type dryRun struct {
	files            int // that were checked
	textFiles        int
	errors, warnings int
	leaks, leakyMaps int
	widest           int // of those leaks, in cells
	refused          []project.File
}

func (d *Draft) try(ctx context.Context, fsys fs.FS, folder string) (dryRun, error) {
	files, err := project.Check(ctx, []string{folder}, project.Options{
		FS: fsys, Config: filepath.Join(folder, project.ConfigName), ConfigText: d.TOML(),
		Check: check.Options{MaxFindings: 1},
	})
	if err != nil {
		return dryRun{}, err
	}
	var run dryRun
	for file := range files {
		if file.Err != nil {
			run.refused = append(run.refused, file)
		}
		// One that the draft's selectors have made unreadable counts too.
		if !file.Skipped && formats.Of(formats.ByName(file.Path)).Text {
			run.textFiles++
		}
		if file.Result == nil {
			continue
		}
		run.files++
		for _, verdict := range file.Result.Levels {
			run.errors += verdict.Errors
			run.warnings += verdict.Warnings
		}
		leaks := lists.Filter(file.Result.Findings, func(f check.Finding) bool { return f.Rule == "leak" && f.Level.Map != nil })
		if len(leaks) > 0 {
			run.leakyMaps++
			run.leaks += len(leaks) + file.Result.Omitted["leak"]
			run.widest = max(run.widest, leaks[0].Bounds.Dx(), leaks[0].Bounds.Dy())
		}
	}
	return run, ctx.Err()
}

// configError returns why the draft itself was refused, or nil.
func (run dryRun) configError() error {
	for _, file := range run.refused {
		if filepath.Base(file.Path) == project.ConfigName {
			return file.Err
		}
	}
	return nil
}

// tryUntilValid is try, but if the draft itself is refused it adds the choices one
// by one, and withdraws those at fault. A game's name may be one that no selector
// can spell.
func (d *Draft) tryUntilValid(ctx context.Context, fsys fs.FS, folder string) (dryRun, error) {
	run, err := d.try(ctx, fsys, folder)
	if err != nil || run.configError() == nil {
		return run, err
	}
	for i := range d.Choices {
		c := &d.Choices[i]
		if c.settings == nil {
			continue
		}
		soFar := Draft{Choices: d.Choices[:i+1]}
		run, err = soFar.try(ctx, fsys, folder)
		if err != nil {
			return run, err
		}
		if run.configError() != nil {
			c.doubt("This is off, since the draft was refused with it: %v.", run.configError())
			c.withdraw()
		}
	}
	return d.try(ctx, fsys, folder)
}

// finish checks the project with the draft, to choose the edge and to learn
// what its first check will say.
func (d *Draft) finish(ctx context.Context, fsys fs.FS, folder string) error {
	run, err := d.tryUntilValid(ctx, fsys, folder)
	if err != nil {
		return err
	}
	if run.files+len(run.refused) == 0 {
		return textio.InFile(folder, ErrNoMaps)
	}
	if run.textFiles > 0 {
		c := Choice{Topic: excludeTopic}
		c.say("The format of %s says what a wall is, so they need no settings.", textio.Count(run.textFiles, "text file"))
		d.Choices = slices.Insert(d.Choices, 0, c)
		d.hasTextMaps = true
	}
	if d.Maps > 0 {
		isSideOn := slices.ContainsFunc(d.Choices, func(c Choice) bool { return c.Topic == viewTopic && !c.Unsure })
		edge := chooseEdge(run, d.Maps, isSideOn)
		walls := slices.IndexFunc(d.Choices, func(c Choice) bool { return c.Topic == wallsTopic })
		d.Choices = slices.Insert(d.Choices, walls+1, edge)
		if edge.Unsure || d.isSection() {
			run, err = d.try(ctx, fsys, folder)
			if err != nil {
				return err
			}
		}
	}
	d.Errors, d.Warnings = run.errors, run.warnings
	if len(run.refused) > 0 {
		c := Choice{Topic: "Unreadable"}
		first := run.refused[0]
		c.doubt("%s cannot be checked: mend them, or list them under exclude.", textio.Count(len(run.refused), "file"))
		c.say("The first is %v.", textio.InFile(relative(folder, first.Path), first.Err))
		d.Choices = append(d.Choices, c)
	}
	return nil
}

// widestHole is the widest gap, in cells, that looks like an oversight.
const widestHole = 2

// chooseEdge takes a few holes in walled maps for faults, and many for a sign
// that the engine stops the player by itself.
func chooseEdge(run dryRun, maps int, isSideOn bool) Choice {
	c := Choice{Topic: "Edge"}
	switch {
	case isSideOn:
		c.say("In a side-on game the sky is open, so an opening is no leak.")
		c.set("edge", "wall")
	case run.leaks == 0:
		c.say("The player cannot walk off any map, so an opening will be a leak.")
		c.set("edge", "leak")
	case run.leaks <= max(1, maps/20) && run.widest <= widestHole:
		c.say("The maps are walled in but for %s, so an opening is a leak.", textio.Count(run.leaks, "place"))
		c.set("edge", "leak")
	default:
		c.say("The floor runs to the edge in %s of %s.", textio.Count(run.leaks, "place"), textio.Count(run.leakyMaps, "file"))
		c.doubt(`Most engines stop the player there; if yours does not, say "leak".`)
		c.set("edge", "wall")
	}
	return c
}
