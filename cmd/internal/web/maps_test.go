package web

import (
	"image"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/browser"
)

// On a map, the grid's top left is the margin: the map's 0,0 is the grid's 1,1.

const (
	cubHeader = "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 0,0,0\nC 0,0,0\n\n"
	room      = "1111111\n1000001\n1000001\n1111111\n"

	unnamedWalls = `<map orientation="orthogonal" width="3" height="3" tilewidth="8" tileheight="8">
<layer name="Rock" width="3" height="3"><data encoding="csv">1,1,1,1,0,1,1,1,1</data></layer></map>`
)

// visitMaps waits for the first verdict, which moves the controls below it.
func (b *tab) visitMaps() {
	b.t.Helper()
	b.visit("maps")
	b.seeVerdict("")
}

// openMap drops files on the Maps view, and waits until one of them is on show.
func (b *tab) openMap(files ...upload) {
	b.t.Helper()
	b.visitMaps()
	b.drop(files...)
	b.see("#maps-name", files[0].Path)
}

func (b *tab) brush(name string) {
	b.t.Helper()
	b.click("#maps-brushes [value=" + name + "]")
}

func (b *tab) wantMap(path, text string) {
	b.t.Helper()
	b.seeVerdict("")
	b.wantFile(b.download("#maps-download"), path, text)
}

// wantColor waits for the canvas to show a CSS colour in the middle of a cell.
func (b *tab) wantColor(cell image.Point, name string) {
	b.t.Helper()
	b.until(`async (s, { X, Y }, name) => {
		const { color } = await load("lib/theme.js");
		const frame = $(s).getBoundingClientRect();
		const copy = new OffscreenCanvas(1, 1).getContext("2d");
		copy.drawImage($(s), Math.round((frame.x - X) * devicePixelRatio), Math.round((frame.y - Y) * devicePixelRatio));
		return color(name) === "rgb(" + copy.getImageData(0, 0, 1, 1).data.slice(0, 3).join(", ") + ")";
	}`, "#maps-frame canvas", b.centre("maps", cell), name)
}

// seeVerdict waits for a verdict that is about the present document.
func (b *tab) seeVerdict(words string) {
	b.t.Helper()
	b.until(`async () => !(await load("maps/state.js")).checked.value.pending`)
	b.see("#maps-verdict", words)
}

func TestMapsSealAndPaint(t *testing.T) {
	inEveryBrowser(t, func(b *tab) {
		b.visitMaps()
		b.seeVerdict("1 error, 1 warning")
		b.wantColor(image.Pt(12, 4), "bad") // the way out
		b.see("#maps-findings", "“Seal the map”")
		b.click("#maps-findings li:nth-child(2) button")
		b.see("#maps-readout", "10,13: floor, diagonal-gap")
		b.wantColor(image.Pt(12, 4), "floor")

		// The first finding stays chosen, however often it is clicked.
		b.click("#maps-findings button")
		b.click("#maps-findings button")
		b.wantColor(image.Pt(12, 4), "bad")

		b.click("#maps-seal")
		b.seeVerdict("Sealed, with 1 warning")
		b.wantColor(image.Pt(29, 4), "green")
		b.shortcut("z", browser.Control)
		b.seeVerdict("1 error")
		b.drag("maps", image.Pt(29, 3), image.Pt(29, 5))
		b.seeVerdict("Sealed")
		b.followLink()
		b.seeVerdict("Sealed")
		b.wantColor(image.Pt(29, 4), "wall")
	})
}

func TestMapsByKeyboard(t *testing.T) {
	inBrowser(t, func(b *tab) {
		header := strings.ReplaceAll(cubHeader, "\n", "\r\n")
		b.openMap(upload{Path: "room.cub", Text: header + "1111  \r\n0W01\r\n1111\r\n"})
		b.see("#maps-findings", "line 9, column 1")

		b.press("maps", browser.Home, browser.ArrowUp) // into the margin, where a wall shifts the map right
		b.shortcut(browser.ArrowDown, browser.Shift)
		b.shortcut(browser.ArrowDown, browser.Shift)
		b.seeVerdict("Sealed")
		b.keys(browser.ArrowUp, browser.ArrowRight, "4", " ") // the spawn, which goes on facing west
		b.see("#maps-readout", "1,1: spawn")
		b.wantMap("room.cub", header+"11111  \r\n1W001\r\n11111\r\n")

		b.press("maps", browser.ArrowUp, browser.Delete)
		b.see("#maps-findings", "line 9, column 2")
		b.shortcut("z", browser.Control)

		// The reader passes over an empty line, and the rows below it must stay put.
		b.brush("void")
		b.drag("maps", image.Pt(1, 2), image.Pt(5, 2))
		b.see("#maps-findings", "empty-line")
		b.wantColor(image.Pt(3, 3), "wall")

		// An arrow opens the menu of examples, and picks none.
		before := b.document("maps")
		b.run(`() => $("#maps-example").focus()`)
		b.keys(browser.ArrowDown)
		b.see("#maps-example-items", "so_long")
		b.keys(browser.ArrowDown, browser.Escape)
		b.wantDocument(before)
	})
}

