package tui

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

// clear wins on the board "*..", from its middle cell, in so much time.
func (p *player) clear(d time.Duration) {
	p.keys("space")
	p.wait(d)
	p.keys("right space")
}

func TestEndShowsFiguresAndKeepsTheBestTime(t *testing.T) {
	play(t, onBoard("*.."), func(p *player) {
		p.clear(3 * time.Second)
		p.sees("Time 3.00 s. 3BV 1, at 0.33 3BV/s. Efficiency 50%.", "Clicks 2: 2 left, 0 right, 0 chords. ZiNi 1.", "first best time on this board")
		p.keys("r")
		p.sees("The same board again", "[#]")
		p.clear(5 * time.Second)
		p.sees("Your best time on this board is 3.00 s.")
		for _, help := range []string{"i", "o o", "u space"} {
			p.keys("r space " + help + " end space")
			p.sees("You won!", "sets no best time", "is 3.00 s.")
		}
		p.keys("r")
		p.clear(1250 * time.Millisecond)
		p.sees("A new best time on this board! It was 3.00 s.")
	})
}

func TestReviewStepsThroughTheGameAndRetriesFromThere(t *testing.T) {
	play(t, onBoard("*..."), func(p *player) {
		p.keys("left space v")
		p.sees("for a game that is over")
		p.wait(time.Second)
		p.keys("left space v")
		p.sees("Review: moment 1 of 1", "Move 2, at 1.00 s: needless guess, which lost the game", "[!] 1 # <o>")
		p.keys("i")
		p.sees("Only 1 mine is left")
		p.keys(", f")
		p.sees("Move 1, at 0.00 s: open (1,0).", "# [#] # #")
		if p.wait(saveEvery); p.played.State() != mines.Lost {
			t.Error("the review has replaced the game that is saved")
		}
		p.keys("esc")
		p.sees("You lost")
		p.keys("v r end space")
		p.sees("You won!", "1 move undone")
	})
}

func TestExportWritesANewFileEachTime(t *testing.T) {
	t.Chdir(t.TempDir())
	hex := onBoard("*..").Board()
	hex.Neighbors = grid.Hex()
	for _, test := range []struct {
		game *app.MinesGame
		file string
	}{{onBoard("*.."), "mines-game-1.evf"}, {onBoard("*.."), "mines-game-2.evf"}, {must(app.MinesGameOn(hex)), "mines-game-1.json"}} {
		play(t, test.game, func(p *player) {
			p.clear(2 * time.Second)
			p.keys("e")
			p.sees(test.file)
		})
		file := must(os.Open(test.file))
		r := must(app.MinesInput{Reader: file}.Replay())
		if err := file.Close(); err != nil || r.Duration != 2*time.Second || len(r.Events) != 2 {
			t.Errorf("%s holds %+v (%v)", test.file, r, err)
		}
	}
}

func TestOnlyADealtBoardShowsASeed(t *testing.T) {
	play(t, dealt(9, 9, 10, grid.Eight(), app.MinesSafe), func(p *player) {
		p.keys("?")
		p.sees("seed is 1.")
	})
	play(t, onBoard("*.."), func(p *player) {
		if p.keys("?"); strings.Contains(p.text(), "seed") {
			t.Errorf("a given board has a seed:\n%s", p.text())
		}
	})
}

func TestHintOnAFlaggedCellKeepsTheFlagInSight(t *testing.T) {
	play(t, onBoard("*..."), func(p *player) {
		p.keys("left space i f i")
		p.sees("The flag at (3,0) is wrong", "Lift the flag", "[F]")
		p.keys("f space")
		p.sees("You won!")
	})
}

func TestResumedGameIsNotSavedWithoutAMove(t *testing.T) {
	game := onBoard("*..")
	must(game.Click(t.Context(), mines.Move{Action: mines.ActionOpen, At: game.Cursor}))
	play(t, game, func(p *player) {
		p.wait(2 * saveEvery)
		p.keys("i n enter")
		if _, err := os.Stat(p.store.Path); p.save() != nil || err == nil || p.played != nil {
			t.Error("a run that made no move has saved")
		}
	})
}
