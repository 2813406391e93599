package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/tui/store"
	"github.com/gridkit/gridkit/mines/minefile"
)

// withBoards is withInput for an argument that may also be a Tatham game ID.
func (con *console) withBoards(arg string, read func(io.Reader) error) error {
	if minefile.LooksLikeTatham(arg) {
		if _, err := os.Stat(arg); err != nil {
			return inputError("<game ID>", read(strings.NewReader(arg)))
		}
	}
	return con.withInput(arg, read)
}

// readMines opens an argument as input, and reads it by one of that type's methods.
func readMines[T any](con *console, arg string, input app.MinesInput, read func(app.MinesInput) (T, error)) (value T, err error) {
	err = con.withBoards(arg, func(r io.Reader) (err error) {
		input.Name = arg
		input.Reader = r
		value, err = read(input)
		return err
	})
	return value, err
}

// savedFlag adds --saved. The result returns the arguments, or if that flag is
// given, the file of mines play in their place.
func savedFlag(command *cobra.Command) func(args []string) ([]string, error) {
	saved := command.Flags().Bool("saved", false, "take the last game of mines play")
	return func(args []string) ([]string, error) {
		if !*saved {
			return args, nil
		}
		if len(args) > 0 {
			return nil, errors.New("give --saved or a file, not both")
		}
		files, err := store.Default()
		if err != nil {
			return nil, fmt.Errorf("there is no saved game: %w", err)
		}
		return []string{files.Path}, nil
	}
}
