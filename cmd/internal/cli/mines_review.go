package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/mines/coach"
)

type minesReviewFlags struct {
	threads         int
	timeout         time.Duration
	output, picture string
}

func (con *console) minesReviewCommand() *cobra.Command {
	var f minesReviewFlags
	command := &cobra.Command{
		Use:   "review [GAME | FOLDER]…",
		Short: "Give a replay's figures, and grade every move",
		Long: `Give a game's time, 3BV, clicks and efficiency. Then go through its needless
guesses, forced guesses, wrong flags and longest pauses, the three costliest
first, and say how much of the result was luck.

A game is a replay (AVF, RMV, MVF, EVF or RAWVF) or a saved game. A guess is a
move, other than the first, that opens a cell not proved safe. It is needless if
some cell was. mines analyze GAME --move N gives the odds before any move.

A folder, or several games, gives a table and the mistakes that recur.`,
		Example: `  gridkit mines review examples/mines/game.json
  gridkit mines review examples/mines/game.json --picture moments.svg
  gridkit mines review examples/mines --output json`,
	}
	orSaved := savedFlag(command)
	threadsFlag(command, &f.threads)
	timeoutFlag(command, &f.timeout)
	outputFlag(command, &f.output)
	pictureFlag(command, &f.picture)
	command.RunE = func(command *cobra.Command, args []string) error {
		args, err := orSaved(expandWildcards(args))
		if err != nil {
			return err
		}
		if len(args) > 1 || isFolder(optionalFile(args)) {
			return con.minesReviewMany(command.Context(), args, f)
		}
		return con.minesReview(command.Context(), optionalFile(args), f)
	}
	return command
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (con *console) minesReview(ctx context.Context, path string, f minesReviewFlags) error {
	game, err := readMines(con, path, app.MinesInput{}, app.MinesInput.Replay)
	if errors.Is(err, app.ErrNotAGame) {
		return fmt.Errorf("%w. For a board, use mines stats; for a position, mines analyze", err)
	}
	if err != nil {
		return err
	}
	ctx, cancel := stoppable(ctx, f.timeout)
	defer cancel()
	review, err := app.MinesReview(ctx, game)
	if err != nil {
		return err
	}
	cancel() // Ctrl-C ends the printing at once
	if err := con.saveMoments(f.picture, review); err != nil {
		return err
	}
	if f.output == jsonOutput {
		err = con.printJSON(wire.NewGameReview(review))
	} else {
		err = con.printReview(review)
	}
	if err == nil && review.Count(coach.UngradedGuess) > 0 {
		return exitStopped
	}
	return err
}

// saveMoments draws the costliest moments, or the board if there are none.
func (con *console) saveMoments(path string, review *coach.Review) error {
	if path == "" {
		return nil
	}
	var scenes []*draw.Scene
	for _, index := range review.Costliest() {
		moment := review.Moments[index]
		view, err := app.MinesPositionAt(review.Replay, moment.Number)
		if err != nil {
			return err
		}
		picture := scene.Moment(view, moment)
		picture.Title = review.Heading(moment)
		scenes = append(scenes, picture)
	}
	if len(scenes) == 0 {
		scenes = append(scenes, scene.BoardStats(review.Replay.Board, review.Stats))
	}
	return con.savePicture(path, scenes...)
}