func TestMapsOnAPhone(t *testing.T) {
	onServerAndSite(t, func(b *tab) {
		b.resize(phone)
		b.visitMaps()
		b.seeVerdict("1 error")
		b.tap(b.centre("maps", image.Pt(29, 4)))
		b.seeVerdict("Sealed")
		b.wantToFit()

		b.pick("#maps-example", "world")
		b.seeVerdict("3 maps")
		b.tap(b.middleOf("#maps-findings button"))
		b.tap(b.middleOf("#maps-next"))
		b.see("#maps-story", "Step 1")
		b.wantToFit()
	})
}

func TestMapsKeepStrokesBesideTyping(t *testing.T) {
	inBrowser(t, func(b *tab) {
		b.openMap(upload{Path: "room.cub", Text: cubHeader + "1111111\n1N00001\n1000001\n1000001\n1111111\n"})
		b.click("#maps-rules summary")
		b.typeIn("#maps-reach", "5,3")
		b.drag("maps", image.Pt(3, 2), image.Pt(5, 2))
		b.click("#maps-verdict")
		b.seeVerdict("The player can reach 5,3")

		b.typeIn("#maps-gate", "1,2:5,1")
		b.brush("spawn")
		b.typeIn("#maps-gate", "5,2:5,1")
		b.clickCell("maps", 2, 4)
		b.seeVerdict("The gate holds")

		b.brush("wall")
		b.clickCell("maps", 4, 4)
		b.shortcut("z", browser.Control)
		b.clickCell("maps", 3, 3)
		b.wantMap("room.cub", cubHeader+"1111111\n1011101\n1010001\n1N00001\n1111111\n")

		// The cells that the rules name move with the map.
		b.clickCell("maps", 4, 4)
		b.seeVerdict("error")
		b.clickCell("maps", 0, 1)
		b.seeVerdict("error")
		b.until(`() => $("#maps-reach").value === "6,3" && $("#maps-gate").value === "6,2:6,1"`)
	})
}

func TestMapsMoveThingsWithoutATrail(t *testing.T) {
	inBrowser(t, func(b *tab) {
		b.openMap(upload{Path: "a.ber", Text: "1111111\n1P1C001\n10000E1\n1111111\n"})
		b.brush("spawn")
		b.sweep(browser.Left, b.centre("maps", image.Pt(2, 2)), b.centre("maps", image.Pt(4, 2)), b.centre("maps", image.Pt(5, 2)))
		b.wantMap("a.ber", "1111111\n101CP01\n10000E1\n1111111\n")

		// The second title is in Windows-1251.
		const others = "\r\n\r\n\xc4\xe2\xe0\r\n#####\r\n#@$.#\r\n#####\r\n"
		b.drop(upload{Path: "b.sok", Base64: []byte("One\r\n######\r\n# +$ #\r\n#  $.#\r\n#    #\r\n######" + others)})
		b.click("#maps-brushes [value=box]")
		b.clickCell("maps", 5, 3)
		b.brush("spawn")
		b.clickCell("maps", 2, 2)
		b.wantMap("b.sok", "One\r\n######\r\n#@.$ #\r\n#  $*#\r\n#    #\r\n######"+others)
		b.clickCell("maps", 3, 2)
		b.sweep(browser.Right, b.centre("maps", image.Pt(1, 4)), b.centre("maps", image.Pt(6, 4)))
		b.wantMap("b.sok", "One\r\n######\r\n# +$ #\r\n#  $*#\r\n-\r\n######"+others)
		b.seeVerdict("2 maps")
	})
}

