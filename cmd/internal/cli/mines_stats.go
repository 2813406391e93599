package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/cmd/internal/wire"
)

func (con *console) minesStatsCommand() *cobra.Command {
	var f boardFlags
	command := &cobra.Command{
		Use:   "stats [FILE]",
		Short: "Measure boards: 3BV, openings, islands and ZiNi",
		Long: `Measure each board in a file, and print a line for it.

  3BV       the fewest clicks that clear the board without flags
  openings  connected groups of zeros
  islands   connected groups of the numbers that no zero opens
  ZiNi      the clicks that a greedy player with flags and chords takes

FILE holds rows of * and ., an MBF board, Tatham game IDs, a replay or a saved
game. An ID may also be the argument itself.`,
		Example: `  gridkit mines stats examples/mines/expert.mbf --picture expert.svg
  gridkit mines new --preset expert --count 100 | gridkit mines stats --output json`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return con.minesStats(command.Context(), optionalFile(args), f)
		},
	}
	f.addTo(command)
	return command
}

func (con *console) minesStats(ctx context.Context, path string, f boardFlags) error {
	scenes, err := readMines(con, path, f.input, func(input app.MinesInput) ([]*draw.Scene, error) {
		return con.printStats(ctx, input, f)
	})
	if err != nil {
		return err
	}
	return con.savePicture(f.picture, scenes...)
}

// printStats prints a line for each board. It returns their scenes if a picture is wanted.
func (con *console) printStats(ctx context.Context, input app.MinesInput, f boardFlags) (scenes []*draw.Scene, err error) {
	for board, err := range input.Boards() {
		if err != nil {
			return nil, err
		}
		if len(scenes) == draw.MaxScenes {
			return nil, fmt.Errorf("a picture holds at most %d boards", draw.MaxScenes)
		}
		stats, err := board.Stats(ctx)
		if err != nil {
			return nil, err
		}
		if f.output == jsonOutput {
			err = con.printJSON(wire.NewBoardStats(board, stats))
		} else {
			_, err = fmt.Fprintf(con.out, "3BV %d, openings %d, islands %d, ZiNi %d\n", stats.ThreeBV, stats.Openings, stats.Islands, stats.ZiNi)
		}
		if err != nil {
			return nil, err
		}
		if f.picture != "" {
			scenes = append(scenes, scene.BoardStats(board, stats))
		}
	}
	return scenes, nil
}
