package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve"
)

// boardFlags are those of a command that reads a board or a position, and shows a result.
type boardFlags struct {
	input           app.MinesInput
	output, picture string
}

func (f *boardFlags) addTo(command *cobra.Command) {
	neighborsFlags(command, &f.input.Neighbors, "8")
	layoutFlags(command, &f.input.Layout)
	outputFlag(command, &f.output)
	pictureFlag(command, &f.picture)
}

// specFlags adds --preset, --size, --mines, --neighbors and --wrap. Call the
// result once they are parsed. Without --preset or --size it asks for standard,
// a preset's name, which may be empty.
func specFlags(command *cobra.Command, standard string) func() app.MinesSpecRequest {
	request := app.MinesSpecRequest{Preset: standard}
	choiceFlag(command, &request.Preset, "preset", "the size and mines of a standard game", mines.PresetNames()...)
	sizeFlag(command, &request.Size, "size", "the board's width and height")
	addFlag(command, &request.Mines, "mines", "N", "the board has N mines", parseCount)
	neighborsFlags(command, &request.Neighbors, "8")

	return func() app.MinesSpecRequest {
		given := command.Flags().Changed
		if given("size") && !given("preset") {
			request.Preset = ""
		}
		return request
	}
}

// dealFlags adds all the flags that say how to deal, as specFlags does.
func dealFlags(command *cobra.Command, standard string) func() app.MinesRequest {
	var request app.MinesRequest
	spec := specFlags(command, standard)
	seed := command.Flags().Uint64("seed", 0, "the same `N` gives the same boards (default random)")
	command.Flags().BoolVar(&request.Opening, "opening", false, "keep the first click's neighbours safe too, so that it shows 0")
	command.Flags().BoolVar(&request.NoGuess, "no-guess", false, "deal only boards that logic solves from the first click")
	textFlag(command, &request.Difficulty, "difficulty", "KIND", "no guess, and the hardest reasoning needed", mines.ReasoningNames()...)

	return func() app.MinesRequest {
		request.MinesSpecRequest = spec()
		if command.Flags().Changed("seed") {
			request.Seed = seed
		}
		return request
	}
}

func ruleFlag(command *cobra.Command, target *solve.Rule) {
	*target = solve.Classic
	textFlag(command, target, "rule", "RULE", "whether the first click is only safe, or shows 0 (default classic)", string(solve.Classic), string(solve.Modern))
}

func effortFlag(command *cobra.Command, target *int) {
	usage := fmt.Sprintf("how hard to think about a guess, from 1 to %d (default %d)", solve.MaxEffort, solve.DefaultEffort)
	addFlag(command, target, "effort", "N", usage, parseBetween(1, solve.MaxEffort))
}
