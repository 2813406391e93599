package web

import (
	"image"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/gridkit/gridkit/internal/browser"
)

const smallBoard = "*..*.\n.....\n.....\n"

func (b *tab) playBoard(board, verdict string) {
	b.t.Helper()
	b.paste(board)
	b.see("#mines-verdict", verdict)
}

func (b *tab) flagCell(x, y int) {
	b.t.Helper()
	b.sweep(browser.Right, b.centre("mines", image.Pt(x, y)))
}

func TestMinesPlayAndReview(t *testing.T) {
	inEveryBrowser(t, func(b *tab) {
		b.visit("mines")
		b.see("#mines-verdict", "is safe")
		b.see("#mines-summary", "seed 3")
		b.playBoard(smallBoard, "13 cells to open")
		b.until(`() => $("#mines-summary").innerText === "5×3 · 2 mines"`) // a file has no seed

		// These come faster than a slow server answers.
		b.clickCell("mines", 0, 2)
		b.clickCell("mines", 1, 0)
		b.clickCell("mines", 3, 0)
		b.clickCell("mines", 2, 0)
		b.see("#mines-verdict", "That was a mine")
		b.see("#mines-figures", "3+0+0")

		b.keys("v")
		b.see("#mines-costliest", "move 3")
		b.see("#mines-place", "Before move 3 of 3")
		b.click("#mines-odds")
		b.press("mines", browser.Home, browser.ArrowRight, browser.ArrowRight, browser.ArrowRight)
		b.see("#mines-readout", "3,0: covered, a sure mine")
		b.keys("o", ",")
		b.see("#mines-place", "Before move 2")
		b.click("#mines-timeline .mark[title*=lost]")
		b.see("#mines-place", "Before move 3")
		b.click("#mines-again")
		b.see("#mines-verdict", "2 cells to open")
		b.clickCell("mines", 2, 0)
		b.clickCell("mines", 4, 0)
		b.see("#mines-verdict", "sets no best time")

		b.keys("r")
		b.see("#mines-verdict", "13 cells to open")
		for _, cell := range []image.Point{{0, 2}, {1, 0}, {2, 0}, {4, 0}} {
			b.clickCell("mines", cell.X, cell.Y)
		}
		b.see("#mines-verdict", "your best time")
		b.reload()
		b.see("#mines-best", "Best time")

		b.click("#mines-export")
		replay := b.download(`#mines-export-items [value="rawvf"]`)
		replay.Text = regexp.MustCompile(`Player:.*`).ReplaceAllString(replay.Text, "Player: <img src=x><b>Ann")
		b.drop(replay)
		b.see("#mines-verdict", "Won by <img src=x><b>Ann")
		b.click("#mines-back")
		b.click("#mines-playing")
		b.see("#mines-place", "The end")
		b.wantFile(b.download("#mines-download"), "game.rawvf", replay.Text)
		b.drop(upload{Path: "cut.evf", Base64: []byte{3, 0, 0, 0xff}})
		b.see("#notice", "EVF replay, byte")
		b.see("#mines-verdict", "Won by")
	})
}

func TestMinesClockKeepsTime(t *testing.T) {
	inBrowser(t, func(b *tab) {
		b.visit("mines")
		b.playBoard(smallBoard, "13 cells to open")
		b.clickCell("mines", 0, 2)
		b.seeTitle("mines", "3 cells to open")
		began := time.Now()

		b.flagCell(0, 0)
		b.flagCell(3, 0)
		b.see("#mines-left", "0")
		b.click("#mines-undo")
		b.see("#mines-left", "1")
		b.click("#mines-mode [value=analyse]")
		b.see("#mines-verdict", "1 safe cell")
		b.click("#mines-mode [value=play]")
		b.reload()
		b.until(`(least) => Number($("#mines-clock").innerText.split(":")[1]) > least`, int(time.Since(began).Seconds())) // it still runs

		least := time.Since(began).Milliseconds()
		b.clickCell("mines", 3, 0)
		b.see("#mines-verdict", "That was a mine")
		recorded := eval[int64](b, `async (view) => `+storeOfView+`.doc.game.milliseconds`, "mines")
		if recorded < least {
			b.t.Errorf("the game took %d ms by its clock, and over %d ms by ours", recorded, least)
		}
	})
}

func TestMinesTellsTheTruth(t *testing.T) {
	inBrowser(t, func(b *tab) {
		b.visit("mines")
		b.playBoard("*..\n...\n...\n", "8 cells to open")
		b.clickCell("mines", 1, 1)
		b.flagCell(2, 2)
		b.see("#mines-left", "0")
		b.sweep(browser.Middle, b.centre("mines", image.Pt(0, 0))) // opens nothing
		b.sweep(browser.Middle, b.centre("mines", image.Pt(1, 1)))
		b.see("#mines-verdict", "87.5%")

		// A hint keeps a flag in sight. The key needs no focus on the grid, nor the move's answer.
		b.playBoard("..*\n..*\n...\n", "7 cells to open")
		b.clickCell("mines", 0, 0)
		b.flagCell(2, 2)
		b.run(`() => document.activeElement.blur()`)
		b.keys("h")
		b.see("#mines-verdict", "Take its flag off first")

		b.set("#mines-neighbors", "knight")
		b.seeTitle("mines", "7 cells to open")
		b.playBoard("4x1x1\n?1??\n", "1 safe cell")
		b.click("#mines-presets label:first-child")
		b.click("#mines-total")
		b.playBoard("?1?\n111\n", "How many mines?")
		b.typeIn("#mines-total", "2", browser.Enter)
		b.see("#mines-verdict", "Impossible")

		b.drop(upload{Path: "bad.txt", Text: "?1?\n?x?\n"})
		b.see("#notice", "Line 2, column 2")
		b.typeIn("#mines-total", "1", browser.Enter)
		b.gone("#notice .notice")
	})
}

