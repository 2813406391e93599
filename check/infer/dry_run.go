package infer

import (
	"context"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/internal/textio"
)

// A trial is what a check with a draft finds.
type trial struct {
	files, textFiles int // that were checked
	errors, warnings int
	leaks, leakyMaps int
	widest           int // of those leaks, in cells
	refused          []project.File
}

func (d *Draft) try(ctx context.Context, fsys fs.FS, folder string) (trial, error) {
	files, err := project.Check(ctx, []string{folder}, project.Options{
		FS: fsys, Config: filepath.Join(folder, project.ConfigName), ConfigText: d.TOML(),
		Check: check.Options{MaxFindings: 1},
	})
	if err != nil {
		return trial{}, err
	}
	var t trial
	for file := range files {
		if file.Err != nil {
			t.refused = append(t.refused, file)
		}
		if file.Result == nil {
			continue
		}
		t.files++
		if len(file.Result.Levels) > 0 && file.Result.Levels[0].Level.Map == nil {
			t.textFiles++
		}
		for _, verdict := range file.Result.Levels {
			t.errors += verdict.Errors
			t.warnings += verdict.Warnings
		}
		leaks := filter(file.Result.Findings, func(f check.Finding) bool { return f.Rule == "leak" && f.Level.Map != nil })
		if len(leaks) > 0 {
			t.leakyMaps++
			t.leaks += len(leaks) + file.Result.Omitted["leak"]
			t.widest = max(t.widest, leaks[0].Bounds.Dx(), leaks[0].Bounds.Dy())
		}
	}
	return t, ctx.Err()
}

// configError returns why the draft itself was refused, or nil.
func (t trial) configError() error {
	for _, file := range t.refused {
		if filepath.Base(file.Path) == project.ConfigName {
			return file.Err
		}
	}
	return nil
}

// tryUntilValid is try, but if the draft itself is refused it adds the choices one
// by one, and withdraws those at fault. A game's name may be one that no selector
// can spell.
func (d *Draft) tryUntilValid(ctx context.Context, fsys fs.FS, folder string) (trial, error) {
	t, err := d.try(ctx, fsys, folder)
	if err != nil || t.configError() == nil {
		return t, err
	}
	for i := range d.Choices {
		c := &d.Choices[i]
		if c.settings == nil {
			continue
		}
		soFar := Draft{Choices: d.Choices[:i+1]}
		t, err = soFar.try(ctx, fsys, folder)
		if err != nil {
			return t, err
		}
		if t.configError() != nil {
			c.doubt("This is off, since the draft was refused with it: %v.", t.configError())
			c.withdraw()
		}
	}
	return d.try(ctx, fsys, folder)
}

// settle checks the project with the draft, to choose the edge and to learn
// what its first check will say.
func (d *Draft) settle(ctx context.Context, fsys fs.FS, folder string) error {
	t, err := d.tryUntilValid(ctx, fsys, folder)
	if err != nil {
		return err
	}
	if t.files+len(t.refused) == 0 {
		return textio.InFile(folder, ErrNoMaps)
	}
	if t.textFiles > 0 {
		c := Choice{Topic: excludeTopic}
		c.say("The format of %s says what a wall is, so they need no settings.", textio.Count(t.textFiles, "text file"))
		d.Choices = slices.Insert(d.Choices, 0, c)
		d.hasTextMaps = true
	}
	if d.Maps > 0 {
		edge := chooseEdge(t, d.Maps, slices.ContainsFunc(d.Choices, func(c Choice) bool { return c.Topic == viewTopic && !c.Unsure }))
		walls := slices.IndexFunc(d.Choices, func(c Choice) bool { return c.Topic == wallsTopic })
		d.Choices = slices.Insert(d.Choices, walls+1, edge)
		if edge.Unsure || d.isSection() {
			t, err = d.try(ctx, fsys, folder)
		}
	}
	if err != nil {
		return err
	}
	d.Errors, d.Warnings = t.errors, t.warnings
	if len(t.refused) > 0 {
		c := Choice{Topic: "Unreadable"}
		first := t.refused[0]
		c.doubt("%s cannot be checked: mend them, or list them under exclude.", textio.Count(len(t.refused), "file"))
		c.say("The first is %v.", textio.InFile(relative(folder, first.Path), first.Err))
		d.Choices = append(d.Choices, c)
	}
	return nil
}

// widestHole is the widest gap, in cells, that looks like an oversight.
const widestHole = 2

// chooseEdge takes a few holes in walled maps for faults, and many for a sign
// that the engine stops the player by itself.
func chooseEdge(t trial, maps int, isSideOn bool) Choice {
	c := Choice{Topic: "Edge"}
	switch {
	case isSideOn:
		c.say("In a side-on game the sky is open, so an opening is no leak.")
		c.set("edge", "wall")
	case t.leaks == 0:
		c.say("The player cannot walk off any map, so an opening will be a leak.")
		c.set("edge", "leak")
	case t.leaks <= max(1, maps/20) && t.widest <= widestHole:
		c.say("The maps are walled in but for %s, so an opening is a leak.", textio.Count(t.leaks, "place"))
		c.set("edge", "leak")
	default:
		c.say("The floor runs to the edge in %s of %s.", textio.Count(t.leaks, "place"), textio.Count(t.leakyMaps, "file"))
		c.doubt(`Most engines stop the player there; if yours does not, say "leak".`)
		c.set("edge", "wall")
	}
	return c
}
