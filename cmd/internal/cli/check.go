package cli

import (
	"context"
	"errors"
	"os"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/report"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/atomicfile"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

const (
	sarifOutput  = "sarif"
	githubOutput = "github"
)

// oneFileGCPercent makes a huge map's spent planes be reused in time to stay
// under a byte per cell. Many small files would only be slowed by it.
const oneFileGCPercent = 50

type checkFlags struct {
	app.CheckRequest
	output, picture, view string
	quiet                 bool
}

func (con *console) checkCommand() *cobra.Command {
	var flags checkFlags
	command := &cobra.Command{
		Use:   "check [PATH…]",
		Short: "Find the leaks, broken warps and other faults in level files",
		Long: `Find the holes in a level's walls, broken warps, what the player cannot reach,
ways to get stuck for good, and breaches of a format's rules. Show each in its
map, and end with OK or ERROR, or STOPPED if a search ran out of budget.

It reads plain text maps, cub3D (.cub), so_long (.ber), Sokoban (.xsb, .sok),
Tiled (.tmx, .tmj, .json, .world), LDtk (.ldtk) and RPG Maker MV and MZ. In a
folder it takes those, and what gridkit.toml lists. Flags override the nearest
gridkit.toml above a file; for a game, let gridkit init draft one.

A NAME is an object's name or class, a character of a text map, a cell X,Y or a
SELECTOR: layer:NAME, class:NAME, name:NAME, property:NAME or value:N.`,
		Example: `  gridkit check maps/dungeon.cub
  gridkit check --fix maps/
  gridkit check cave.tmx --solid layer:Rock --gate boulder:treasure --picture cave.svg
  gridkit check . --write-baseline
  gridkit check . --deny diagonal-gap --output github`,
		RunE: func(command *cobra.Command, paths []string) error {
			flags.Paths = expandWildcards(paths)
			return con.check(command.Context(), flags, flagOrKey(command))
		},
	}
	flags.addTo(command)
	return command
}

// flagOrKey words a setting as a flag, or else as the key of gridkit.toml that it is.
func flagOrKey(command *cobra.Command) help.Wording {
	return func(setting help.Setting) string {
		switch {
		case command.Flags().Lookup(setting.Name) != nil:
			return asFlag(setting)
		case setting.Value != "":
			return setting.Name + " = " + setting.Value + " in " + project.ConfigName
		}
		return "the key " + setting.Name + " of " + project.ConfigName
	}
}

func (con *console) check(ctx context.Context, flags checkFlags, wording help.Wording) error {
	if len(flags.Paths) == 0 {
		flags.Paths = []string{"-"}
	}
	readsStdin := slices.Contains(flags.Paths, "-")
	if readsStdin && isTerminal(con.stdin) && !flags.WriteBaseline {
		con.warn("reading standard input; end it with Ctrl-D, or name a file")
	}
	if flags.Fix && !readsStdin {
		var stop context.CancelFunc
		ctx, stop = stoppable(ctx, 0) // so that a file being replaced is finished first
		defer stop()
	}
	if info, err := os.Stat(flags.Paths[0]); len(flags.Paths) == 1 && (err != nil || !info.IsDir()) {
		defer debug.SetGCPercent(debug.SetGCPercent(oneFileGCPercent))
	}
	out := con.newReport(flags, wording) // it must see whether the user set MaxFindings
	flags.Stdin = con.stdin
	flags.OnlyFindings = flags.output != jsonOutput && flags.picture == ""
	if flags.Check.MaxFindings == 0 && flags.output == textOutput && flags.picture == "" {
		flags.Check.MaxFindings = report.TextFindings // no more would be shown
	}

	needsConfig := false
	picture := checkPicture{con: con, path: flags.picture, view: flags.view}
	summary, err := app.Check(ctx, flags.CheckRequest, func(file project.File) error {
		if file.Path == "-" {
			file.Path = stdinName
		}
		out.Add(file)
		picture.add(file)
		if file.Err != nil {
			_, wallsUnknown := errors.AsType[*level.SolidError](file.Err)
			needsConfig = needsConfig || wallsUnknown && file.Config == "" && file.Path != stdinName
			con.warn("%s", help.Word(textio.InFile(file.Path, file.Err), wording))
		}
		_, err := con.out.Write(nil) // the error of any earlier write
		return err
	})
	if err != nil {
		return err
	}
	for _, file := range summary.Writes {
		if err := atomicfile.WriteBytes(file.Path, file.Data); err != nil {
			return err
		}
	}
	if summary.Checked+summary.Failed == 0 {
		con.warn("found no level file: name one, or list a project's own endings in gridkit.toml")
	}
	if needsConfig {
		con.warn(`for a game, run "gridkit init" on its folder to draft a configuration from the maps`)
	}
	out.End(summary)
	if err := picture.save(summary); err != nil {
		return err
	}
	return exitOf(summary)
}

func (con *console) newReport(flags checkFlags, wording help.Wording) report.Report {
	out := report.Output{Writer: con.out, Wording: wording}
	switch {
	case flags.output == jsonOutput:
		return report.JSON(out)
	case flags.output == sarifOutput:
		return report.SARIF(out, version())
	case flags.output == githubOutput:
		return report.GitHub(out)
	case flags.quiet:
		return report.Quiet(out)
	}
	return report.Text(out, con.colored(), flags.Check.MaxFindings)
}

func exitOf(summary *app.CheckSummary) error {
	switch {
	case !summary.Complete():
		return exitFailed
	case summary.Undecided():
		return exitStopped
	case !summary.OK():
		return exitNo
	}
	return nil
}