func TestMinesPositionSurvives(t *testing.T) {
	inBrowser(t, func(b *tab) {
		b.visit("mines")
		b.click("#mines-presets label:first-child")
		b.set("#mines-neighbors", "hex")
		b.click("#mines-wrap")
		b.see("#mines-verdict", "even")
		b.playBoard("4x1x1\n????\n", "4 layouts fit")
		b.reload()
		b.see("#mines-verdict", "4 layouts fit")
		b.gone("#notice .notice")

		b.press("mines", browser.Home, "?2", browser.Backspace, "1")
		b.see("#mines-verdict", "1 safe cell")
		b.clickCell("mines", 1, 0) // only moves the cursor
		b.wantFile(b.download("#mines-download"), "position.mine", "4x1x1\n?1??\n")
		b.press("mines", browser.Backspace)
		b.see("#mines-verdict", "4 layouts fit")

		b.visitReleased("mines")
		b.seeTitle("mines", "3 cells to open")
		b.visitReleased("mines-analysis")
		b.see("#mines-verdict", "1 safe cell")
		b.click("#mines-mode [value=play]")
		b.see("#mines-verdict", "cells to open")
	})
}

func TestMinesWithTheServerDown(t *testing.T) {
	inPasses(t, func(b *tab) {
		b.visit("mines")
		b.playBoard(smallBoard, "13 cells to open")
		before := b.document("mines")
		b.host.setDown(true)
		b.clickCell("mines", 0, 2)
		b.see("#notice", "does not answer")
		saved := b.download("#mines-download")
		if b.document("mines") != before || !strings.Contains(saved.Text, "*..*.") {
			b.t.Errorf("the game is now %s, and saved as %s", b.document("mines"), saved.Text)
		}
		b.host.setDown(false)
		b.clickCell("mines", 0, 2)
		b.seeTitle("mines", "3 cells to open")
	}, "server")
}

func TestMinesOnAPhone(t *testing.T) {
	inPasses(t, func(b *tab) {
		b.resize(phone)
		b.visit("mines")
		b.run(`(text) => localStorage.setItem("gridkit-best-times", text)`, string(must(os.ReadFile("testdata/best-times/1.json"))))
		b.reload()
		b.see("#mines-best", "47.21 s")
		corner := b.centre("mines", image.Pt(0, 0))
		b.touch(browser.Down, corner)
		b.see("#mines-left", "39") // held for long enough
		b.touch(browser.Up, corner)
		for _, mode := range []string{"analyse", "review", "play"} {
			b.tap(b.middleOf("#mines-mode [value=" + mode + "]"))
			b.gone("#mines-verdict.busy")
			b.wantToFit()
		}
		b.tap(b.middleOf("#mines-new"))
		b.until(`() => $("#mines-view .toolbar").getBoundingClientRect().top >= 0`)
	}, "server")
}

func TestMinesKeepsOneDocument(t *testing.T) {
	inBrowser(t, func(b *tab) {
		b.visit("mines")
		click := func(random *rand.Rand) { b.clickCell("mines", random.IntN(5), random.IntN(5)) }
		mode := func(name string) func(*rand.Rand) {
			return func(*rand.Rand) { b.run(`(s) => $(s).click()`, "#mines-mode [value="+name+"]") }
		}
		randomUser{
			view: "mines",
			actions: []func(*rand.Rand){
				click, click, mode("play"), mode("analyse"),
				func(random *rand.Rand) { b.flagCell(random.IntN(5), random.IntN(5)) },
				func(random *rand.Rand) { b.press("mines", []string{"h", "1", "f"}[random.IntN(3)]) },
				func(random *rand.Rand) { b.set("#mines-width", strconv.Itoa(8+random.IntN(4))) },
				func(random *rand.Rand) { b.set("#mines-neighbors", []string{"hex", "knight"}[random.IntN(2)]) },
				func(random *rand.Rand) { b.set("#mines-total", strconv.Itoa(5+random.IntN(5))) },
			},
			undone: func(doc object) any {
				for _, help := range []string{"hints", "undos", "odds"} { // these stay on record
					delete(doc["game"].(object), help)
				}
				return doc
			},
			inFile: func(doc object) any {
				if doc["mode"] == "analyse" {
					return doc["study"]
				}
				return doc["game"]
			},
			other: upload{Path: "other.json", Text: `{"grid":["??????","??????","??????","??????","??????"],"mines":3}`},
		}.run(b)
	})
}
