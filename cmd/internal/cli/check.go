package cli

import (
	"cmp"
	"context"
	"os"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/cmd/internal/report"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/internal/textio"
)

const (
	sarifOutput  = "sarif"
	githubOutput = "github"
)

// textFindings is how many findings of a rule a person is shown for one file.
const textFindings = 10

// oneFileGCPercent makes a huge map's spent planes be reused in time to stay
// under a byte per cell. Many small files would only be slowed by it.
const oneFileGCPercent = 50

type checkFlags struct {
	project.Options
	output, picture string
	quiet           bool
}

func (con *console) checkCommand() *cobra.Command {
	var flags checkFlags
	command := &cobra.Command{
		Use:   "check [PATH…]",
		Short: "Find the leaks and other faults in level files",
		Long: `Find the holes in a level's walls, what the player cannot reach, and
breaches of its format's rules. Show each in the map, and end with OK or
ERROR.

It reads plain text maps, cub3D (.cub), so_long (.ber), Sokoban (.xsb, .sok),
Tiled (.tmx, .tmj, .json) and LDtk (.ldtk). In a folder it takes those, and
what gridkit.toml lists. Flags override the nearest gridkit.toml above a file.

A NAME is an object's name or class, a character of a text map, or a cell X,Y.`,
		Example: `  gridkit check maps/dungeon.cub
  gridkit check --fix maps/
  gridkit check cave.tmx --solid layer:Rock --gate boulder:treasure --picture cave.svg
  gridkit check . --deny diagonal-gap --output github`,
		RunE: func(command *cobra.Command, paths []string) error {
			return con.check(command.Context(), paths, flags)
		},
	}
	flags.addTo(command)
	return command
}

func (con *console) check(ctx context.Context, paths []string, flags checkFlags) error {
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	if slices.Contains(paths, "-") && isTerminal(con.stdin) {
		con.warn("reading standard input; end it with Ctrl-D, or name a file")
	}
	if flags.Fix && !slices.Contains(paths, "-") {
		var stop context.CancelFunc
		ctx, stop = stoppable(ctx, 0) // so that a file being replaced is finished first
		defer stop()
	}
	if info, err := os.Stat(paths[0]); len(paths) == 1 && (err != nil || !info.IsDir()) {
		defer debug.SetGCPercent(debug.SetGCPercent(oneFileGCPercent))
	}
	flags.Stdin = con.stdin
	if flags.Check.MaxFindings == 0 && flags.output == textOutput && flags.picture == "" {
		flags.Check.MaxFindings = textFindings // no more would be shown
	}
	files, err := project.Check(ctx, paths, flags.Options)
	if err != nil {
		return err
	}

	out := con.newReport(flags)
	var summary report.Summary
	var scenes []*draw.Scene
	for file := range files {
		if summary.Add(file); file.Skipped {
			continue
		}
		if file.Path == "-" {
			file.Path = stdinName
		}
		out.Add(file)
		if file.Err != nil {
			con.warn("%v", textio.InFile(file.Path, file.Err))
		} else if flags.picture != "" && len(scenes) <= draw.MaxScenes {
			scenes = append(scenes, scene.Levels(file.Path, file.Result)...)
		}
		if _, err := con.out.Write(nil); err != nil {
			return err
		}
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if summary.Checked+summary.Failed == 0 {
		con.warn("found no level file: name one, or list a project's own endings in gridkit.toml")
	} else if flags.picture != "" && len(scenes) == 0 {
		con.warn("there is no map to draw in %s", flags.picture)
	}
	out.End(summary)
	return finishCheck(summary, flags.picture, scenes)
}

func (con *console) newReport(flags checkFlags) report.Report {
	switch {
	case flags.output == jsonOutput:
		return report.JSON(con.out)
	case flags.output == sarifOutput:
		return report.SARIF(con.out, version())
	case flags.output == githubOutput:
		return report.GitHub(con.out)
	case flags.quiet:
		return report.Quiet(con.out)
	}
	return report.Text(con.out, con.colored(), cmp.Or(flags.Check.MaxFindings, textFindings))
}

func finishCheck(summary report.Summary, picture string, scenes []*draw.Scene) error {
	if len(scenes) > 0 {
		if err := savePicture(picture, scenes...); err != nil {
			return err
		}
	}
	switch {
	case !summary.Complete():
		return exitFailed
	case !summary.OK():
		return exitNo
	}
	return nil
}
