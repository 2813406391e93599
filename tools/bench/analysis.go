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
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/solve"
)

//go:embed drivers/analyze.mjs
var analyzeDriver string

func analysisCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "analysis JSMINESWEEPER POSITIONS",
		Short: "Exact probabilities, beside JSMinesweeper under Node",
		Long: `JSMINESWEEPER is a checkout of DavidNHill/JSMinesweeper. POSITIONS is a file with
one {"id":…,"grid":[rows],"mines":N} per line.`,
		Args: cobra.ExactArgs(2),
		Run:  func(_ *cobra.Command, args []string) { compareAnalyses(args[0], args[1]) },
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

func compareAnalyses(checkout, path string) {
	t := run("node", writeFile("analyze.mjs", analyzeDriver), checkout, path)
	data := must(os.ReadFile(path))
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
		require(errors.Join(positions.Decode(&position), answers.Decode(&peer)))
		ours := timeAnalysis(position)
		if ours.Layouts != peer.Layouts {
			failf("%s: gridkit counts %s layouts, and the peer %s", position.ID, ours.Layouts, peer.Layouts)
		}
		row(position.ID, peer.Time, ours.Time)
		peerTotal += peer.Time
		ourTotal += ours.Time
	}
	row("**total**", peerTotal, ourTotal)
}

// timeAnalysis returns the best of some batches' mean times, as the driver does.
func timeAnalysis(position namedPosition) timedCount {
	const batches, batchTime = 3, 50 * time.Millisecond
	view := must(minefile.ParsePosition(position.Grid, position.Mines, grid.Eight()))
	var analysis *solve.Analysis
	least := time.Duration(math.MaxInt64)
	for range batches {
		var runs time.Duration
		start := time.Now()
		for ; time.Since(start) < batchTime; runs++ {
			analysis = oddsOf(view)
		}
		least = min(least, time.Since(start)/max(runs, 1))
	}
	return timedCount{analysis.Layouts.String(), least}
}

// oddsOf analyses a position, without the search for the best guess.
func oddsOf(view *mines.View) *solve.Analysis {
	return must(solve.Analyze(context.Background(), view, solve.Options{SkipBest: true}))
}
