package web

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/internal/browser"
)

// After random edits, undo, redo, a reload, a link and Download then Open each give
// back the very same document. Each pass takes a format of its own.
func TestMapsRandomActions(t *testing.T) {
	inBrowser(t, func(b *tab) {
		random := rand.New(rand.NewPCG(1, 2))
		b.visitMaps()
		name := map[string]string{"server": "sokoban", "slow": "plain", "site": "ber"}[b.pass.name]
		b.pick("#maps-example", name)
		steps := []string{b.document("maps")}
		for range 8 {
			editAtRandom(b, random)
			steps = slices.Compact(append(steps, b.document("maps")))
		}
		if len(steps) < 4 {
			b.t.Fatalf("only %d edits changed the %s map", len(steps)-1, name)
		}
		last := steps[len(steps)-1]

		b.run(`() => $("#maps-grid").focus()`)
		for _, want := range slices.Backward(steps[:len(steps)-1]) {
			b.shortcut("z", browser.Control)
			b.wantDocument(want)
		}
		for _, want := range steps[1:] {
			b.shortcut("y", browser.Control)
			b.wantDocument(want)
		}

		// The file takes back a stroke, which here leaves the map's corner where it is.
		b.seeVerdict("")
		file := b.download("#maps-download")
		b.sweep(browser.Right, b.centre("maps", image.Pt(4, 4)), b.centre("maps", image.Pt(6, 4)))
		b.drop(file)
		b.until(`async (text) => (await load("maps/state.js")).store.doc.files[0].text === text`, file.Text)
		b.wantDocument(last)

		b.reload()
		b.wantDocument(last)
		b.followLink()
		b.wantDocument(last)
	})
}

func editAtRandom(b *tab, random *rand.Rand) {
	cell := func() image.Point { return image.Pt(random.IntN(9), random.IntN(7)) }
	switch random.IntN(6) {
	case 0:
		b.set("#maps-reach", fmt.Sprintf("%d,%d", 1+random.IntN(4), 1+random.IntN(4)))
	case 1:
		b.sweep(browser.Right, b.centre("maps", cell()), b.centre("maps", cell()))
	default:
		b.press("maps", fmt.Sprint(1+random.IntN(6)))
		b.drag("maps", cell(), cell())
	}
}
