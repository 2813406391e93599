package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
)

// A noGuessCase is a kind of board, and how many of them each program makes.
type noGuessCase struct {
	size          image.Point
	mines, boards int
}

func noGuessCommand() *cobra.Command {
	var peer string
	command := plainCommand("no-guess", "Deal no-guess boards beside Simon Tatham's Mines", func() {
		printHeader("board", "boards", "gridkit, per CPU second", "sgt-mines", "ratio", "gridkit, mean 3BV", "sgt-mines")
		for _, c := range []noGuessCase{
			{image.Pt(30, 16), 99, 1000}, {image.Pt(30, 16), 170, 200}, {image.Pt(30, 30), 240, 200}, {image.Pt(9, 9), 30, 1000},
		} {
			c.compare(peer)
		}
	})
	command.Flags().StringVar(&peer, "sgt-mines", "sgt-mines", "the path of Simon Tatham's Mines")
	return command
}

func (c noGuessCase) compare(peer string) {
	size, count := fmt.Sprintf("%dx%d", c.size.X, c.size.Y), strconv.Itoa(c.boards)
	ourRate, our3BV := c.deal(gridkit, "mines", "new", "--no-guess", "--output", "tatham",
		"--size", size, "--mines", strconv.Itoa(c.mines), "--count", count, "--seed", "1", "--threads", "1")
	peerRate, peer3BV := c.deal(peer, "--generate", count, fmt.Sprintf("%sn%d#1", size, c.mines))
	printRow(fmt.Sprintf("%s, %d mines", size, c.mines), count,
		fmt.Sprintf("%.0f", ourRate), fmt.Sprintf("%.0f", peerRate), times(ourRate/peerRate),
		fmt.Sprintf("%.1f", our3BV), fmt.Sprintf("%.1f", peer3BV))
}

// deal times a program that prints game IDs, and checks each of its boards.
func (c noGuessCase) deal(words ...string) (perSecond, mean3BV float64) {
	t := run(words...)
	defer during(strings.Join(words, " "))
	boards, sum := 0, 0
	for board, err := range minefile.ReadBoards(bytes.NewReader(t.output)) {
		require(err)
		boards++
		c.check(board, boards)
		sum += must(board.Stats(context.Background())).ThreeBV
	}
	if boards != c.boards {
		failf("it printed %d boards", boards)
	}
	return float64(boards) / t.cpu.Seconds(), float64(sum) / float64(boards)
}

// check wins a board by opening only the cells that the exact analysis calls safe.
func (c noGuessCase) check(board *mines.Board, number int) {
	if spec := board.Spec(); spec.Size != c.size || spec.Mines != c.mines || board.Start == nil {
		failf("board %d is not of the kind asked for:\n%v", number, board)
	}
	game := must(mines.Play(board))
	for safe := []image.Point{*board.Start}; len(safe) > 0 && game.State() != mines.Lost; safe = oddsOf(game.View()).Safe {
		for _, p := range safe {
			must(game.Open(p))
		}
		if game.State() == mines.Won {
			return
		}
	}
	failf("board %d needs a guess at:\n%v", number, game.View())
}
