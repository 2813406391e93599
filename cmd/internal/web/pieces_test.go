package web

import (
	"encoding/json"
	"image"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/browser"
)

// A flat board has a margin of one cell, so its 0,0 is the grid's 1,1.

func (b *tab) visitPieces() {
	b.t.Helper()
	b.visit("pieces")
	b.seeTitle("pieces", "Solved")
}

func (b *tab) wantCount(title string) {
	b.t.Helper()
	b.click("#pieces-count")
	b.seeTitle("pieces", title)
}

func (b *tab) wantFocus(selector string) {
	b.t.Helper()
	b.until(`(s) => document.activeElement.matches(s)`, selector)
}

func TestPiecesSolveAndTakeApart(t *testing.T) {
	inEveryBrowser(t, func(b *tab) {
		b.visitPieces()
		b.pick("#pieces-example", "soma")
		b.see("#pieces-built", "7 pieces in place")
		b.click("#pieces-distinct")
		b.wantCount("240 distinct solutions")
		b.set("#pieces-goal", "unique")
		b.click("#pieces-solve")
		b.seeTitle("pieces", "More than one solution")
		b.click("#pieces-next")
		b.see("#pieces-place", "Solution 2")

		b.click("#pieces-take")
		b.keys("[")
		b.see("#pieces-built", "5 in place")
		b.keys("]", "]")
		b.see("#pieces-built", "7 pieces in place")
		b.until(`async () => { // until the pieces are at rest
			const picture = $("#pieces-solid").toDataURL();
			await new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame));
			return (window.picture = picture) === $("#pieces-solid").toDataURL();
		}`)
		middle := b.middleOf("#pieces-solid")
		b.sweep(browser.Left, middle, spot{middle.X + 60, middle.Y})
		b.until(`() => $("#pieces-solid").toDataURL() !== picture`)

		b.pick("#pieces-example", "tetrahexes")
		b.see("#pieces-summary", "28 open cells")
		b.seeTitle("pieces", "Solved")
		if drawing := b.download("#pieces-cut"); drawing.Path != "pieces.svg" || strings.Count(drawing.Text, "<path") != 7 {
			b.t.Errorf("the drawing of seven pieces is %v", drawing)
		}
	})
}

func TestPiecesDrawOnEachLattice(t *testing.T) {
	onServerAndSite(t, func(b *tab) {
		b.visitPieces()
		// On each lattice the cursor draws a board of three cells in a row, and a piece of two.
		for _, lattice := range []string{"square", "hex", "triangle", "cube"} {
			b.pick("#pieces-new", lattice)
			b.pick("#pieces-shape", "Nothing")
			b.press("pieces", browser.Home, browser.ArrowDown, " ", browser.ArrowRight, " ", browser.ArrowRight, " ")
			b.see("#pieces-summary", "3 open cells")
			b.click("#pieces-add")
			b.press("piece", browser.Home, browser.ArrowDown, " ", browser.ArrowRight, " ")
			b.click("#piece-save")
			b.see("#pieces-area", "2 cells")
			b.wantFocus("#pieces-add")

			b.click("#pieces-brushes [value=optional]")
			b.press("pieces", " ")
			b.click("#pieces-brushes [value=cell]")
			b.wantCount("Exactly one solution")
		}

		// A red cell of the piece must lie on a red cell of the board.
		b.click("#pieces-tray button")
		b.click(`#piece-brushes [value="color:red"]`)
		b.clickCell("piece", 0, 3)
		b.click("#piece-save")
		b.gone("#piece-dialog")
		b.click("#pieces-solve")
		b.seeTitle("pieces", "No solution")
		b.click(`#pieces-brushes [value="color:red"]`)
		b.press("pieces", browser.Home, " ")
		b.wantCount("Exactly one solution")
	})
}

// Two dominoes, of which only one may turn, are not interchangeable: swapping them
// is another solution, though it covers the same cells.
func TestPiecesStepThroughSolutionsThatDifferOnlyInNames(t *testing.T) {
	onServerAndSite(t, func(b *tab) {
		b.visitPieces()
		b.openFile("pieces", upload{Path: "swap.txt", Text: "board 2x2\npiece A no-turn\n##\n\npiece B\n##\n"})
		b.click("#pieces-solve")
		b.see("#pieces-place", "Solution 1")
		b.wantCount("2 solutions")
		b.click("#pieces-next")
		b.see("#pieces-place", "Solution 2 of 2")
		rowsOfA := eval[string](b, `async () => (await load("pieces/solving.js")).search.value.solutions.value
			.map((solution) => solution.find(({ piece }) => piece === "A").cells[0].y).sort().join()`)
		if rowsOfA != "0,1" {
			b.t.Errorf("piece A lies in rows %s, want 0,1", rowsOfA)
		}
	})
}

