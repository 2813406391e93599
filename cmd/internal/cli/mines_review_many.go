package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/coach"
)

// The rows are printed as they come, so the columns have fixed widths.
const gameRow = "%-10s %-9s %7s %7s %5s %6s %4s %8s %6s %5s  %s\n"

// minesReviewMany goes on past a file that it cannot read, and then fails.
func (con *console) minesReviewMany(ctx context.Context, paths []string, f minesReviewFlags) error {
	if f.picture != "" {
		return errors.New("--picture draws the moments of one game: name only that")
	}
	ctx, cancel := stoppable(ctx, f.timeout)
	defer cancel()

	var tally coach.Tally
	var outcome error
	opts := coach.Options{SkipBest: f.output == textOutput} // the table does not show it
	for game := range app.MinesReviewAll(ctx, con.findGames(paths), opts, f.threads) {
		if game.Found && errors.Is(game.Err, app.ErrNotAGame) {
			continue
		}
		if game.Err != nil {
			outcome = exitFailed
		} else {
			tally.Add(game.Review)
		}
		if outcome == nil && game.Review.Count(coach.UngradedGuess) > 0 {
			outcome = exitStopped
		}
		if err := con.printGame(game, tally.Games == 1, f.output); err != nil {
			return err
		}
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case tally.Games == 0 && outcome == nil:
		return fmt.Errorf("there is no replay or saved game in %s", textio.List(paths, "or"))
	case f.output == jsonOutput:
		summary := map[string]any{"summary": wire.NewGameSummary(&tally)}
		if err := con.printJSON(summary); err != nil {
			return err
		}
	case tally.Games > 0:
		con.printTally(&tally)
	}
	return outcome
}

// findGames yields each file, and the files in each folder and below it.
func (con *console) findGames(paths []string) iter.Seq[app.MinesSource] {
	return func(yield func(app.MinesSource) bool) {
		for _, path := range paths {
			if isFolder(path) {
				if !walkGames(path, yield) {
					return
				}
				continue
			}
			source := fileSource(path)
			if path == "-" {
				source = app.MinesSource{Name: stdinName, Open: func() (io.ReadCloser, error) { return io.NopCloser(con.stdin), nil }}
			}
			if !yield(source) {
				return
			}
		}
	}
}

func fileSource(path string) app.MinesSource {
	return app.MinesSource{Name: path, Open: func() (io.ReadCloser, error) { return os.Open(path) }}
}

// mayBeGame rules out folders, and files such as pipes that could block. A file
// that cannot be looked at is left for its opening to report.
func mayBeGame(path string) bool {
	info, err := os.Stat(path)
	return err != nil || info.Mode().IsRegular()
}

// walkGames yields the files in a folder and below it, but for hidden ones.
func walkGames(folder string, yield func(app.MinesSource) bool) (more bool) {
	more = true
	// Every error is yielded, so the walk itself has none.
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		source := fileSource(filepath.Join(folder, name))
		source.Found = true
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case err == nil && (hidden || !mayBeGame(source.Name)):
			return nil
		case err != nil:
			source.Open = func() (io.ReadCloser, error) { return nil, err }
		}
		more = yield(source)
		if !more {
			return fs.SkipAll
		}
		return nil
	})
	return more
}

func (con *console) printGame(game app.MinesReviewed, first bool, output string) error {
	switch {
	case game.Err != nil && output == jsonOutput:
		return con.printJSON(wire.GameFault{File: game.Name, Error: game.Err.Error()})
	case game.Err != nil:
		con.warn("%v", inputError(game.Name, game.Err))
		return nil //nolint:nilerr // it has been reported, and the other games go on
	case output == jsonOutput:
		review := wire.NewGameReview(game.Review)
		review.File = game.Name
		return con.printJSON(review)
	}
	if first {
		fmt.Fprintf(con.out, gameRow, "result", "board", "seconds", "3BV", "3BV/s", "clicks", "eff.", "needless", "forced", "odds", "file")
	}
	r := game.Review
	spec := r.Replay.Board.Spec()
	threeBV := fmt.Sprint(r.ThreeBV)
	if r.State != mines.Won {
		threeBV = fmt.Sprintf("%d/%d", r.Solved, r.ThreeBV)
	}
	_, err := fmt.Fprintf(con.out, gameRow, r.State.Outcome(), fmt.Sprintf("%dx%d/%d", spec.Size.X, spec.Size.Y, spec.Mines),
		fmt.Sprintf("%.2f", r.Duration.Seconds()), threeBV, fmt.Sprintf("%.2f", r.Speed()), fmt.Sprint(r.Clicks.Total()),
		fmt.Sprintf("%.0f%%", 100*r.Efficiency()), fmt.Sprint(r.Count(coach.NeedlessGuess)), fmt.Sprint(r.Count(coach.ForcedGuess)),
		fmt.Sprintf("%d%%", textio.WholePercent(r.Luck.Survival)), textio.Printable(game.Name))
	return err
}

var deductionNames = map[mines.Reasoning]string{
	mines.Single: "one number",
	mines.Pair:   "two numbers",
	mines.Group:  "three or more",
	mines.Total:  "the mines left",
}

func (con *console) printTally(t *coach.Tally) {
	fmt.Fprintln(con.out)
	con.printHanging("", fmt.Sprintf("%s: %d won and %d lost, %d of them to a needless guess. "+
		"Guesses: %d needless and %d forced; odds is the chance of surviving all of a game's. Wrong flags: %d.",
		textio.Count(t.Games, "game"), t.Won, t.Lost, t.LostToNeedless, t.Needless, t.Forced, t.WrongFlags))
	habits := t.Habits()
	if len(habits) == 0 {
		return
	}
	const row = "%-17v %5v %16v %10v %11v  %v\n"
	fmt.Fprint(con.out, "\nThe mistakes that recur, by the deduction that was missed:\n")
	fmt.Fprintf(con.out, row, "deduction from", "games", "needless guesses", "games lost", "wrong flags", "pauses")
	for _, h := range habits {
		pauses := fmt.Sprintf("%d (%.1f s)", h.Pauses, h.Waited.Seconds())
		fmt.Fprintf(con.out, row, deductionNames[h.Deduction], h.Games, h.Guesses, h.Losses, h.WrongFlags, pauses)
	}
}
