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
		Short: "Exact, fast answers about grids",
		Long: `gridkit gives exact, fast answers about grids: where a game's maps are broken,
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
		&cobra.Group{ID: levelsGroup, Title: "Are these maps sound?"},
		&cobra.Group{ID: minesGroup, Title: "Where are the mines?"},
		&cobra.Group{ID: piecesGroup, Title: "Do these pieces fit?"},
		&cobra.Group{ID: gridsGroup, Title: "Any grid:"},
	)
	addToGroup(root, levelsGroup, con.checkCommand(), con.initCommand(), con.trialCommand())
	addToGroup(root, minesGroup, con.minesCommand())
	addToGroup(root, piecesGroup, con.fitCommand(), con.packCommand())
	addToGroup(root, gridsGroup, con.regionsCommand(), con.pathCommand(), con.serveCommand())

	root.SetFlagErrorFunc(flagError)
	if con.out != nil {
		root.SetOut(con.out) // the completion command keeps the writer that it finds
	}
	refuseUnknownTopics(root)
	return root
}

// refuseUnknownTopics makes cobra's own help and completion commands fail on a
// word that they do not know. Left alone, they print some help and succeed.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Args = namesCommand
		case "completion":
			parentCommand(command).Args = onlySubcommands("shell")
		}
	}
}

// namesCommand accepts the words that lead to a command, such as "mines play".
func namesCommand(help *cobra.Command, words []string) error {
	command, rest, err := help.Root().Find(words)
	if err != nil || !command.HasSubCommands() {
		return err
	}
	return onlySubcommands("command")(command, rest)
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
	command.Args = onlySubcommands("command")
	command.RunE = func(command *cobra.Command, _ []string) error { return command.Help() }
	return command
}

// onlySubcommands refuses any word that is left once subcommands are taken.
// Kind is what the message calls such a word.
func onlySubcommands(kind string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		var names []string
		for _, sub := range command.Commands() {
			if sub.IsAvailableCommand() {
				names = append(names, sub.Name())
			}
		}
		return textio.Unknown(kind, args[0], names)
	}
}

// version returns the module's version, which Go stamps from the git tag or commit.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
