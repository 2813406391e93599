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

// readMines opens an argument as input, and passes it to read, which is usually one
// of that type's methods. The argument may also be a Tatham game ID.
func readMines[T any](con *console, arg string, input app.MinesInput, read func(app.MinesInput) (T, error)) (T, error) {
	input.Name = arg
	if _, err := os.Stat(arg); err != nil && minefile.LooksLikeTatham(arg) {
		input.Reader = strings.NewReader(arg)
		value, err := read(input)
		return value, inputError("<game ID>", err)
	}
	return readInput(con, arg, func(r io.Reader) (T, error) {
		input.Reader = r
		return read(input)
	})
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
