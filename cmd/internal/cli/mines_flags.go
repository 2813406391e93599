package cli

import (
	"errors"
	"fmt"
	"image"
	"strconv"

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

// specFlags adds --preset, --size, --mines, --neighbors and --wrap. Standard is the
// preset without either of the first two, and may be empty.
func specFlags(command *cobra.Command, request *app.MinesSpecRequest, standard string) {
	request.Preset = standard
	choiceFlag(command, &request.Preset, "preset", "the size and mines of a standard game", mines.PresetNames()...)
	addFlag(command, &request.Size, "size", "WxH", "the board's width and height", func(text string) (image.Point, error) {
		if !command.Flags().Changed("preset") {
			request.Preset = ""
		}
		return parseSize(text)
	})
	addFlag(command, &request.Mines, "mines", "N", "the board has N mines", parseCount)
	neighborsFlags(command, &request.Neighbors, "8")
}

// dealFlags adds all the flags that say how to deal, as specFlags does.
func dealFlags(command *cobra.Command, request *app.MinesRequest, standard string) {
	specFlags(command, &request.MinesSpecRequest, standard)
	addFlag(command, &request.Seed, "seed", "N", "the same N gives the same boards (default random)", optional(parseSeed))
	command.Flags().BoolVar(&request.Opening, "opening", false, "keep the first click's neighbours safe too, so that it shows 0")
	command.Flags().BoolVar(&request.NoGuess, "no-guess", false, "deal only boards that logic solves from the first click")
	textFlag(command, &request.Difficulty, "difficulty", "KIND", "no guess, and the hardest reasoning needed", mines.ReasoningNames()...)
}

func ruleFlag(command *cobra.Command, target *solve.Rule) {
	*target = solve.Classic
	textFlag(command, target, "rule", "RULE", "whether the first click is only safe, or shows 0 (default classic)", string(solve.Classic), string(solve.Modern))
}

func effortFlag(command *cobra.Command, target *int) {
	usage := fmt.Sprintf("how hard to think about a guess, from 1 to %d (default %d)", solve.MaxEffort, solve.DefaultEffort)
	addFlag(command, target, "effort", "N", usage, parseBetween(1, solve.MaxEffort))
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 0, 64)
	if err != nil {
		return 0, errors.New("use a whole number that fits in uint64")
	}
	return seed, nil
}
