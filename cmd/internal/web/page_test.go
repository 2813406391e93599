package web

import (
	"encoding/json"
	"image"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const markup = `<img src=x onerror=alert(1)><b>&amp;`

func TestPage(t *testing.T) {
	browser := startBrowser(t)
	for _, task := range []struct {
		name string
		run  func(*tab)
	}{
		{"seal a map", sealAMap},
		{"paint a map", paintAMap},
		{"open editors' files", openEditorsFiles},
		{"keep the drawing through errors", keepTheDrawing},
		{"play a game", playAGame},
		{"analyse a position", analyseAPosition},
		{"solve a puzzle", solveAPuzzle},
		{"draw a puzzle", drawAPuzzle},
		{"markup in names", showMarkupAsText},
		{"on a phone", useAPhone},
	} {
		t.Run(task.name, func(t *testing.T) { task.run(newTab(browser, t)) })
	}
}

func (b *tab) wantFile(got upload, path, text string) {
	b.t.Helper()
	if got.Path != path || got.Text != text {
		b.t.Errorf("downloaded %s: %q, want %s: %q", got.Path, got.Text, path, text)
	}
}

// wantColor waits for the canvas to show a CSS colour in the middle of a cell.
func (b *tab) wantColor(grid string, cell image.Point, name string) {
	b.t.Helper()
	x, y := b.centre(grid, cell)
	b.until(`async (s, x, y, name) => {
		const { color } = await import("/js/lib/theme.js");
		const frame = $(s).getBoundingClientRect();
		const copy = new OffscreenCanvas(1, 1).getContext("2d");
		copy.drawImage($(s), Math.round((frame.x - x) * devicePixelRatio), Math.round((frame.y - y) * devicePixelRatio));
		return color(name) === "rgb(" + copy.getImageData(0, 0, 1, 1).data.slice(0, 3).join(", ") + ")";
	}`, "#"+grid+"-frame canvas", x, y, name)
}

// On a map, the grid's top left is the margin: the map's 0,0 is its 1,1.
func sealAMap(b *tab) {
	b.visit("maps")
	b.see("#maps-verdict", "1 error, 1 warning")
	b.wantColor("maps", image.Pt(12, 4), "bad") // the way out
	b.click("#maps-findings li:nth-child(2) button")
	b.see("#maps-readout", "10,13: floor, diagonal-gap")
	b.wantColor("maps", image.Pt(12, 4), "floor")

	b.click("#maps-seal")
	b.see("#maps-verdict", "Sealed, with 1 warning")
	b.wantColor("maps", image.Pt(29, 4), "green")
	b.click("#maps-undo")
	b.see("#maps-verdict", "1 error")
	b.click("#maps-redo")
	b.see("#maps-verdict", "Sealed")

	b.click("#mines-link")
	b.see("#mines-verdict", "is safe")
	b.click("#maps-link")
	b.followLink("110001")
	b.see("#maps-verdict", "Sealed, with 1 warning")
}

func paintAMap(b *tab) {
	b.visit("maps")
	b.see("#maps-name", "keep.cub")
	header := strings.ReplaceAll(cubHeader, "\n", "\r\n")
	b.drop(upload{Path: "room.cub", Text: header + "1111  \r\n0N01\r\n1111\r\n"})
	b.see("#maps-findings", "line 9, column 1")

	b.drag("maps", image.Pt(0, 1), image.Pt(0, 3)) // a wall in the margin, which shifts the map right
	b.see("#maps-verdict", "Sealed")
	b.press("maps", kb.ArrowDown, kb.ArrowRight, "4", " ") // the spawn
	b.see("#maps-readout", "1,1: spawn")
	b.wantFile(b.download("#maps-download"), "room.cub", header+"11111  \r\n1N001\r\n11111\r\n")

	b.press("maps", kb.ArrowUp, kb.Delete)
	b.see("#maps-findings", "line 9, column 2")
	b.do(chromedp.KeyEvent("z", chromedp.KeyModifiers(kb.ModifierCtrl)))
	b.see("#maps-verdict", "Sealed")

	// The reader passes over an empty line, and the rows below it must stay put.
	b.click("#maps-brushes [value=void]")
	b.drag("maps", image.Pt(1, 2), image.Pt(5, 2))
	b.see("#maps-findings", "empty-line")
	b.wantColor("maps", image.Pt(3, 3), "wall")
}

func openEditorsFiles(b *tab) {
	b.refusals = 4
	b.visit("maps")
	b.see("#maps-name", "keep.cub")
	b.drop(example("tiled/island.tmx"))
	b.see("#maps-verdict", "terrain.tsx")
	b.drop(example("tiled/terrain.tsx"))
	b.see("#maps-findings", "walk off the map")

	b.paste(unnamedWalls)
	b.see("#maps-verdict", "Which are the walls?")
	b.click("#maps-choices button")
	b.see("#maps-verdict", "Sealed")
	b.wantFile(b.download("#maps-download"), "map.tmx", unnamedWalls)
}

func keepTheDrawing(b *tab) {
	b.refusals = 2
	b.visit("maps/cut-short")
	b.see("#maps-name", "keep.cub")
	b.see("#notice", "This link is damaged")
	b.paste("111\n101\n111\n")
	b.see("#maps-verdict", "Sealed")
	b.drop(upload{Path: "broken.tmx", Text: "<map"})
	b.see("#notice", "broken.tmx")

	b.server.Close()
	b.clickCell("maps", 2, 2)
	b.see("#maps-verdict", "The server does not answer")
	b.wantFile(b.download("#maps-download"), "map.txt", "111\n111\n111\n")
}

func playAGame(b *tab) {
	b.visit("mines")
	b.see("#mines-verdict", "is safe")
	b.paste("*..*.\n.....\n.....\n")
	b.see("#mines-verdict", "13 cells to open")
	b.clickCell("mines", 0, 2)
	b.see("#mines-verdict", "3 cells to open")
	b.click("#mines-hint")
	b.see("#mines-reasons", "safe")

	b.clickCell("mines", 3, 0)
	b.see("#mines-verdict", "That was a mine")
	b.click("#mines-undo")
	b.see("#mines-verdict", "3 cells to open")
	b.clickCell("mines", 3, 0, chromedp.ButtonRight)
	b.see("#mines-left", "1")
	b.click("#mines-odds")
	b.followLink(`"odds":true`)

	b.see("#mines-verdict", "3 cells to open")
	b.press("mines", kb.ArrowRight, kb.ArrowRight)
	b.see("#mines-readout", "2,0: covered, safe")
	b.press("mines", kb.ArrowDown, kb.ArrowRight, " ") // a chord
	b.see("#mines-verdict", "1 cell to open")
	b.clickCell("mines", 1, 0)
	b.see("#mines-verdict", "Cleared")

	b.click("#mines-presets label:first-child")
	b.set("#mines-neighbors", "knight")
	b.see("#mines-summary", "9×9 · 10 mines")
	b.see("#mines-verdict", "Click anywhere")

	// A slow deal says so, and does not hold up the next game.
	b.stall("mines/new")
	b.clickCell("mines", 0, 0)
	b.see("#mines-verdict", "Dealing")
	b.clickCell("mines", 8, 8)
	b.click("#mines-new")
	b.see("#mines-verdict", "Click anywhere")
	b.clickCell("mines", 4, 4)
	b.see("#mines-readout", "4,4: 0")
}

func analyseAPosition(b *tab) {
	b.visit("mines")
	b.see("#mines-verdict", "is safe")
	b.paste("4x1x1\n????\n")
	b.see("#mines-verdict", "4 layouts fit")
	b.press("mines", kb.Home, "?1")
	b.see("#mines-verdict", "1 safe cell")
	b.see("#mines-readout", "2,0: covered, 50.0% chance of a mine")
	b.click("#mines-reasons button")
	b.see("#mines-readout", "3,0: covered, safe")

	b.click("#mines-brushes [value='3']")
	b.clickCell("mines", 1, 0)
	b.see("#mines-verdict", "Impossible")
	b.wantFile(b.download("#mines-download"), "position.mine", "4x1x1\n?3??\n")
}

func solveAPuzzle(b *tab) {
	b.visit("pieces")
	b.see("#pieces-verdict", "Solved")
	b.set("#pieces-date", "2027-10-06")
	b.see("#pieces-summary", "41 open cells")
	b.click("#pieces-reveal")
	b.see("#pieces-verdict", "1 of 8 pieces")
	b.click("#pieces-count")
	b.see("#pieces-verdict", "7 solutions")
	b.click("#pieces-solve")
	for _, place := range "123456" {
		b.see("#pieces-place", "Solution "+string(place))
		b.click("#pieces-next")
	}
	b.see("#pieces-place", "Solution 7 of 7")
	b.followLink(`"index":6`)
	b.see("#pieces-place", "Solution 7")

	b.set("#pieces-example", "holes")
	b.see("#pieces-verdict", "20 of 22 cells filled")
	b.until(`() => $("#pieces-count").disabled && $("#pieces-distinct").disabled`)

	b.paste(string(must(json.Marshal(endless["puzzle"]))))
	b.see("#pieces-summary", "1,600 open cells")
	b.click("#pieces-count")
	b.see("#pieces-verdict", "Counting")
	b.click("#pieces-cancel")
	b.see("#pieces-verdict", "Ready to solve")
}

func drawAPuzzle(b *tab) {
	b.refusals = 1
	b.visit("pieces")
	b.see("#pieces-verdict", "Solved")
	b.set("#pieces-example", "blank")
	b.set("#pieces-width", "2")
	b.set("#pieces-height", "2")
	b.click("#pieces-add")
	b.clickCell("piece", 0, 0)
	b.clickCell("piece", 1, 1)
	b.click("#piece-save")
	b.see("#piece-error", "disconnected")
	b.clickCell("piece", 0, 1)
	b.click("#piece-save")
	b.see("#pieces-area", "3 cells")

	b.click("#pieces-solve")
	b.see("#pieces-verdict", "No solution")
	b.clickCell("pieces", 0, 1)
	b.click("#pieces-solve")
	b.see("#pieces-verdict", "Solved")
	b.wantColor("pieces", image.Pt(0, 0), "piece-0")
	b.wantColor("pieces", image.Pt(0, 1), "wall")
}

func showMarkupAsText(b *tab) {
	b.visit("maps")
	b.see("#maps-name", "keep.cub")
	b.drop(upload{Path: markup + ".sok", Text: "Title: " + markup + "\n#@$.\n\nTitle: Other\n#@$.\n"})
	b.see("#maps-name", markup)
	b.see("#maps-summary", markup)
	b.see("#maps-level", markup)

	b.click("#pieces-link")
	b.see("#pieces-verdict", "Solved")
	b.click("#pieces-tray button")
	b.set("#piece-name", markup)
	b.click("#piece-save")
	b.see("#pieces-tray", markup)
	b.set("#pieces-width", "4")
	b.set("#pieces-height", "4")
	b.click("#pieces-solve")
	b.see("#pieces-verdict", "No solution")
	if made := eval[int](b, `() => document.querySelectorAll("main img").length`); made != 0 {
		b.t.Errorf("the names made %d images", made)
	}
}

func useAPhone(b *tab) {
	b.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: "dark"}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}}))
	fits := func() {
		b.t.Helper()
		if width := eval[int](b, `() => document.documentElement.scrollWidth`); width > 360 {
			b.t.Errorf("the page is %d pixels wide", width)
		}
	}
	b.visit("maps")
	b.see("#maps-verdict", "1 error")
	b.do(chromedp.TapXY(b.centre("maps", image.Pt(29, 4))))
	b.see("#maps-verdict", "Sealed")
	b.wantColor("maps", image.Pt(29, 4), "wall")
	fits()

	b.click("#mines-link")
	b.see("#mines-verdict", "is safe")
	x, y := b.centre("mines", image.Pt(0, 0))
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		must(chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)}))
	}
	touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y})
	b.see("#mines-left", "39") // held for long enough
	touch(input.DispatchTouchEventTypeTouchEnd)
	b.click("#mines-mode [value=analyse]")
	b.see("#mines-verdict", "layouts fit")
	fits()
	b.click("#mines-mode [value=play]")
	b.click("#mines-new") // far below the board
	b.until(`() => Math.round($("#mines-frame").getBoundingClientRect().top) >= 0`)

	b.click("#pieces-link")
	b.see("#pieces-verdict", "Solved")
	fits()
}
