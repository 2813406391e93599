package tui

import (
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

func dealt(width, height, total int, neighbors grid.Neighborhood, rule app.MinesRule) *app.MinesGame {
	return must(app.NewMinesGame(app.MinesSettings{Spec: mines.Spec{Size: image.Pt(width, height), Mines: total, Neighbors: neighbors}, Rule: rule, Seed: 1}))
}

func TestHintsWinAFairGame(t *testing.T) {
	for _, neighbors := range []grid.Neighborhood{grid.Eight(), grid.Knight().Wrapped(), grid.Hex(), grid.Four()} {
		play(t, dealt(8, 8, 10, neighbors, app.MinesNoGuess), func(p *player) {
			p.keys("i")
			p.sees("the first click is always safe")
			for p.keys("space"); p.State() == mines.Playing; p.keys("space") {
				p.keys("i")
				p.sees(p.Cursor.String() + " is safe.")
			}
			p.sees("You won!", "3BV", "sets no best time")
		})
	}
}

func TestNoGuessNeverFallsBack(t *testing.T) {
	play(t, dealt(2, 4, 1, grid.Eight(), app.MinesNoGuess), func(p *player) {
		p.keys("up up space")
		p.sees("no board without a guess was found")
		if p.Board() != nil {
			t.Error("a board was dealt")
		}
	})
}

func TestMouseOpensFlagsAndChords(t *testing.T) {
	play(t, onBoard("*... .... ...*"), func(p *player) {
		p.click(1, 1, tea.MouseLeft)
		p.click(0, 0, tea.MouseRight)
		p.sees("F 1 0:00")
		p.click(1, 1, tea.MouseMiddle)
		p.sees("You won!")
		p.clickAt(p.find("undo"), tea.MouseLeft)
		p.sees("F 1 0:00", "hint")
		p.click(1, 1, tea.MouseLeft)
		p.sees("You won!", "with 1 move undone")
	})
}

func TestLossIsReviewedAndUndone(t *testing.T) {
	play(t, onBoard("*..."), func(p *player) {
		p.keys("f left space left space")
		p.sees("You lost", "[*] 1 X <o>", "A safe cell existed", "(3,0) was provably safe")
		p.keys("i")
		p.sees("Only 1 mine is left, and the 1 at (1,0) needs 1 mine.")
		p.keys("u")
		p.sees("[#](1) F #")
	})
	play(t, onBoard("*.."), func(p *player) {
		p.keys("space left space")
		p.sees("Bad luck", "50%")
	})
}

func TestHintGoesStepByStep(t *testing.T) {
	play(t, onBoard(".*..*"), func(p *player) {
		p.keys("space left left space i")
		p.sees("(3,0) is safe. Step 1 of 2: The 1 at (0,0) sees only 1 covered cell", "<1><*>(1)[o]")
		p.keys("i")
		p.sees("Step 2 of 2: The 1 at (2,0) already has its mine", "1 <*><1>[o]")
	})
}

func TestOddsFollowTheGame(t *testing.T) {
	play(t, onBoard("*..*..."), func(p *player) {
		p.keys("left left space o end")
		p.sees("50 1 50 25 25", "(6,0) | chance of a mine 25%")
		p.keys("space")
		p.sees("50 1 50 * 1")
	})
}

func TestStaleAdviceIsDropped(t *testing.T) {
	play(t, onBoard("*..*..."), func(p *player) {
		p.keys("left left space")
		_, thinking := p.Update(keyMsg("i"))
		p.keys("end space")
		if p.send(thinking()); p.turn.hint != nil {
			t.Errorf("a hint about an earlier position is shown:\n%s", p.text())
		}
	})
}

func TestCascadeShowsWaveByWave(t *testing.T) {
	play(t, onBoard(".....*."), func(p *player) {
		var covered []int
		p.watch = func() { covered = append(covered, strings.Count(p.text(), "#")) }
		if p.keys("A space"); !slices.Equal(slices.Compact(covered), []int{7, 6, 5, 4, 3, 2}) {
			t.Errorf("the frames have %v covered cells", covered)
		}
	})
}

func TestKnightsNeighborsAreMarkedAcrossATorus(t *testing.T) {
	play(t, dealt(5, 5, 1, grid.Knight().Wrapped(), app.MinesSafe), func(p *player) {
		p.keys("up up right right right")
		p.sees("0 [#] # # # # 1 # # (#)(#) # 2 # (#) # # (#) 3 # (#) # # (#) 4 # # (#)(#) #")
	})
}

func TestBoardWithAStartSaysSo(t *testing.T) {
	board := must(mines.Deal(mines.Beginner(), mines.DealOptions{Start: &image.Point{X: 1, Y: 2}}))
	play(t, must(app.MinesGameOn(board)), func(p *player) {
		p.sees("Start at (1,2)")
		p.keys("esc right i")
		p.sees("(1,2) Start at (1,2)")
	})
}

func TestEveryTileFillsItsCell(t *testing.T) {
	th := darkTheme()
	for _, look := range []tile{{text: th.covered}, {text: th.flag, cursor: true, brackets: "[]"}, {text: "07", figure: true}, {text: "07", figure: true, brackets: "[]"}} {
		for width := 2; width <= 4; width++ {
			if got := ansi.Strip(th.render(look, width)); ansi.StringWidth(got) != width || !strings.Contains(got, look.text) {
				t.Errorf("%+v is %q at a width of %d", look, got, width)
			}
		}
	}
}

func TestMenuStartsACustomGame(t *testing.T) {
	play(t, dealt(9, 9, 10, grid.Eight(), app.MinesSafe), func(p *player) {
		p.keys("n left")
		p.sees("Expert", "Mines 99")
		p.keys("down 1 2 down 7 7 backspace down enter")
		p.sees("Cannot start: mines is 99: a 12x7 board holds 0 to 84.")
		p.keys("9 down right right")
		p.clickAt(p.find("flat"), tea.MouseLeft)
		p.clickAt(p.find("start"), tea.MouseLeft)
		p.sees("12x7, 9 mines | knight | torus")
	})
}

func TestClockRunsOnlyInPlay(t *testing.T) {
	play(t, onBoard("*.."), func(p *player) {
		p.wait(time.Minute)
		p.keys("space")
		p.wait(61 * time.Second)
		p.keys("?")
		p.wait(time.Minute)
		p.keys("esc")
		time.Sleep(time.Hour) // as the machine does
		p.keys("right space")
		p.wait(time.Minute)
		p.sees("Time 61.00 s.", "F 0 1:01")
	})
}

func TestSavesOnlyOnceThePlayerMoves(t *testing.T) {
	play(t, onBoard("*.."), func(p *player) {
		p.keys("left right o")
		p.wait(2 * saveEvery)
		if _, err := os.Stat(p.store.Path); p.save() != nil || err == nil {
			t.Fatal("an untouched game was saved")
		}
		p.keys("space")
		p.wait(saveEvery)
		if saved, _, _ := p.store.Load(); saved == nil || !saved.Running() {
			t.Error("the game was not saved in play")
		}
	})
}

func TestScrolling(t *testing.T) {
	play(t, dealt(200, 100, 3000, grid.Eight(), app.MinesSafe), func(p *player) {
		p.sees("(100,50) | more <81 ^42 v42 >81")
		p.send(tea.MouseWheelMsg{Button: tea.MouseWheelDown})
		p.sees("more <81 ^45 v39 >81")
		p.keys("end pgdown pgdown pgdown pgdown")
		p.sees("(199,99) | more <162 ^84 space")
	})
}

func TestThemeFollowsTheTerminal(t *testing.T) {
	m := newModel(t.Context(), Options{Game: onBoard("*."), Theme: AutoTheme})
	m.Update(tea.BackgroundColorMsg{Color: color.White})
	if *m.theme != *lightTheme() {
		t.Error("a white terminal does not get the light theme")
	}
	m.Update(tea.ColorProfileMsg{Profile: colorprofile.ANSI})
	if !m.theme.plain {
		t.Error("a terminal of 16 colours does not get the plain theme")
	}
}

// Whatever the player does, in whatever window, the screen fits and a click
// lands on the cell that is drawn there.
func TestRandomPlay(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	keys := strings.Fields("space space space f i i o u n ? esc esc enter left right up down J L end pgdown 3 v v r tab . ,")
	for _, neighbors := range []grid.Neighborhood{grid.Eight(), grid.Hex().Wrapped(), grid.Knight()} {
		for _, name := range []string{PlainTheme, DarkTheme} {
			play(t, dealt(24, 12, 40, neighbors, app.MinesOpening), func(p *player) {
				p.theme = themeNamed(name)
				for range 80 {
					switch rng.IntN(8) {
					case 0:
						p.resize(1+rng.IntN(110), 1+rng.IntN(30))
					case 1:
						p.clickAt(image.Pt(rng.IntN(p.screen.X), rng.IntN(p.screen.Y)), tea.MouseLeft)
					default:
						p.keys(keys[rng.IntN(len(keys))])
					}
					p.checkScreen()
				}
			})
		}
	}
}

func (p *player) checkScreen() {
	lines := strings.Split(p.text(), "\n")
	if len(lines) != p.screen.Y {
		p.t.Fatalf("%d lines in a window of %v", len(lines), p.screen)
	}
	l := p.layout()
	for y, line := range lines {
		if ansi.StringWidth(line) > p.screen.X {
			p.t.Fatalf("%q is wider than a window of %v", line, p.screen)
		}
		if before, _, found := strings.Cut(line, "["); found {
			if cell, ok := l.cellAt(image.Pt(ansi.StringWidth(before), y)); !ok || cell != p.Cursor {
				p.t.Fatalf("a click on the cursor at %v lands on %v:\n%s", p.Cursor, cell, p.text())
			}
		}
	}
}
