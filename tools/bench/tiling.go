package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/shape"
)

// peerTimeLimit is how long a peer may search for one tiling.
const peerTimeLimit = 5 * time.Second

func packOneCommand() *cobra.Command {
	var cadical, ssxcc string
	command := plainCommand("pack-one", "Find one tiling by Y pentominoes beside CaDiCaL and SSXCC", func() {
		printHeader("Y pentominoes in", "gridkit", "median of 21 seeds", "slowest seed", "CaDiCaL", "SSXCC")
		for _, side := range []int{15, 20} {
			newYSquare(side).compare(cadical, ssxcc)
		}
	})
	command.Flags().StringVar(&cadical, "cadical", "cadical", "the path of CaDiCaL")
	command.Flags().StringVar(&ssxcc, "ssxcc", "ssxcc", "the path of Knuth's SSXCC")
	return command
}

// A ySquare is a square board and each way to lay a Y on it, as rising cell numbers.
type ySquare struct {
	side   int
	places [][]int
}

func newYSquare(side int) ySquare {
	y := ySquare{side: side}
	letter := shape.New(image.Pt(0, 0), image.Pt(1, 0), image.Pt(2, 0), image.Pt(3, 0), image.Pt(1, 1))
	for _, form := range letter.Orientations(shape.Free) {
		for corner := range side * side {
			if corner%side+form.Size().X <= side && corner/side+form.Size().Y <= side {
				var cells []int
				for c := range form.Cells() {
					cells = append(cells, corner+c.Y*side+c.X)
				}
				y.places = append(y.places, cells)
			}
		}
	}
	return y
}

func (y ySquare) compare(cadical, ssxcc string) {
	const seeds = 21
	ours := make([]time.Duration, seeds)
	for seed := range ours {
		ours[seed] = y.runGridkit(seed)
	}
	sat := y.runPeer(ySquare.clauses, ySquare.readModel, cadical, "-q")
	cover := y.runPeer(ySquare.options, ySquare.readOptions, ssxcc, "m1", "t1")
	sorted := slices.Sorted(slices.Values(ours))
	printRow(fmt.Sprintf("%d×%d", y.side, y.side), cpuMilliseconds(ours[0]), cpuMilliseconds(sorted[seeds/2]), cpuMilliseconds(sorted[seeds-1]), sat, cover)
}

func (y ySquare) runGridkit(seed int) time.Duration {
	args := fmt.Sprintf("pack --board %dx%d --pieces pentominoes:Y --copies any --threads 1 --output json --seed %d", y.side, y.side, seed)
	t := run(commandLine(gridkit, args)...)
	var packing struct {
		Placements []struct{ Cells []struct{ X, Y int } }
	}
	require(json.Unmarshal(t.output, &packing))
	tiling := make([][]int, len(packing.Placements))
	for i, placed := range packing.Placements {
		for _, c := range placed.Cells {
			tiling[i] = append(tiling[i], c.Y*y.side+c.X)
		}
	}
	y.check("gridkit", tiling)
	return t.cpu
}

// runPeer returns a cell of the table. A peer's luck depends on the order of the
// places, so it gets the better of two: by orientation, and by first cell.
func (y ySquare) runPeer(state func(ySquare) string, read func(ySquare, []byte) [][]int, args ...string) string {
	var solved, stopped []time.Duration
	for _, order := range []ySquare{y, {y.side, slices.SortedFunc(slices.Values(y.places), slices.Compare)}} {
		output, cpu, finished := runWithTimeLimit(state(order), args)
		if !finished {
			stopped = append(stopped, cpu)
			continue
		}
		y.check(args[0], read(order, output))
		solved = append(solved, cpu)
	}
	if solved == nil {
		return "over " + cpuMilliseconds(slices.Min(stopped))
	}
	return cpuMilliseconds(slices.Min(solved))
}

// runWithTimeLimit is measure for a peer that may have to be stopped, and whose exit
// code, like a SAT solver's, need not be 0.
func runWithTimeLimit(input string, args []string) (output []byte, cpu time.Duration, finished bool) {
	ctx, cancel := context.WithTimeout(context.Background(), peerTimeLimit)
	defer cancel()
	command := exec.CommandContext(ctx, args[0], args[1:]...)
	command.Stdin = strings.NewReader(input)
	output, err := command.Output()
	if command.ProcessState == nil {
		require(err)
	}
	return output, command.ProcessState.UserTime() + command.ProcessState.SystemTime(), ctx.Err() == nil
}

func (y ySquare) check(program string, tiling [][]int) {
	for _, cells := range tiling {
		slices.Sort(cells)
		if !slices.ContainsFunc(y.places, func(place []int) bool { return slices.Equal(place, cells) }) {
			failf("%s: cells %v are no Y", program, cells)
		}
	}
	covered := slices.Sorted(slices.Values(slices.Concat(tiling...)))
	if area := y.side * y.side; len(covered) != area || len(slices.Compact(covered)) != area {
		failf("%s: the pieces do not cover each cell once", program)
	}
}

// clauses states the puzzle in DIMACS: each cell has a Y, and no two Ys overlap.
func (y ySquare) clauses() string {
	through := make([][]int, y.side*y.side)
	for i, cells := range y.places {
		for _, cell := range cells {
			through[cell] = append(through[cell], i+1)
		}
	}
	var lines []string
	stated := make(map[[2]int]bool)
	for _, variables := range through {
		lines = append(lines, strings.Trim(fmt.Sprint(variables), "[]")+" 0")
		for i, a := range variables {
			for _, b := range variables[i+1:] {
				if !stated[[2]int{a, b}] {
					stated[[2]int{a, b}] = true
					lines = append(lines, fmt.Sprintf("-%d -%d 0", a, b))
				}
			}
		}
	}
	return fmt.Sprintf("p cnf %d %d\n%s\n", len(y.places), len(lines), strings.Join(lines, "\n"))
}

func (y ySquare) readModel(output []byte) [][]int {
	var tiling [][]int
	for word := range bytes.FieldsSeq(output) {
		if variable, _ := strconv.Atoi(string(word)); variable > 0 && variable <= len(y.places) {
			tiling = append(tiling, y.places[variable-1])
		}
	}
	return tiling
}

// options states the puzzle in Knuth's format: the items, then an option a line.
func (y ySquare) options() string {
	var text strings.Builder
	for cell := range y.side * y.side {
		fmt.Fprintf(&text, "c%d ", cell)
	}
	for _, cells := range y.places {
		text.WriteString("\n")
		for _, cell := range cells {
			fmt.Fprintf(&text, "c%d ", cell)
		}
	}
	return text.String() + "\n"
}

func (ySquare) readOptions(output []byte) [][]int {
	item := regexp.MustCompile(`\bc(\d+)`)
	var tiling [][]int
	for line := range bytes.Lines(output) {
		var cells []int
		for _, found := range item.FindAllSubmatch(line, -1) {
			cell, _ := strconv.Atoi(string(found[1])) // the pattern took digits
			cells = append(cells, cell)
		}
		if cells != nil {
			tiling = append(tiling, cells)
		}
	}
	return tiling
}
