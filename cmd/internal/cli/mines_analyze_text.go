package cli

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve"
)

func (con *console) printAnalysis(view *mines.View, e *solve.Explanation) error {
	heatMap := scene.Analysis(view, e)
	heatMap.TextRulers = true // the sentences below name cells
	if err := con.printScene(heatMap); err != nil {
		return err
	}
	if e.Conflict != nil {
		con.printConflict(e.Conflict)
		return nil
	}
	if e.Status == solve.Stopped {
		fmt.Fprint(con.out, "\nThe cells marked ok (safe) and * (mine) are proved; there may be more.\n\n")
	} else {
		fmt.Fprint(con.out, "\nTwo digits are the chance of a mine in percent; ok is safe and * a mine.\n\n")
		con.printField("layouts", e.Layouts.String())
	}
	con.printField("safe", cellList(e.Safe))
	con.printField("certain", cellList(e.Certain))
	if e.Best != nil {
		risk := "safe"
		if chance, _ := e.Probability(*e.Best); chance > 0 {
			risk = "a guess; its chance of a mine is " + textio.Percent(chance)
		}
		con.printField("best", fmt.Sprintf("%v, %s", e.Best, risk))
	}
	if e.WinChance != nil {
		con.printField("win", textio.Percent(*e.WinChance)+" with perfect play")
	}
	if len(e.Reasons) > 0 {
		fmt.Fprintln(con.out)
	}
	for i, reason := range e.Reasons {
		con.printReason(i, reason, len(strconv.Itoa(len(e.Reasons))))
	}
	if e.Status == solve.Stopped { // last, where a long result does not scroll it away
		fmt.Fprint(con.out, "\nStopped before the odds were known: raise --budget or --timeout.\n")
	}
	return nil
}

func (con *console) printConflict(c *solve.Conflict) {
	fmt.Fprintln(con.out)
	con.printField("layouts", "0")
	if len(c.Numbers) > 0 {
		con.printField("conflict", cellList(c.Numbers))
	}
	con.printField("because", c.Text)
	if !c.Minimal {
		con.printField("", "The search was stopped: fewer of these numbers may conflict.")
	}
}

func (con *console) printReason(index int, r solve.Reason, digits int) {
	text := r.Text
	if len(r.Uses) > 0 {
		text += " [after " + stepRanges(r.Uses) + "]"
	}
	con.printHanging(fmt.Sprintf("%*d. ", digits, index+1), text)
	// A sentence only counts the end of a long list.
	for _, list := range []struct {
		label string
		cells []image.Point
	}{{"numbers: ", r.Numbers}, {"safe: ", r.Safe}, {"certain: ", r.Certain}} {
		if slices.ContainsFunc(list.cells, func(p image.Point) bool { return !strings.Contains(r.Text, p.String()) }) {
			con.printHanging(strings.Repeat(" ", digits+2)+list.label, cellList(list.cells))
		}
	}
}

func (con *console) printField(name, value string) {
	con.printHanging(fmt.Sprintf("%-9s", name), value)
}

// printHanging prints a paragraph, with a label in its left margin.
func (con *console) printHanging(label, text string) {
	const pageWidth = 80
	for line := range strings.SplitSeq(ansi.Wordwrap(text, pageWidth-len(label), ""), "\n") {
		fmt.Fprintln(con.out, label+line)
		label = strings.Repeat(" ", len(label))
	}
}

// cellList returns "(0,1) (2,1)", or "none".
func cellList(cells []image.Point) string {
	if len(cells) == 0 {
		return "none"
	}
	return strings.Trim(fmt.Sprint(cells), "[]")
}

// stepRanges turns ascending indices into the numbers of steps: "1 to 4, 7 and 8".
func stepRanges(indices []int) string {
	var words []string
	for len(indices) > 0 {
		run := 1
		for run < len(indices) && indices[run] == indices[0]+run {
			run++
		}
		word := fmt.Sprintf("%d to %d", indices[0]+1, indices[0]+run)
		if run < 3 {
			run = 1
			word = strconv.Itoa(indices[0] + 1)
		}
		words = append(words, word)
		indices = indices[run:]
	}
	return textio.List(words, "and")
}