func TestMapsKeepTheFormOfAFile(t *testing.T) {
	inBrowser(t, func(b *tab) {
		b.openMap(upload{Path: "a.csv", Text: "\ufeff1;1;1\r\n1;0;0\r\n1;1;1"})
		b.clickCell("maps", 3, 2)
		b.wantMap("a.csv", "\ufeff1;1;1\r\n1;0;1\r\n1;1;1")

		b.drop(upload{Path: "b.txt", Base64: []byte("\xff\xfe1\x001\x00\n\x001\x000\x00")})
		b.see("#maps-name", "b.txt")
		b.clickCell("maps", 2, 2)
		b.wantMap("b.txt", "\xff\xfe1\x001\x00\n\x001\x001\x00")

		// The remark is in Latin-1, and the dot in UTF-8.
		b.drop(upload{Path: "mixed.txt", Base64: []byte("; Caf\xe9\n1111\n10·1\n1111\n")})
		b.see("#maps-name", "mixed.txt")
		b.clickCell("maps", 2, 2)
		b.wantMap("mixed.txt", "; Caf\xe9\n1111\n11·1\n1111\n")

		b.drop(upload{Path: "remarks.sok", Base64: []byte("###### ; top\n#@$.-#  // caf\xe9\n######\n")})
		b.see("#maps-name", "remarks.sok")
		b.clickCell("maps", 5, 2)
		b.clickCell("maps", 1, 0)
		b.wantMap("remarks.sok", "#\n###### ; top\n#@$.##  // caf\xe9\n######\n")

		b.drop(upload{Path: "sized.txt", Text: "3 2\n111\n111\n"})
		b.see("#maps-name", "sized.txt")
		b.drag("maps", image.Pt(4, 1), image.Pt(4, 2))
		b.wantMap("sized.txt", "4 2\n1111\n1111\n")

		const array = "[[1,1,1],\n [1,0,0],\n [1,1,1]]\n"
		b.drop(upload{Path: "array.json", Text: array})
		b.see("#maps-name", "array.json")
		b.clickCell("maps", 3, 2)
		b.see("#notice", "cannot keep the layout of array.json")
		b.clickCell("maps", 2, 2)
		b.wantMap("array-rows.txt", "111\n111\n111\n")
		b.click("#maps-undo")
		b.click("#maps-undo")
		b.wantMap("array.json", array)

		b.drop(upload{Path: "titled.txt", Text: "Cave\n1111\n1001\n1111\n"})
		b.seeVerdict("the rule “Lines to skip” the value 1")
		b.set("#maps-skip_lines", "1")
		b.seeVerdict("Sealed")

		const crlf = "11111\r\n1PCE1\r\n11111\r\n"
		b.click("#maps-text")
		b.run(`() => $("#text-area").select()`)
		b.paste(crlf)
		b.click("#text-apply")
		b.gone("#text-dialog")
		b.until(`() => document.activeElement.id === "maps-text"`)
		b.wantMap("map.ber", crlf)

		b.pick("#maps-example", "blank-ber")
		b.seeVerdict("An empty sheet")
		b.brush("collectible")
		b.clickCell("maps", 5, 5)
		b.wantMap("map.ber", "C\n")
	})
}

func TestMapsScrollToAFinding(t *testing.T) {
	onServerAndSite(t, func(b *tab) {
		wall := strings.Repeat("1", 900) + "\n"
		b.openMap(upload{Path: "long.txt", Text: wall + "1" + strings.Repeat("0", 899) + "\n" + wall})
		const isAtTheEnd = `() => $("#maps-grid").scrollLeft > 900`
		b.until(isAtTheEnd)
		b.run(`() => $("#maps-grid").scrollTo(0, 0)`)
		b.click("#maps-findings button")
		b.until(isAtTheEnd)
	})
}

func TestMapsShowMarkupAsText(t *testing.T) {
	inBrowser(t, func(b *tab) {
		const title = `<img src=x onerror=alert(1)><b>&amp;`
		b.openMap(upload{Path: title + ".sok", Text: "Title: " + title + "\n#@$.\n\nTitle: Other\n#@$.\n"})
		b.see("#maps-summary", title)
		b.click("#maps-all")
		b.see("#maps-overview", title)
		b.gone("main img")
	})
}
