package main

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/mines/solve"
)

//go:embed drivers/PlayGames.java
var playGamesDriver string

func solverCommand() *cobra.Command {
	var classes string
	var games int
	command := plainCommand("solver --classes DIR", "Classic expert games per CPU second, beside David Hill's Java solver", func() { compareSolvers(classes, games) })
	command.Flags().StringVar(&classes, "classes", "", "the compiled classes of DavidNHill/Minesweeper")
	command.Flags().IntVar(&games, "games", 1200, "the peer's timed games; gridkit plays ten times as many")
	_ = command.MarkFlagRequired("classes") // it fails only for a flag that is missing
	return command
}

// A gamesRun is some timed games.
type gamesRun struct {
	solve.Score
	cpu time.Duration
}

func (r gamesRun) speed() float64 { return float64(r.Games) / r.cpu.Seconds() }

func compareSolvers(classes string, games int) {
	peer := playJava(classes, games)
	printHeader("solver", "games", "won", "games per CPU second", "speed")
	row := func(name string, r gamesRun) {
		printRow(name, strconv.Itoa(r.Games), fmt.Sprintf("%.1f%%", 100*r.Rate()), fmt.Sprintf("%.0f", r.speed()), times(r.speed()/peer.speed()))
	}
	row("Hill's, in Java", peer)
	for effort := 1; effort <= solve.DefaultEffort; effort++ {
		ours := playGridkit(effort, 10*games)
		row(fmt.Sprintf("gridkit, effort %d", effort), ours)
		// The boards differ, so the rates can agree only within their intervals.
		_, high := ours.Interval()
		if low, _ := peer.Interval(); effort == solve.DefaultEffort && high < low {
			failf("gridkit won %.1f%%, clearly less than the peer", 100*ours.Rate())
		}
	}
}

func playJava(classes string, games int) gamesRun {
	const warmUp = 400
	t := run("java", "-cp", classes, writeFile("PlayGames.java", playGamesDriver), strconv.Itoa(warmUp), strconv.Itoa(games))
	r := gamesRun{Score: solve.Score{Games: games}}
	_, result, _ := bytes.Cut(t.output, []byte("result "))
	if _, err := fmt.Sscan(string(result), &r.Wins, &r.cpu); err != nil {
		failf("the Java driver printed no result: %w", err)
	}
	return r
}

func playGridkit(effort, games int) gamesRun {
	t := run(gridkit, "mines", "bench", "--threads", "1", "--output", "json",
		"--effort", strconv.Itoa(effort), "--games", strconv.Itoa(games))
	r := gamesRun{cpu: t.cpu}
	require(json.Unmarshal(t.output, &r.Score))
	return r
}
