package main

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/replay"
	"github.com/gridkit/gridkit/mines/solve"
)

func reviewCommand() *cobra.Command {
	var folder string
	command := plainCommand("review", "Review expert games, one at a time and by the thousand", func() {
		games := expertGames(folder)
		timeSingleReviews(games)
		fmt.Println()
		timeFolderReviews(games)
	})
	command.Flags().StringVar(&folder, "replays", "", "take the expert games in this folder and below it, in place of simulated ones")
	return command
}

// expertGames returns the contents of replay files.
func expertGames(folder string) [][]byte {
	const simulated = 50
	var games [][]byte
	if folder == "" {
		for seed := range uint64(simulated) {
			games = append(games, simulateGame(seed))
		}
		return games
	}
	require(filepath.WalkDir(folder, func(path string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		game, fault := replay.Read(path, bytes.NewReader(data))
		if fault == nil && game.Board.Size() == mines.Expert().Size && game.Board.Mines.Count() == mines.Expert().Mines {
			games = append(games, data)
		}
		return err
	}))
	if len(games) == 0 {
		failf("the folder has no expert replay")
	}
	return games
}

// simulateGame wins an expert game without flags, as EVF. Its player guesses when
// stuck and now and then for no reason, and is always lucky, so that each game
// goes to its end and has all the guesses that a review must grade.
func simulateGame(seed uint64) []byte {
	board := must(mines.Deal(mines.Expert(), mines.DealOptions{Seed: seed, Start: &image.Point{}}))
	game := must(mines.Play(board))
	rng := rand.New(rand.NewPCG(seed, 0))
	record := &replay.Replay{Board: board}
	for cells := []image.Point{{}}; game.State() == mines.Playing; {
		for _, cell := range cells {
			change := must(game.Open(cell))
			if !change.Empty() {
				record.Duration += time.Duration(200*rng.ExpFloat64()) * time.Millisecond
				record.Events = append(record.Events, replay.Event{Time: record.Duration, Move: mines.Move{Action: mines.ActionOpen, At: cell}})
			}
		}
		analysis := oddsOf(game.View())
		cells = analysis.Safe
		if len(cells) == 0 || rng.IntN(10) == 0 {
			cells = luckyGuess(board, analysis)
		}
	}
	var file bytes.Buffer
	require(replay.Write(&file, record, replay.EVF))
	return file.Bytes()
}

// luckyGuess returns the safest of the doubtful cells that are no mine, if any.
func luckyGuess(board *mines.Board, analysis *solve.Analysis) []image.Point {
	var guess []image.Point
	least := 1.0
	for y := range board.Size().Y {
		for x := range board.Size().X {
			cell := image.Pt(x, y)
			chance, covered := analysis.Probability(cell)
			if covered && 0 < chance && chance < least && !board.Mines.At(cell) {
				guess = []image.Point{cell}
				least = chance
			}
		}
	}
	return guess
}

func timeSingleReviews(games [][]byte) {
	var walls, cpus []time.Duration
	for _, game := range games {
		t := job{words: commandLine(gridkit, "mines review"), input: string(game)}.fastest(3)
		walls = append(walls, t.wall)
		cpus = append(cpus, t.cpu)
	}
	printHeader(fmt.Sprintf("a full review, of %d expert games", len(games)), "median", "nine in ten", "slowest")
	printSpread("wall time", walls)
	printSpread("CPU time", cpus)
}

func printSpread(name string, durations []time.Duration) {
	slices.Sort(durations)
	at := func(i int) string { return fmt.Sprintf("%d ms", durations[i].Milliseconds()) }
	printRow(name, at(len(durations)/2), at(len(durations)*9/10), at(len(durations)-1))
}

func timeFolderReviews(games [][]byte) {
	folder := filepath.Join(scratch, "replays")
	printHeader("replays in a folder", "wall time", "CPU time", "peak memory")
	written := 0
	for _, count := range []int{100, 1000} {
		for ; written < count; written++ {
			writeFile(fmt.Sprint("replays/", written), string(games[written%len(games)]))
		}
		t := job{words: []string{gridkit, "mines", "review", folder}, want: fmt.Sprintf("\n%d games:", count)}.fastest(1)
		printRow(fmt.Sprint(count), fmt.Sprintf("%.2f s", t.wall.Seconds()), fmt.Sprintf("%.2f s", t.cpu.Seconds()), fmt.Sprintf("%d MB", t.peak>>20))
	}
}
