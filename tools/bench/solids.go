package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/pack/puzzlefile"
)

// A solidCase is a box whose distinct solutions both programs count.
type solidCase struct {
	name     string
	puzzle   string
	distinct int
	// polycube merges turns only, so it counts flat pieces' solutions twice.
	theirs   int
	settings []string // of polycube, of which the quickest counts
}

const bedlamCube = `board 4x4x4
pieces
A.. .B. .CC ... ... ... ... HH. .I. JJ. ... ... ... | ... ... ... ... ... ... ... .H. .I. J.. ... ... ...
AAA BBB CC. DD. .E. FF. GGG .H. .I. .J. KK. .L. MM. | ... ... ... ... ... ... .G. ... ... ... ... LLL .M.
.A. .B. C.. .DD EEE .FF ... .H. II. .J. .K. ... M.. | ... ... ... ..D .E. .F. .G. ... ... ... .KK L.. ...
`

// The boxes have their longest side first, which suits polycube's scan. Its
// settings confine one piece, filter by volume, and change method on the way down.
func solidCases() []solidCase {
	flat := []string{"-rX -V11 -b10", "-rX -V -F -m10 -e8 -b6"}
	return []solidCase{
		{"solid pentominoes in 2×5×6", "board 6x5x2\npieces solid-pentominoes", 264, 528, flat},
		{"solid pentominoes in 3×4×5", "board 5x4x3\npieces solid-pentominoes", 3940, 7880, flat},
		{"the Bedlam cube", bedlamCube, 19186, 19186, []string{"-r -V -F -m11 -e8 -b5"}},
	}
}

func packSolidsCommand() *cobra.Command {
	var polycube string
	var extra []string
	command := plainCommand("pack-solids", "Count the solutions of solids beside polycube, and on two threads", func() {
		printHeader("puzzle", "distinct", "gridkit", "polycube", "ratio", "gain from two threads")
		var ratios []float64
		for _, c := range solidCases() {
			c.settings = append(c.settings, extra...)
			ratios = append(ratios, c.compare(polycube))
		}
		printRow("geometric mean", "", "", "", times(geometricMean(ratios)), "")
	})
	command.Flags().StringVar(&polycube, "polycube", "polycube", "the path of Matt Busche's polycube")
	command.Flags().StringArrayVar(&extra, "setting", nil, "more flags of polycube to try on each puzzle")
	return command
}

// compare prints the case's row, and returns polycube's CPU time over gridkit's.
func (c solidCase) compare(polycube string) float64 {
	defer during(c.name)
	one := countJob(c.puzzle, c.distinct, 1).fastest(2)
	two := countJob(c.puzzle, c.distinct, 2).fastest(2)
	theirs := timePolycube(polycube, must(puzzlefile.Read(strings.NewReader(c.puzzle))), c.theirs, 1, c.settings)
	ratio := theirs.Seconds() / one.cpu.Seconds()
	printRow(c.name, fmt.Sprint(c.distinct), cpuMilliseconds(one.cpu), cpuMilliseconds(theirs), times(ratio),
		times(one.wall.Seconds()/two.wall.Seconds()))
	return ratio
}
