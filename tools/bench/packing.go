package main

import (
	"fmt"
	"image"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
	"github.com/gridkit/gridkit/pack/puzzlefile"
)

func packCommands() []*cobra.Command {
	return []*cobra.Command{fitCommand(), packCountCommand(), packSolidsCommand(), packOneCommand(), packThreadsCommand()}
}

// A countCase is a puzzle whose distinct solutions each program counts.
type countCase struct {
	name, set string
	size      image.Point // the long side first, which suits polycube's scan
	solid     []image.Point
	sugyan    string // its name for the board
	distinct  int
}

func countCases() []countCase {
	center := []image.Point{{3, 3}, {4, 3}, {3, 4}, {4, 4}}
	return []countCase{
		{"12 pentominoes in 6×10", "pentominoes", image.Pt(10, 6), nil, "rect6x10", 2339},
		{"12 pentominoes in 5×12", "pentominoes", image.Pt(12, 5), nil, "rect5x12", 1010},
		{"12 pentominoes in 8×8 less its centre", "pentominoes", image.Pt(8, 8), center, "rect8x8-2x2", 65},
		{"18 one-sided pentominoes in 3×30", "one-sided-pentominoes", image.Pt(30, 3), nil, "", 46},
	}
}

func packCountCommand() *cobra.Command {
	var sugyan, polycube string
	command := &cobra.Command{
		Use:   "pack-count",
		Short: "Count pentomino solutions beside sugyan/pentomino and polycube",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			printHeader("puzzle", "distinct", "gridkit", "sugyan/pentomino", "ratio", "polycube", "ratio")
			var overSugyan, overPolycube []float64
			for _, c := range countCases() {
				ours, rust, cube, err := c.compare(sugyan, polycube)
				if err != nil {
					return fmt.Errorf("%s: %w", c.name, err)
				}
				row := []string{c.name, fmt.Sprint(c.distinct), cpuMilliseconds(ours), "–", "–", cpuMilliseconds(cube), times(cube.Seconds() / ours.Seconds())}
				if c.sugyan != "" {
					overSugyan, overPolycube = append(overSugyan, rust.Seconds()/ours.Seconds()), append(overPolycube, cube.Seconds()/ours.Seconds())
					row[3], row[4] = cpuMilliseconds(rust), times(rust.Seconds()/ours.Seconds())
				}
				printRow(row...)
			}
			printRow("geometric mean of the first three", "", "", "", times(geometricMean(overSugyan)), "", times(geometricMean(overPolycube)))
			return nil
		},
	}
	command.Flags().StringVar(&sugyan, "sugyan", "pentomino", "the path of sugyan/pentomino's command")
	command.Flags().StringVar(&polycube, "polycube", "polycube", "the path of Matt Busche's polycube")
	return command
}

func cpuMilliseconds(d time.Duration) string { return fmt.Sprintf("%.1f ms", 1000*d.Seconds()) }

func (c countCase) compare(sugyan, polycube string) (ours, rust, cube time.Duration, err error) {
	gridkit, err := gridkitBinary()
	if err != nil {
		return 0, 0, 0, err
	}
	puzzle, err := c.puzzle()
	if err != nil {
		return 0, 0, 0, err
	}
	var text strings.Builder
	if err := puzzlefile.WriteText(&text, puzzle); err != nil {
		return 0, 0, 0, err
	}
	if ours, err = quickest(text.String(), `^(\d+)`, c.distinct, gridkit, "pack --count --distinct --threads 1"); err != nil {
		return 0, 0, 0, err
	}
	if c.sugyan != "" {
		common := "--quiet --unique --board " + c.sugyan
		if rust, err = quickest("", `Found (\d+)`, c.distinct, sugyan, common+" --solver optimized-small"); err != nil {
			return 0, 0, 0, err
		}
	}
	// Polycube confines the X, filters by volume, and turns to its fastest method
	// after a few pieces.
	var settings []string
	for _, early := range []int{1, 2, 4} {
		for _, filter := range []string{"-V", fmt.Sprint("-V", len(puzzle.Pieces)-1)} {
			settings = append(settings, fmt.Sprintf("-q -i -u -rX %s -b%d", filter, len(puzzle.Pieces)-early))
		}
	}
	cube, err = quickest(polycubeInput(puzzle), `(?m)^UNIQUE=(\d+)`, c.distinct, polycube, settings...)
	return ours, rust, cube, err
}

func (c countCase) puzzle() (*pack.Puzzle, error) {
	board, err := grid.NewBits(c.size.X, c.size.Y)
	if err != nil {
		return nil, err
	}
	for _, cell := range c.solid {
		board.Set(cell, true)
	}
	puzzle := &pack.Puzzle{Board: board}
	return puzzle, puzzle.AddSet(c.set, pack.Exactly(1))
}

// quickest returns a program's least CPU time under any of its settings.
func quickest(input, pattern string, want int, program string, settings ...string) (time.Duration, error) {
	const runs = 30
	var all []time.Duration
	for _, setting := range settings {
		t, err := checkedRuns(runs/len(settings), input, pattern, want, program, setting)
		if err != nil {
			return 0, err
		}
		all = append(all, t.cpu)
	}
	return slices.Min(all), nil
}

// checkedRuns times a program, and checks the number that a pattern finds in its output.
func checkedRuns(runs int, input, pattern string, want int, program, setting string) (timing, error) {
	t, err := fastest(runs, func() *exec.Cmd {
		command := exec.Command(program, strings.Fields(setting)...)
		command.Stdin = strings.NewReader(input)
		return command
	})
	if err != nil {
		return t, err
	}
	if found := regexp.MustCompile(pattern).FindSubmatch(t.output); found == nil || string(found[1]) != fmt.Sprint(want) {
		return t, fmt.Errorf("%s %s does not count %d:\n%s", program, setting, want, t.output)
	}
	return t, nil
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
	return &cobra.Command{
		Use:   "pack-threads",
		Short: "Time long counts on one thread and on two",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			gridkit, err := gridkitBinary()
			if err != nil {
				return err
			}
			printHeader("count", "solutions", "one thread", "two threads", "ratio")
			for _, c := range []struct{ name, flags, want string }{
				{"18 one-sided pentominoes in 5×18, distinct", "--board 18x5 --pieces one-sided-pentominoes --distinct", "686628"},
				{"any tetrominoes in 10×10", "--board 10x10 --pieces tetrominoes --copies any", "72713560548906621"},
			} {
				var wall [3]float64
				for threads := 1; threads <= 2; threads++ {
					args := strings.Fields(fmt.Sprintf("pack --count --threads %d %s", threads, c.flags))
					t, err := fastest(2, func() *exec.Cmd { return exec.Command(gridkit, args...) })
					if err != nil {
						return err
					}
					if wall[threads] = t.wall.Seconds(); strings.TrimSpace(string(t.output)) != c.want {
						return fmt.Errorf("%s: counted %s", c.name, t.output)
					}
				}
				printRow(c.name, c.want, fmt.Sprintf("%.2f s", wall[1]), fmt.Sprintf("%.2f s", wall[2]), times(wall[1]/wall[2]))
			}
			return nil
		},
	}
}
