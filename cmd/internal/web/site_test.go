package web

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestSiteWorksOfflineAndSendsNothing(t *testing.T) {
	inPasses(t, func(b *tab) {
		b.openMap(upload{Path: "room.txt", Text: room})
		b.until(`() => navigator.serviceWorker.controller`)
		b.host.setDown(true)
		b.reload()
		b.seeVerdict("Sealed")
		b.pick("#maps-example", "world")
		b.see("#maps-findings", "softlock")

		size := int64(0)
		allowed := []string{"GET " + sitePath}
		site := os.DirFS(siteFolder())
		b.check(fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
			allowed = append(allowed, "GET "+sitePath+name)
			size += must(entry.Info()).Size()
			return err
		}))
		if size > 6e6 {
			b.t.Errorf("the site has %d bytes", size)
		}
		for _, request := range b.host.seen() {
			if !slices.Contains(allowed, request) {
				b.t.Errorf("the page asked for %s", request)
			}
		}
	}, "site", "firefox-site")
}

func TestSiteSearchesBesideThePage(t *testing.T) {
	inPasses(t, func(b *tab) {
		b.visitMaps()
		b.run(`async (request) => {
			const { ask } = await load("lib/engine.js");
			window.search = { cancel: new AbortController(), reports: 0 };
			const watch = { signal: search.cancel.signal, onProgress: () => search.reports++ };
			ask("pack", request, watch).catch(({ name }) => (search.ended = name));
		}`, endless)
		b.until(`() => search.reports > 0`)
		b.click("#maps-seal")
		b.seeVerdict("Sealed")
		b.run(`() => search.cancel.abort()`)
		b.until(`() => search.ended === "AbortError"`)
	}, "site")
}

// The worker here is the real one, but its memory cannot grow past 96 MiB.
func TestSiteOutOfMemoryKeepsTheWork(t *testing.T) {
	inPasses(t, func(b *tab) {
		b.host.replace(sitePath+"engine.bin", withMemoryLimit(b.t, 96<<20))
		b.openMap(upload{Path: "room.txt", Text: room})
		work := b.document("maps")
		b.run(`async () => {
			const { open } = await load("maps/commands.js");
			const { showError } = await load("lib/notice.js");
			open([{ path: "huge.txt", text: "1".repeat(60e6) }]).catch(showError);
		}`)
		b.see("#notice", "ran out of memory")
		b.wantDocument(work)
		b.clickCell("maps", 2, 2)
		b.seeVerdict("Sealed")
		b.wantMap("room.txt", strings.Replace(room, "10", "11", 1))
	}, "site")
}
