package cli

import (
	"cmp"
	"errors"
	"image"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

// boardFlags are those of a command that reads a board and shows a result.
type boardFlags struct {
	neighbors       grid.Neighborhood
	output, picture string
}

func (f *boardFlags) addTo(command *cobra.Command) {
	neighborsFlags(command, &f.neighbors, "8")
	outputFlag(command, &f.output)
	pictureFlag(command, &f.picture)
}

// specFlags adds --preset, --size, --mines, --neighbors and --wrap. Call the
// result once they are parsed. Without --preset or --size it uses standard, a
// preset's name, or fails if that is empty.
func specFlags(command *cobra.Command, standard string) func() (mines.Spec, error) {
	var given mines.Spec
	preset := standard
	choiceFlag(command, &preset, "preset", "the size and mines of a standard game", "beginner", "intermediate", "expert")
	sizeFlag(command, &given.Size, "size", "the board's width and height")
	command.Flags().IntVar(&given.Mines, "mines", 0, "the board has `N` mines")
	neighborsFlags(command, &given.Neighbors, "8")

	return func() (mines.Spec, error) {
		changed, spec := command.Flags().Changed, given
		switch {
		case changed("size") && changed("preset"):
			return spec, errors.New("give --size or --preset, not both")
		case changed("size") && changed("mines"):
			return spec, spec.Validate()
		case changed("size"):
			return spec, errors.New("--size needs --mines N")
		case preset == "":
			return spec, errors.New("give --size WxH and --mines N, or --preset beginner, intermediate or expert")
		}
		named, err := mines.ParsePreset(preset)
		if spec.Size = named.Size; !changed("mines") {
			spec.Mines = named.Mines
		}
		return spec, cmp.Or(err, spec.Validate())
	}
}

// randomSeedFlag adds --seed, whose default differs from run to run.
func randomSeedFlag(command *cobra.Command, target *uint64) {
	command.Flags().Uint64Var(target, "seed", 0, "the same `N` gives the same boards (default random)")
	*target = rand.Uint64()
}

func startFlag(command *cobra.Command, target **image.Point, usage string) {
	addFlag(command, target, "start", "X,Y", usage, func(text string) (*image.Point, error) {
		cell, err := parseCell(text)
		return &cell, err
	})
}

func difficultyFlag(command *cobra.Command, target *mines.Reasoning) {
	addFlag(command, target, "difficulty", "KIND",
		"no guess, and the hardest reasoning needed is single, pair, group or total", mines.ParseReasoning)
	complete(command, "difficulty", cobra.ShellCompDirectiveNoFileComp, "single", "pair", "group", "total")
}
