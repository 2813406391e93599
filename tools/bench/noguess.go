package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"os/exec"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/solve"
)

// A noGuessCase is a kind of board, and how many of them each program makes.
type noGuessCase struct {
	size          image.Point
	mines, boards int
}

func noGuessCommand() *cobra.Command {
	var peer string
	command := plainCommand("no-guess", "Deal no-guess boards beside Simon Tatham's Mines", func(ctx context.Context) error {
		printHeader("board", "boards", "gridkit, per CPU second", "sgt-mines", "ratio", "gridkit, mean 3BV", "sgt-mines")
		for _, c := range []noGuessCase{
			{image.Pt(30, 16), 99, 1000}, {image.Pt(30, 16), 170, 200}, {image.Pt(30, 30), 240, 200}, {image.Pt(9, 9), 30, 1000},
		} {
			if err := c.compare(ctx, peer); err != nil {
				return err
			}
		}
		return nil
	})
	command.Flags().StringVar(&peer, "sgt-mines", "sgt-mines", "the path of Simon Tatham's Mines")
	return command
}

func (c noGuessCase) compare(ctx context.Context, peer string) error {
	size, count := fmt.Sprintf("%dx%d", c.size.X, c.size.Y), strconv.Itoa(c.boards)
	ourRate, our3BV, err := c.run(ctx, exec.Command(gridkit, "mines", "new", "--no-guess", "--output", "tatham",
		"--size", size, "--mines", strconv.Itoa(c.mines), "--count", count, "--seed", "1", "--threads", "1"))
	if err != nil {
		return err
	}
	peerRate, peer3BV, err := c.run(ctx, exec.Command(peer, "--generate", count, fmt.Sprintf("%sn%d#1", size, c.mines)))
	if err != nil {
		return err
	}
	printRow(fmt.Sprintf("%s, %d mines", size, c.mines), count,
		fmt.Sprintf("%.0f", ourRate), fmt.Sprintf("%.0f", peerRate), times(ourRate/peerRate),
		fmt.Sprintf("%.1f", our3BV), fmt.Sprintf("%.1f", peer3BV))
	return nil
}

// run times a program that prints game IDs, and checks each of its boards.
func (c noGuessCase) run(ctx context.Context, command *exec.Cmd) (perSecond, mean3BV float64, err error) {
	t, err := measure(command)
	if err != nil {
		return 0, 0, err
	}
	boards, sum := 0, 0
	for board, err := range minefile.ReadBoards(bytes.NewReader(t.output)) {
		if err == nil {
			err = c.check(ctx, board)
		}
		if err != nil {
			return 0, 0, fmt.Errorf("%s: board %d: %w", command, boards+1, err)
		}
		stats, err := board.Stats(ctx)
		if err != nil {
			return 0, 0, err
		}
		boards++
		sum += stats.ThreeBV
	}
	if boards != c.boards {
		return 0, 0, fmt.Errorf("%s printed %d boards", command, boards)
	}
	return float64(boards) / t.cpu.Seconds(), float64(sum) / float64(boards), nil
}

// check wins a board by opening only the cells that the exact analysis calls safe.
func (c noGuessCase) check(ctx context.Context, board *mines.Board) error {
	if spec := board.Spec(); spec.Size != c.size || spec.Mines != c.mines || board.Start == nil {
		return fmt.Errorf("it is not of the kind asked for:\n%v", board)
	}
	game, err := mines.Play(board)
	if err != nil {
		return err
	}
	for safe := []image.Point{*board.Start}; len(safe) > 0 && game.State() != mines.Lost; {
		for _, p := range safe {
			if _, err := game.Open(p); err != nil {
				return err
			}
		}
		if game.State() == mines.Won {
			return nil
		}
		analysis, err := solve.Analyze(ctx, game.View(), solve.Options{SkipBest: true})
		if err != nil {
			return err
		}
		safe = analysis.Safe
	}
	return fmt.Errorf("it needs a guess at:\n%v", game.View())
}