func TestPiecesKeepTheWork(t *testing.T) {
	inBrowser(t, func(b *tab) {
		b.visitPieces()
		b.typeIn("#pieces-width", "12")
		b.clickCell("pieces", 3, 3)
		b.see("#pieces-summary", "71 open cells")

		before := b.document("pieces")
		b.run(`() => $("#pieces-example").focus()`)
		b.keys(browser.ArrowDown, browser.Escape)
		if b.document("pieces") != before {
			b.t.Error("an arrow key on the menu replaced the work")
		}

		b.openFile("pieces", example("puzzles/tray.txt"))
		b.click("#pieces-tray button")
		b.click("#piece-save")
		b.wantFocus("#pieces-tray button")
		b.clickCell("pieces", 6, 3)
		b.clickCell("pieces", 6, 3)
		b.wantCount("4 solutions")

		b.click("#pieces-add")
		b.clickCell("piece", 0, 0)
		b.clickCell("piece", 2, 2)
		b.typeIn("#piece-name", "<img>")
		b.click("#piece-save")
		b.see("#piece-error", `Piece "<img>"`)
		b.click("#piece-parts")
		b.click("#piece-save")
		b.see("#pieces-tray", "<img>")

		b.drop(upload{Path: "bad.txt", Text: "board 0x0"})
		b.see("#notice", "ine 1")
		b.openFile("pieces", example("puzzles/table.txt"), example("puzzles/holes.txt"))
		b.gone("#notice .notice")
		b.click("#pieces-solve")
		b.see("#pieces-verdict", "11 of 15 cells filled")
		b.openFile("pieces", b.download("#pieces-download"))
		b.see("#pieces-solve", "Fit")

		b.openFile("pieces", upload{Path: "cases.jsonl", Text: `{"game_board":[[0]],"table":[[1]]} {"game_board":[[0,0]],"table":[[1]]}`})
		b.pick("#pieces-problem", "2")
		b.see("#pieces-summary", "2 open cells")
	})
}

func TestPiecesKeepHintsAndDates(t *testing.T) {
	inBrowser(t, func(b *tab) {
		const date = `(date) => $("#pieces-month")?.value + "-" + $("#pieces-day")?.value === date`
		b.visitReleased("pieces")
		b.until(date, "10-6")
		b.see("#pieces-place", "Solution 2")
		for revealed := range 2 {
			b.click("#pieces-reveal")
			b.seeTitle("pieces", strconv.Itoa(revealed+1)+" of 8 pieces")
		}
		b.click("#pieces-count")
		b.see("#pieces-verdict", "One of 7 solutions")
		b.click("#pieces-next")
		b.see("#pieces-place", "Solution 3 of 7")
		b.seeTitle("pieces", "2 of 8 pieces")
		b.followLink()
		b.seeTitle("pieces", "2 of 8 pieces")
		b.set("#pieces-day", "7")
		b.until(date, "10-7")
		b.click("#pieces-undo")
		b.until(date, "10-6")
	})
}

func TestPiecesCancelKeepsTheBestCover(t *testing.T) {
	inBrowser(t, func(b *tab) {
		b.visitPieces()
		// No search soon proves how much of this board the U and the X can cover.
		puzzle := object{"board": openBoardOf(23, 23), "pieces": []object{{"set": "pentominoes:UX", "count": "any"}}, "goal": "best"}
		b.openFile("pieces", upload{Text: string(must(json.Marshal(puzzle)))})
		b.click("#pieces-solve")
		b.see("#pieces-verdict", "covered so far")
		cancel := b.middleOf("#pieces-cancel")
		b.sweep(browser.Left, cancel)
		if eval[bool](b, `({ X, Y }) => document.elementFromPoint(X, Y).closest("#pieces-solve, #pieces-reveal, #pieces-count") !== null`, cancel) {
			b.t.Error("the second half of a double click on Cancel would start a search")
		}
		b.see("#pieces-verdict", "of 529 cells filled")
		b.see("#pieces-verdict", "best so far")
		b.wantFocus("#pieces-solve")
	})
}

func TestPiecesOnAPhoneWithTheServerDown(t *testing.T) {
	inPasses(t, func(b *tab) {
		b.resize(phone)
		b.visitPieces()
		b.host.setDown(true)
		b.tap(b.centre("pieces", image.Pt(1, 1)))
		b.see("#pieces-readout", "0,0: blocked")
		before := b.document("pieces")
		b.tap(b.middleOf("#pieces-solve"))
		b.see("#pieces-verdict", "does not answer")
		saved := b.download("#pieces-download")
		b.wantToFit()

		b.host.setDown(false)
		b.pick("#pieces-example", "soma")
		b.see("#pieces-built", "7 pieces")
		b.wantToFit()
		b.openFile("pieces", saved)
		if after := b.document("pieces"); after != before {
			b.t.Errorf("the puzzle %s came back as %s", before, after)
		}
	}, "server")
}

func TestPiecesKeepOneDocument(t *testing.T) {
	inBrowser(t, func(b *tab) {
		b.visitPieces()
		choose := func(random *rand.Rand, choices ...string) string { return choices[random.IntN(len(choices))] }
		press := func(selector string) { b.run(`(s) => $(s).click()`, selector) }
		paint := func(brush string) func(*rand.Rand) {
			return func(random *rand.Rand) {
				press(`#pieces-brushes [value="` + brush + `"]`)
				b.drag("pieces", image.Pt(random.IntN(3), 1), image.Pt(2, 1+random.IntN(3)))
			}
		}
		randomUser{
			view: "pieces",
			actions: []func(*rand.Rand){
				paint("cell"), paint("optional"), paint("color:red"),
				func(random *rand.Rand) { b.pick("#pieces-new", choose(random, "square", "hex", "triangle", "cube")) },
				func(random *rand.Rand) { b.set("#pieces-width", strconv.Itoa(4+random.IntN(4))) },
				func(random *rand.Rand) { b.set("#pieces-goal", choose(random, "unique", "best", "cover")) },
				func(random *rand.Rand) { press("#pieces-" + choose(random, "gaps", "distinct")) },
				func(random *rand.Rand) { press("#pieces-" + choose(random, "flip", "turn")) },
				func(random *rand.Rand) {
					press("#pieces-add")
					b.clickCell("piece", 1, 1)
					b.set("#piece-flip", choose(random, "true", "false"))
					b.set("#piece-most", choose(random, "", "3"))
					press("#piece-save")
					b.gone("#piece-dialog")
				},
			},
			undone: func(doc object) any { return doc },
			inFile: func(doc object) any { return doc["puzzle"] },
			other:  example("puzzles/floor.json"),
		}.run(b)
	})
}
