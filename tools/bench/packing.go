package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
	"github.com/gridkit/gridkit/pack/puzzlefile"
)

// A countCase is a puzzle whose distinct solutions each program counts.
type countCase struct {
	name     string
	puzzle   string // with the long side first, which suits polycube's scan
	sugyan   string // its name for the board
	distinct int
}

var countCases = []countCase{
	{"12 pentominoes in 6×10", "board 10x6\npieces pentominoes", "rect6x10", 2339},
	{"12 pentominoes in 5×12", "board 12x5\npieces pentominoes", "rect5x12", 1010},
	{"12 pentominoes in 8×8 less its centre", "board\n" + threeRows + "...##...\n...##...\n" + threeRows + "\npieces pentominoes", "rect8x8-2x2", 65},
	{"18 one-sided pentominoes in 3×30", "board 30x3\npieces one-sided-pentominoes", "", 46},
}

const threeRows = "........\n........\n........\n"

func packCountCommand() *cobra.Command {
	var sugyan, polycube string
	command := plainCommand("pack-count", "Count pentomino solutions beside sugyan/pentomino and polycube", func() {
		printHeader("puzzle", "distinct", "gridkit", "sugyan/pentomino", "ratio", "polycube", "ratio")
		var overSugyan, overPolycube []float64
		for _, c := range countCases {
			ours, rust, cube := c.compare(sugyan, polycube)
			row := []string{c.name, fmt.Sprint(c.distinct), cpuMilliseconds(ours), "–", "–", cpuMilliseconds(cube), times(cube.Seconds() / ours.Seconds())}
			if c.sugyan != "" {
				overSugyan = append(overSugyan, rust.Seconds()/ours.Seconds())
				overPolycube = append(overPolycube, cube.Seconds()/ours.Seconds())
				row[3], row[4] = cpuMilliseconds(rust), times(rust.Seconds()/ours.Seconds())
			}
			printRow(row...)
		}
		printRow("geometric mean of the first three", "", "", "", times(geometricMean(overSugyan)), "", times(geometricMean(overPolycube)))
	})
	command.Flags().StringVar(&sugyan, "sugyan", "pentomino", "the path of sugyan/pentomino's command")
	command.Flags().StringVar(&polycube, "polycube", "polycube", "the path of Matt Busche's polycube")
	return command
}

func cpuMilliseconds(d time.Duration) string { return fmt.Sprintf("%.1f ms", 1000*d.Seconds()) }

func (c countCase) compare(sugyan, polycube string) (ours, rust, cube time.Duration) {
	defer during(c.name)
	const runs = 30 // of each program, over all its settings
	ours = countJob(c.puzzle, c.distinct, 1).fastest(runs).cpu
	if c.sugyan != "" {
		words := commandLine(sugyan, "--quiet --unique --solver optimized-small --board "+c.sugyan)
		rust = job{words: words, want: fmt.Sprintf(`Found %d\b`, c.distinct)}.fastest(runs).cpu
	}
	puzzle := must(puzzlefile.Read(strings.NewReader(c.puzzle)))
	// Polycube confines the X, filters by volume, and turns to its fastest method
	// after a few pieces.
	var settings []string
	for _, early := range []int{1, 2, 4} {
		for _, filter := range []string{"-V", fmt.Sprint("-V", len(puzzle.Pieces)-1)} {
			settings = append(settings, fmt.Sprintf("-rX %s -b%d", filter, len(puzzle.Pieces)-early))
		}
	}
	return ours, rust, timePolycube(polycube, puzzle, c.distinct, runs/len(settings), settings)
}

// countJob has gridkit count the distinct solutions of a puzzle.
func countJob(puzzle string, distinct, threads int) job {
	words := commandLine(gridkit, fmt.Sprint("pack --count --distinct --threads ", threads))
	return job{words: words, input: puzzle, want: fmt.Sprintf(`^%d\b`, distinct)}
}

// timePolycube returns polycube's least CPU time under any of the settings.
func timePolycube(polycube string, puzzle *pack.Puzzle, unique, runs int, settings []string) time.Duration {
	count := job{input: polycubeInput(puzzle), want: fmt.Sprintf(`(?m)^UNIQUE=%d\b`, unique)}
	var all []time.Duration
	for _, setting := range settings {
		count.words = commandLine(polycube, "-q -i -u "+setting)
		all = append(all, count.fastest(runs).cpu)
	}
	return slices.Min(all)
}

func polycubeInput(p *pack.Puzzle) string {
	var text strings.Builder
	piece := func(name, mobility string, cells []pack.Cell) {
		layout := make([]string, len(cells))
		for i, c := range cells {
			layout[i] = fmt.Sprintf("%d %d %d", c.X, c.Y, c.Z)
		}
		fmt.Fprintf(&text, "C:name=%s:type=%s:layout=%s\n", name, mobility, strings.Join(layout, ", "))
	}
	box := p.Lattice.Bounds(p.BoardCells())
	fmt.Fprintf(&text, "D:xDim=%d:yDim=%d:zDim=%d", box.Size().X, box.Size().Y, box.Size().Z)
	if p.Lattice == lattice.Square && !p.Flips(pack.Piece{}) {
		text.WriteString(":oneSide")
	}
	text.WriteString("\n")
	for _, each := range p.Pieces {
		piece(each.Name, "M", each.AllCells())
	}
	if solid := slices.DeleteFunc(box.Cells(), func(c pack.Cell) bool { return slices.Contains(p.BoardCells(), c) }); len(solid) > 0 {
		piece("hole", "S", solid)
	}
	return text.String() + "~D\n"
}

func packThreadsCommand() *cobra.Command {
	return plainCommand("pack-threads", "Time long counts on one thread and on two", func() {
		printHeader("count", "solutions", "one thread", "two threads", "ratio")
		for _, c := range []struct{ name, flags, want string }{
			{"18 one-sided pentominoes in 5×18, distinct", "--board 18x5 --pieces one-sided-pentominoes --distinct", "686628"},
			{"any tetrominoes in 10×10", "--board 10x10 --pieces tetrominoes --copies any", "72713560548906621"},
		} {
			var wall [3]float64 // by threads
			for threads := 1; threads <= 2; threads++ {
				words := commandLine(gridkit, fmt.Sprintf("pack --count --threads %d %s", threads, c.flags))
				wall[threads] = job{words: words, want: "^" + c.want + `\b`}.fastest(2).wall.Seconds()
			}
			printRow(c.name, c.want, fmt.Sprintf("%.2f s", wall[1]), fmt.Sprintf("%.2f s", wall[2]), times(wall[1]/wall[2]))
		}
	})
}
