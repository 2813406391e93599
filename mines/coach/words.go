package coach

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve"
)

// Title returns a few words for the kind of moment, such as "Needless guess".
func (m Moment) Title() string {
	title := strings.ToUpper(string(m.Kind[:1])) + strings.ReplaceAll(string(m.Kind[1:]), "-", " ")
	if m.Kind == Pause {
		title = fmt.Sprintf("Pause of %.2f s", m.Wait.Seconds())
	}
	if m.Fatal {
		title += ", which lost the game"
	}
	return title
}

// moreRisky reports whether one chance is above another by enough to show.
func moreRisky(a, b float64) bool { return a > b && textio.Percent(a) != textio.Percent(b) }

func cellList(cells []image.Point) string {
	var names []string
	for _, cell := range cells {
		names = append(names, cell.String())
	}
	return english.WordSeries(names, "and")
}

// riskText says what a guess did. mine is the proof that it opened one, if any.
func riskText(m Moment, mine []solve.Reason) string {
	move := fmt.Sprintf("You opened %v", m.At)
	if m.Action == mines.ActionChord {
		flags := english.PluralWord(len(m.Trusted), "flag", "")
		move = fmt.Sprintf("Your chord on %v trusted the unproved %s at %s, and opened %s", m.At, flags, cellList(m.Trusted), cellList(m.Opened))
	}
	switch {
	case len(mine) > 0:
		return fmt.Sprintf("%s, which was sure to lose. %s", move, mine[len(mine)-1].Text)
	case *m.Risk == 1:
		return move + ", one of which had to be a mine."
	case len(m.Opened) > 1:
		return fmt.Sprintf("%s: a risk of %s in all.", move, textio.Percent(*m.Risk))
	}
	return fmt.Sprintf("%s: a risk of %s.", move, textio.Percent(*m.Risk))
}

// needlessText takes the risk that would have been left after every safe cell.
func needlessText(m Moment, mine []solve.Reason, laterRisk float64) string {
	if len(mine) > 0 && slices.Contains(mine[len(mine)-1].Safe, *m.Instead.Cell) {
		return riskText(m, mine) // it names the safe cell too
	}
	var later string
	switch {
	case *m.Risk == 1:
	case laterRisk == 0:
		later = " Logic alone would have cleared it later."
	case laterRisk == 1:
		later = " Logic alone would have found the mine later."
	case moreRisky(*m.Risk, laterRisk):
		later = fmt.Sprintf(" After all the safe cells, the risk would have been %s.", textio.Percent(laterRisk))
	default:
		later = " Waiting would not have made it safer."
	}
	return fmt.Sprintf("%s%s Meanwhile, %s.", riskText(m, mine), later, safeText(m.Instead))
}

func safeText(instead *solve.Suggestion) string {
	if instead.Flagged {
		return fmt.Sprintf("%v was safe, under your flag", instead.Cell)
	}
	return fmt.Sprintf("%v was safe", instead.Cell)
}

func forcedText(m Moment, mine []solve.Reason) string {
	text := "No cell was safe. " + riskText(m, mine)
	best := m.Instead
	switch {
	case best == nil:
		return text
	case len(m.Opened) == 1 && m.Opened[0] == *best.Cell:
		return text + " That was the best guess."
	case moreRisky(*m.Risk, best.Chance):
		return fmt.Sprintf("%s The best guess was %v, at %s.", text, best.Cell, textio.Percent(best.Chance))
	case moreRisky(best.Chance, *m.Risk):
		return fmt.Sprintf("%s The best guess was %v: riskier, at %s, but likelier to win the game.", text, best.Cell, textio.Percent(best.Chance))
	}
	return fmt.Sprintf("%s The solver would pick %v, at the same risk.", text, best.Cell)
}

// wrongFlagText takes how many moves came between setting the flag and lifting it,
// or -1 if it stayed.
func wrongFlagText(m Moment, between int) string {
	text := fmt.Sprintf("You flagged %v, which is no mine", m.At)
	if between >= 0 {
		text += fmt.Sprintf(", and lifted the flag at move %d.", m.Number+between+1)
	} else {
		text += ", and left the flag there."
	}
	switch {
	case m.Risk == nil:
		return text
	case *m.Risk == 0:
		return text + " The cell was provably safe."
	}
	return fmt.Sprintf("%s Its chance of a mine was %s.", text, textio.Percent(*m.Risk))
}

func pauseText(m Moment, previous Move, status solve.Status) string {
	switch {
	case m.Instead != nil:
		return fmt.Sprintf("You stopped after %v, while %s.", previous.At, safeText(m.Instead))
	case status == solve.Stopped:
		return fmt.Sprintf("You stopped after %v, in a position too hard to work out.", previous.At)
	}
	return fmt.Sprintf("You stopped after %v, but there was nothing to find: no cell was safe.", previous.At)
}

// When names a move, counted from 1, as in "Move 57, at 12.31 s".
func (r *Review) When(move int) string {
	if r.Replay.Untimed {
		return fmt.Sprintf("Move %d", move)
	}
	return fmt.Sprintf("Move %d, at %.2f s", move, r.Moves[move-1].Time.Seconds())
}

// Heading names a moment, as in "Move 57, at 12.31 s: needless guess".
func (r *Review) Heading(m Moment) string {
	return r.When(m.Number) + ": " + strings.ToLower(m.Title())
}

// SpeedText gives the 3BV, as in "11 of 180, at 0.17 3BV/s".
func (f *Figures) SpeedText() string {
	text := strconv.Itoa(f.ThreeBV)
	if f.State != mines.Won {
		text = fmt.Sprintf("%d of %d", f.Solved, f.ThreeBV)
	}
	if f.Duration == 0 {
		return text
	}
	return fmt.Sprintf("%s, at %.2f 3BV/s", text, f.Speed())
}

// ClicksText gives the clicks, as in "20: 2 left, 5 right, 13 chords".
func (f *Figures) ClicksText() string {
	c := f.Clicks
	return fmt.Sprintf("%d: %d left, %d right, %s", c.Total(), c.Left, c.Right, english.Plural(c.Chord, "chord", ""))
}
