package main

import (
	"bytes"
	"fmt"
	"path/filepath"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/internal/patterns"
)

func fitCommand() *cobra.Command {
	return plainCommand("fit", "Fit pieces on grids of a million to a hundred million cells", func() {
		printHeader("table", "1,000²", "3,163²", "10,000²", "memory at 10,000²")
		for _, pattern := range patterns.All() {
			if !slices.Contains([]string{"random 50%, 1x1", "spiral", "checkerboard"}, pattern.Name) {
				continue
			}
			row := []string{pattern.Name}
			var peak int64
			for _, side := range []int{1000, 3163, 10000} {
				debug.FreeOSMemory() // of the grid before
				t := timeFit(pattern, side)
				row = append(row, fmt.Sprintf("%.1f ns", float64(t.cpu.Nanoseconds())/float64(side*side)))
				peak = t.peak
			}
			printRow(append(row, fmt.Sprintf("%d MB", peak/1e6))...)
		}
	})
}

// timeFit fits a table into a board whose holes are the same pieces, turned half
// way round. Every piece must find its hole.
func timeFit(pattern patterns.Pattern, side int) timing {
	defer during(pattern.Name)
	cells := pattern.Draw(side)
	table, board := filepath.Join(scratch, "table.txt"), filepath.Join(scratch, "board.txt")
	writeDigits(table, cells, side, "01")
	slices.Reverse(cells)
	writeDigits(board, cells, side, "10")
	fit := job{words: []string{gridkit, "fit", board, table}, want: fmt.Sprintf(`^%d\b`, bytes.Count(cells, []byte{1}))}
	return fit.fastest(max(1, 5000/side))
}

func writeDigits(path string, cells []byte, side int, digits string) {
	line := make([]byte, side)
	writeRows(path, side, func(y int) []byte {
		for x := range line {
			line[x] = digits[cells[y*side+x]]
		}
		return line
	})
}
