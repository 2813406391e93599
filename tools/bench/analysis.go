package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/solve"
)

//go:embed drivers/analyze.mjs
var analyzeDriver []byte

func analysisCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "analysis JSMINESWEEPER POSITIONS",
		Short: "Exact probabilities, beside JSMinesweeper under Node",
		Long: `JSMINESWEEPER is a checkout of DavidNHill/JSMinesweeper. POSITIONS is a file with
one {"id":…,"grid":[rows],"mines":N} per line.`,
		Args: cobra.ExactArgs(2),
		RunE: func(command *cobra.Command, args []string) error {
			return compareAnalyses(command.Context(), args[0], args[1])
		},
	}
}

// A timedCount is one side's work on a position.
type timedCount struct {
	Layouts string
	Time    time.Duration `json:"nanoseconds"`
}

type namedPosition struct {
	ID    string
	Grid  []string
	Mines int
}

func compareAnalyses(ctx context.Context, checkout, path string) error {
	driver, err := writeDriver("analyze.mjs", analyzeDriver)
	if err != nil {
		return err
	}
	t, err := measure(exec.Command("node", driver, checkout, path))
	if err != nil {
		return err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	// On one core, the clock bounds the CPU time, the collector's included.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	row := func(name string, peer, ours time.Duration) {
		printRow(name, fmt.Sprintf("%.3f", 1000*peer.Seconds()), fmt.Sprintf("%.3f", 1000*ours.Seconds()), times(peer.Seconds()/ours.Seconds()))
	}
	printHeader("position", "JSMinesweeper, ms", "gridkit, ms", "speed")
	var peerTotal, ourTotal time.Duration
	positions, answers := json.NewDecoder(bytes.NewReader(data)), json.NewDecoder(bytes.NewReader(t.output))
	for positions.More() {
		var position namedPosition
		var peer timedCount
		if err := errors.Join(positions.Decode(&position), answers.Decode(&peer)); err != nil {
			return err
		}
		ours, err := timeAnalysis(ctx, position)
		if err != nil {
			return err
		}
		if ours.Layouts != peer.Layouts {
			return fmt.Errorf("%s: gridkit counts %s layouts, and the peer %s", position.ID, ours.Layouts, peer.Layouts)
		}
		row(position.ID, peer.Time, ours.Time)
		peerTotal += peer.Time
		ourTotal += ours.Time
	}
	row("**total**", peerTotal, ourTotal)
	return nil
}

// timeAnalysis returns the best of some batches' mean times, as the driver does.
func timeAnalysis(ctx context.Context, position namedPosition) (timedCount, error) {
	const batches, batchTime = 3, 50 * time.Millisecond
	view, err := minefile.ParsePosition(position.Grid, position.Mines, grid.Eight())
	if err != nil {
		return timedCount{}, err
	}
	var analysis *solve.Analysis
	least := time.Duration(math.MaxInt64)
	for range batches {
		var runs time.Duration
		start := time.Now()
		for ; time.Since(start) < batchTime; runs++ {
			analysis, err = solve.Analyze(ctx, view, solve.Options{SkipBest: true})
			if err != nil {
				return timedCount{}, err
			}
		}
		least = min(least, time.Since(start)/max(runs, 1))
	}
	return timedCount{analysis.Layouts.String(), least}, nil
}

// writeDriver saves a script that must be run from a file, and returns its path.
func writeDriver(name string, script []byte) (string, error) {
	path := filepath.Join(scratch, name)
	return path, os.WriteFile(path, script, 0o644)
}
