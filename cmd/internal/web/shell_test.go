package web

import "testing"

func TestADamagedLinkSaysSo(t *testing.T) {
	inEveryBrowser(t, func(b *tab) {
		b.visit("maps/cut-short")
		b.see("#notice", "This link is damaged")
		b.see("#maps-verdict", "1 error")
		b.pick("#maps-example", "ber")
		b.typeIn("#maps-start", "1,1")
		b.clickCell("maps", 1, 1)
		before := b.document("maps")
		b.followLink()
		if after := b.document("maps"); after != before {
			b.t.Errorf("got %s, want %s", after, before)
		}
		b.click("#maps-text")
		b.see("#text-dialog", "as text")
		b.shot("shell")
		b.click("#text-cancel")
		b.until(`() => document.activeElement.id === "maps-text"`)
	})
}
