package main

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/internal/patterns"
)

func fitCommand() *cobra.Command {
	return plainCommand("fit", "Fit pieces on grids of a million to a hundred million cells", func(context.Context) error {
		printHeader("table", "1,000²", "3,163²", "10,000²", "memory at 10,000²")
		for _, pattern := range patterns.All() {
			if !slices.Contains([]string{"random 50%, 1x1", "spiral", "checkerboard"}, pattern.Name) {
				continue
			}
			row := []string{pattern.Name}
			var peak int64
			for _, side := range []int{1000, 3163, 10000} {
				debug.FreeOSMemory() // of the grid before
				t, err := timeFit(pattern.Draw(side), side)
				if err != nil {
					return fmt.Errorf("%s: %w", pattern.Name, err)
				}
				row = append(row, fmt.Sprintf("%.1f ns", float64(t.cpu.Nanoseconds())/float64(side*side)))
				peak = t.peak
			}
			printRow(append(row, fmt.Sprintf("%d MB", peak/1e6))...)
		}
		return nil
	})
}

// timeFit fits a table into a board whose holes are the same pieces, turned half
// way round. Every piece must find its hole.
func timeFit(cells []byte, side int) (timing, error) {
	table, board := filepath.Join(scratch, "table.txt"), filepath.Join(scratch, "board.txt")
	if err := writeDigits(table, cells, side, "01"); err != nil {
		return timing{}, err
	}
	slices.Reverse(cells)
	if err := writeDigits(board, cells, side, "10"); err != nil {
		return timing{}, err
	}
	fit := job{words: []string{gridkit, "fit", board, table}, want: fmt.Sprintf(`^%d\b`, bytes.Count(cells, []byte{1}))}
	return fit.fastest(max(1, 5000/side))
}

func writeDigits(path string, cells []byte, side int, digits string) error {
	line := make([]byte, side)
	return writeRows(path, side, func(y int) []byte {
		for x := range line {
			line[x] = digits[cells[y*side+x]]
		}
		return line
	})
}
