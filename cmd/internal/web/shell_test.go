package web

import (
	"image"
	"strings"
	"testing"
)

func (b *tab) wantDocument(want string) {
	b.t.Helper()
	if got := b.document("maps"); got != want {
		b.t.Fatalf("the document is\n%s\nwant\n%s", got, want)
	}
}

func TestReleasedMapLinksOpen(t *testing.T) {
	onServerAndSite(t, func(b *tab) {
		b.visitReleased("maps")
		b.seeVerdict("1 error")
		b.wantColor(image.Pt(4, 5), "wall") // which was painted
		b.until(`() => $("#maps-reach").value === "2,13" && $("#maps-neighbors").value === "4"`)

		b.visitReleased("maps-tiled")
		b.see("#maps-name", "island.tmx")
		b.see("#maps-findings", "walk off the map")
	})
}

func TestLinksOfVersion2Open(t *testing.T) {
	onServerAndSite(t, func(b *tab) {
		b.visitFixture("2/maps")
		b.see("#maps-name", "hall.tmx")
		b.see("#maps-findings", "softlock")
		b.see("#maps-rules", "2 set")
	})
}

func TestBadInputKeepsTheWork(t *testing.T) {
	inBrowser(t, func(b *tab) {
		b.visit("maps/cut-short")
		b.see("#notice", "This link is damaged")
		b.paste(room)
		b.seeVerdict("Sealed")
		b.gone(".notice")
		work := b.document("maps")

		for contents, words := range map[string]string{
			`{"version":2,"document":{"files":[7],"rules":{},"starts":[],"path":"","level":0}}`: "is damaged",
			`{"version":3}`: "newer gridkit",
		} {
			b.visit("maps/" + eval[string](b, `async (json) => (await load("lib/address.js")).pack(JSON.parse(json))`, contents))
			b.see("#notice", words)
			b.wantDocument(work)
		}
		b.drop(upload{Path: "broken.tmx", Text: "<map"})
		b.see("#notice", "broken.tmx")
		b.wantDocument(work)

		b.clickCell("maps", 2, 2)
		b.gone(".notice")
	})
}

func TestHistoryNeverBringsBackOlderWork(t *testing.T) {
	inBrowser(t, func(b *tab) {
		b.visitMaps()
		b.until(`() => location.hash.startsWith("#maps/")`)
		b.click("#mines-link")
		b.click("#maps-link")
		b.seeVerdict("1 error")
		b.click("#maps-seal")
		b.seeVerdict("Sealed")
		sealed := b.document("maps")

		b.run(`() => history.back()`)
		b.gone("#maps-view")
		b.run(`() => history.back()`)
		b.see("#maps-verdict", "Sealed")
		b.reload()
		b.wantDocument(sealed)
	})
}

func TestAStoppedServerKeepsTheWork(t *testing.T) {
	inPasses(t, func(b *tab) {
		b.openMap(upload{Path: "room.txt", Text: room})
		b.host.setDown(true)
		b.clickCell("maps", 2, 2)
		b.clickCell("maps", 3, 2)
		b.seeVerdict("The server does not answer")
		b.click("#maps-undo")
		b.wantColor(image.Pt(2, 2), "wall")
		b.wantColor(image.Pt(3, 2), "floor")
		b.wantMap("room.txt", strings.Replace(room, "10", "11", 1))
		b.pick("#maps-example", "ber")
		b.see("#notice", "does not answer")

		b.host.setDown(false)
		b.see("#maps-verdict", "Sealed")
		b.gone(".notice")
	}, "server", "slow")
}
