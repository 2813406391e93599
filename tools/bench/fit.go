package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/internal/patterns"
)

func fitCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "fit",
		Short: "Fit pieces on grids of a million to a hundred million cells",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			printHeader("table", "1,000²", "3,163²", "10,000²", "memory at 10,000²")
			for _, pattern := range patterns.All() {
				if !slices.Contains([]string{"random 50%, 1x1", "spiral", "checkerboard"}, pattern.Name) {
					continue
				}
				row, peak := []string{pattern.Name}, int64(0)
				for _, side := range []int{1000, 3163, 10000} {
					debug.FreeOSMemory() // of the grid before
					t, err := timeFit(pattern.Draw(side), side)
					if err != nil {
						return fmt.Errorf("%s: %w", pattern.Name, err)
					}
					row, peak = append(row, fmt.Sprintf("%.1f ns", float64(t.cpu.Nanoseconds())/float64(side*side))), t.peak
				}
				printRow(append(row, fmt.Sprintf("%d MB", peak/1e6))...)
			}
			return nil
		},
	}
}

// timeFit fits a table into a board whose holes are the same pieces, turned half
// way round. Every piece must find its hole.
func timeFit(cells []byte, side int) (timing, error) {
	gridkit, err := gridkitBinary()
	if err != nil {
		return timing{}, err
	}
	want := fmt.Sprint(bytes.Count(cells, []byte{1}))
	table, board := filepath.Join(filepath.Dir(gridkit), "table.txt"), filepath.Join(filepath.Dir(gridkit), "board.txt")
	if err := writeDigits(table, cells, side, "01"); err != nil {
		return timing{}, err
	}
	slices.Reverse(cells)
	if err := writeDigits(board, cells, side, "10"); err != nil {
		return timing{}, err
	}
	t, err := fastest(max(1, 5000/side), func() *exec.Cmd { return exec.Command(gridkit, "fit", board, table) })
	if got := strings.TrimSpace(string(t.output)); err == nil && got != want {
		err = fmt.Errorf("filled %s cells of %s", got, want)
	}
	return t, err
}

// writeDigits goes row by row, since a child's peak memory starts from ours.
func writeDigits(path string, cells []byte, side int, digits string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	out, line := bufio.NewWriter(file), make([]byte, 0, side+1)
	for row := range slices.Chunk(cells, side) {
		line = line[:0]
		for _, cell := range row {
			line = append(line, digits[cell])
		}
		_, _ = out.Write(append(line, '\n')) // Flush reports the error
	}
	return errors.Join(out.Flush(), file.Close())
}
