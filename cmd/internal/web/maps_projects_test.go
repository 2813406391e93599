package web

import (
	"image"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/browser"
)

func TestMapsOpenEditorsFiles(t *testing.T) {
	inBrowser(t, func(b *tab) {
		island := example("tiled/island.tmx")
		b.openMap(island)
		b.seeVerdict("terrain.tsx")
		b.drop(example("tiled/terrain.tsx"))
		b.see("#maps-findings", "walk off the map")

		// Saving it in the editor and opening it again keeps the tileset and the rules.
		b.set("#maps-neighbors", "8")
		b.drop(upload{Path: island.Path, Text: island.Text + "\n"})
		if doc := b.document("maps"); !strings.Contains(doc, "terrain.tsx") || !strings.Contains(doc, `"neighbors":"8"`) {
			b.t.Errorf("the document is now %.200s", doc)
		}
		b.wantMap(island.Path, island.Text+"\n")

		b.paste(unnamedWalls)
		b.seeVerdict("Which are the walls?")
		b.click("#maps-choices button")
		b.seeVerdict("Sealed")
		b.wantMap("map.tmx", unnamedWalls)

		b.drop(example("ldtk/mine.ldtk"), upload{Path: "LICENSE.txt", Text: "Use it freely.\n"})
		b.seeVerdict("2 maps")
		b.set("#maps-level", "0")
		b.brush("spawn")
		b.clickCell("maps", 3, 3)
		b.see("#maps-rules", "1 set")
		b.until(`async () => {
			const { answer, pending } = (await load("maps/state.js")).checked.value;
			const [moved, other] = answer.maps.map(({ markers }) => markers.some(({ start, x, y }) => start && x === 2 && y === 2));
			return !pending && moved && !other;
		}`)
	})
}

func TestMapsFollowAGame(t *testing.T) {
	inEveryBrowser(t, func(b *tab) {
		b.visitMaps()
		b.pick("#maps-example", "world")
		b.seeVerdict("3 maps and 4 warps")
		b.click(`.card[title="castle/yard.tmx"]`)
		b.clickCell("maps", 16, 8) // the stairs
		b.see("#maps-name", "cellar.tmx")
		b.see("#maps-readout", "2,1: floor, landing")
		b.click("#maps-warps button")
		b.see("#maps-name", "yard.tmx")

		b.click("#maps-findings button")
		b.see("#maps-findings [aria-pressed=true]", "softlock")
		b.click("#maps-steps li:last-child button")
		b.see("#maps-name", "hall.tmx")
		for !strings.Contains(eval[string](b, `() => $("#maps-story").innerText`), "iron key") {
			if eval[bool](b, `() => $("#maps-previous").ariaDisabled === "true"`) {
				b.t.Fatal("no step takes the key")
			}
			b.keys("p")
		}
		b.see("#maps-name", "cellar.tmx")
		b.wantColor(image.Pt(5, 4), "bad") // the way to the key
	})
}

func TestMapsJudgeAFolderByItsConfiguration(t *testing.T) {
	inBrowser(t, func(b *tab) {
		b.visitMaps()
		b.drop(
			upload{Path: "game/rooms/vault.lvl", Text: room},
			upload{Path: "game/gridkit.toml", Text: "[[levels]]\nfiles = [\"rooms/*.lvl\"]\nstart = \"1,1\"\ngate = [\"3,1:5,1\"]\n"},
			upload{Path: "game/secrets.json", Text: `{"password":"swordfish"}`},
			upload{Path: "game/LICENSE", Text: "Use it freely.\n"},
		)
		b.see("#maps-findings", "gate-bypass")
		if doc := b.document("maps"); strings.Contains(doc, "secrets") || strings.Contains(doc, "LICENSE") {
			b.t.Errorf("the document keeps files that the check does not need: %s", doc)
		}
		b.clickCell("maps", 4, 3)
		b.seeVerdict("Sealed")
	})
}

func TestMapsTakeAFolderFromTheDisk(t *testing.T) {
	onServerAndSite(t, func(b *tab) {
		b.visitMaps()
		b.check(b.window.(browser.Dropper).Drop(examplePath("world")))
		b.seeVerdict("4 maps")
		b.click("#maps-propose")
		b.see("#maps-findings", "warp-landing")
		if config := b.download("#maps-config-download"); config.Path != "gridkit.toml" || !strings.Contains(config.Text, "[[warps]]") {
			b.t.Errorf("downloaded %+v", config)
		}

		b.run(`(text) => {
			HTMLInputElement.prototype.click = function () {
				const chosen = new DataTransfer();
				chosen.items.add(new File([text], "chosen.txt"));
				this.files = chosen.files;
				this.dispatchEvent(new Event("change"));
			};
		}`, room)
		b.click("#maps-open")
		b.see("#maps-name", "chosen.txt")
	})
}
