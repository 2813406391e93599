package cli

import (
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/internal/textio"
)

// The headings under which help lists the commands.
const (
	levelsGroup = "levels"
	minesGroup  = "mines"
	piecesGroup = "pieces"
	gridsGroup  = "grids"
)

func (con *console) rootCommand() *cobra.Command {
	root := parentCommand(&cobra.Command{
		Use:   "gridkit",
		Short: "Exact, fast answers about square grids",
		Long: `gridkit gives exact, fast answers about square grids: where a game level leaks,
where the mines are, and whether pieces fit.

A missing file, or -, means standard input. A cell is X,Y, from 0,0 at the top
left. A size is WxH.

Exit codes: 0 yes, 1 no, 2 could not run, 3 stopped before the answer.`,
		Example: `  gridkit check maps/
  gridkit mines play
  gridkit pack --board 10x6 --pieces pentominoes`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	})
	root.AddGroup(
		&cobra.Group{ID: levelsGroup, Title: "Is this map sealed?"},
		&cobra.Group{ID: minesGroup, Title: "Where are the mines?"},
		&cobra.Group{ID: piecesGroup, Title: "Do these pieces fit?"},
		&cobra.Group{ID: gridsGroup, Title: "Any grid:"},
	)
	addToGroup(root, levelsGroup, con.checkCommand(), con.trialCommand())

	addToGroup(root, minesGroup, con.minesCommand())

	addToGroup(root, piecesGroup, con.fitCommand(), con.packCommand())

	addToGroup(root, gridsGroup, con.regionsCommand(), con.pathCommand(), con.serveCommand())

	root.SetFlagErrorFunc(flagError)
	return root
}

func addToGroup(root *cobra.Command, group string, commands ...*cobra.Command) {
	for _, command := range commands {
		command.GroupID = group
		root.AddCommand(command)
	}
}

// parentCommand makes command print its help when alone, and fail on a word
// that is none of its subcommands.
func parentCommand(command *cobra.Command) *cobra.Command {
	command.Args = func(command *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		var names []string
		for _, sub := range command.Commands() {
			if sub.IsAvailableCommand() {
				names = append(names, sub.Name())
			}
		}
		return textio.Unknown("command", args[0], names)
	}
	command.RunE = func(command *cobra.Command, _ []string) error { return command.Help() }
	return command
}

// version returns the module's version, which Go stamps from the git tag or commit.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
