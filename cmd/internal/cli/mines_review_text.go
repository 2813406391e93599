package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines/coach"
	"github.com/gridkit/gridkit/mines/replay"
)

func (con *console) printReview(r *coach.Review) error {
	con.printFigures(r)
	costliest := r.Costliest()
	if len(costliest) > 0 {
		fmt.Fprint(con.out, "\nThe costliest moments. A cell is (X,Y), from (0,0) at the top left. In the maps,\n"+
			"!! is your move, ok safe, * a sure mine, go the best guess, F a flag, ? covered.\n")
	}
	for rank, index := range costliest {
		moment := r.Moments[index]
		fmt.Fprintf(con.out, "\n%d. %s\n", rank+1, r.Heading(moment))
		con.printLesson(moment)
		view, err := app.MinesPositionAt(r.Replay, moment.Number)
		if err != nil {
			return err
		}
		if closeUp := scene.MomentCloseUp(view, moment); closeUp != nil {
			fmt.Fprintln(con.out)
			if err := con.printScene(closeUp); err != nil {
				return err
			}
		}
	}
	if len(r.Moments) > len(costliest) {
		fmt.Fprint(con.out, "\nOther moments, in order of play.\n")
	}
	for index, moment := range r.Moments {
		if !slices.Contains(costliest, index) {
			fmt.Fprintf(con.out, "\n%s\n", r.Heading(moment))
			con.printLesson(moment)
		}
	}
	return nil
}

func (con *console) printFigures(r *coach.Review) {
	row := func(name, format string, args ...any) {
		con.printHanging(fmt.Sprintf("%-12s", name), textio.Printable(fmt.Sprintf(format, args...)))
	}
	game := r.Replay
	spec := game.Board.Spec()
	if game.Player != "" {
		row("player", "%s", game.Player)
	}
	about := fmt.Sprintf("%dx%d, %s", spec.Size.X, spec.Size.Y, textio.Count(spec.Mines, "mine"))
	if game.Program != "" {
		about += ", in " + game.Program
	}
	row("game", "%s%s", about, map[replay.Mode]string{replay.Known: ", on a board seen before", replay.Assisted: ", with help"}[game.Mode])
	row("result", "%s after %.2f s", r.State.Outcome(), r.Duration.Seconds())
	row("3BV", "%s", r.SpeedText())
	row("clicks", "%s; %d did nothing", r.ClicksText(), r.Wasted())
	row("efficiency", "%.0f%% in 3BV per click; %.0f%% against ZiNi, which takes %s",
		100*r.Efficiency(), 100*r.ZiNiEfficiency(), textio.Count(r.ZiNi, "click"))
	row("guesses", "%d needless, %d forced", r.Count(coach.NeedlessGuess), r.Count(coach.ForcedGuess))
	row("wrong flags", "%d", r.Count(coach.WrongFlag))
	row("luck", "%s", r.Luck.Text)
	if game.Untimed {
		row("pauses", "not known: this save kept no times for its moves")
	}
}

// printLesson prints a moment's text, and then the last steps that prove its safe cell.
func (con *console) printLesson(moment coach.Moment) {
	const mostSteps = 4
	indent := strings.Repeat(" ", 3)
	con.printHanging(indent, moment.Text)
	if moment.Instead == nil {
		return
	}
	reasons := moment.Instead.Reasons
	if skipped := len(reasons) - mostSteps; skipped > 1 {
		con.printHanging(indent+"- ", fmt.Sprintf("%d steps come first: see mines analyze --move %d --explain.", skipped, moment.Number))
		reasons = reasons[skipped:]
	}
	for _, reason := range reasons {
		if !strings.Contains(moment.Text, reason.Text) {
			con.printHanging(indent+"- ", reason.Text)
		}
	}
}
