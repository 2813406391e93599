package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/check/infer"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/internal/textio"
)

// reasonWidth is the length of the lines in which init gives its reasons.
const reasonWidth = 78

func (con *console) initCommand() *cobra.Command {
	var printOnly bool
	command := &cobra.Command{
		Use:   "init [DIR]",
		Short: "Draft a game's gridkit.toml from its maps",
		Long: `Read the Tiled and LDtk maps in a folder, and write a gridkit.toml that says
what is a wall, where the player starts and how warps are written. Each choice
comes with its evidence; where the maps cannot tell, the candidates are there
as comments.

It asks nothing, and never replaces a file.`,
		Example: `  gridkit init
  gridkit init --print assets/maps`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE: func(command *cobra.Command, args []string) error {
			folder := "."
			if len(args) > 0 {
				folder = args[0]
			}
			return con.initProject(command.Context(), folder, printOnly)
		},
	}
	command.Flags().BoolVar(&printOnly, "print", false, "print the draft, and write no file")
	return command
}

func (con *console) initProject(ctx context.Context, folder string, printOnly bool) error {
	path := filepath.Join(folder, project.ConfigName)
	if _, err := os.Lstat(path); err == nil && !printOnly {
		return fmt.Errorf("%s exists, and init never replaces it: see a fresh draft with --print", path)
	}
	draft, err := infer.Propose(ctx, nil, folder)
	if err != nil {
		return err
	}
	if printOnly {
		_, err := con.out.Write(draft.TOML())
		return err
	}
	if err := createFile(path, draft.TOML()); err != nil {
		return err
	}
	for _, choice := range draft.Choices {
		fmt.Fprintf(con.out, "%s\n\n", ansi.Wordwrap(choice.String(), reasonWidth, ""))
	}
	fmt.Fprintf(con.out, "Wrote %s. With it, gridkit check finds %s and %s.\n",
		textio.Printable(path), textio.Count(draft.Errors, "error"), textio.Count(draft.Warnings, "warning"))
	return nil
}

// createFile writes a file that must not exist, not even as a link.
func createFile(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666) //nolint:gosec // it is for the whole team to read
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	err = errors.Join(err, file.Close())
	if err != nil {
		_ = os.Remove(path) // half a configuration would be worse than none
	}
	return err
}
