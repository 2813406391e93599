package web

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gridkit/gridkit/internal/browser"
)

// patience is long, since it only ever passes when a test fails.
const patience = 90 * time.Second

var (
	desktop = browser.Screen{Width: 1280, Height: 800}
	phone   = browser.Screen{Width: 360, Height: 740, Phone: true}
)

// A tab is the page as a user meets it. Its methods wait for what they need, and
// end the test if that never comes. Anything in the console fails the test too.
type tab struct {
	t      *testing.T
	pass   pass
	window browser.Window
	host   *host
}

func newTab(t *testing.T, p pass) *tab {
	b := &tab{t: t, pass: p, host: p.startHost(t), window: p.openWindow(t)}
	t.Cleanup(func() {
		for _, text := range b.window.Close() {
			// Chromium logs each refusal of the API, and a preload that a slow machine is late to use.
			if !strings.HasPrefix(text, "Failed to load resource") && !strings.Contains(text, "was preloaded") {
				t.Errorf("in the console: %s", text)
			}
		}
	})
	b.resize(desktop)
	return b
}

func (b *tab) check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) resize(screen browser.Screen) {
	b.t.Helper()
	b.check(b.window.Resize(screen))
}

// eval runs a JavaScript function on the arguments, and awaits its result. In it,
// $ is querySelector, and load("lib/theme.js") imports one of the page's modules.
func eval[T any](b *tab, function string, args ...any) T {
	b.t.Helper()
	const script = `(async ($, load) => JSON.stringify((await (%s)(...%s)) ?? null))(
		(s) => document.querySelector(s), (name) => import(new URL("js/" + name, location.href)))`
	text, err := b.window.Evaluate(fmt.Sprintf(script, function, must(json.Marshal(append([]any{}, args...)))))
	b.check(err)
	var result T
	b.check(json.Unmarshal([]byte(text), &result))
	return result
}

// run is eval for a function with no result.
func (b *tab) run(function string, args ...any) {
	b.t.Helper()
	eval[any](b, function, args...)
}

// until waits for a JavaScript function to return true.
func (b *tab) until(condition string, args ...any) {
	b.t.Helper()
	failure := eval[*string](b, fmt.Sprintf(`async (...args) => {
		for (const end = Date.now() + %d; Date.now() < end; await new Promise((wake) => setTimeout(wake, 30))) {
			if (await (%s)(...args)) return null;
		}
		return document.body.innerText;
	}`, patience.Milliseconds(), condition), args...)
	if failure != nil {
		b.shot("failed-" + strings.ReplaceAll(b.t.Name(), "/", "-"))
		b.t.Fatalf("waited in vain for %s of %q; the page says:\n%s", condition, args, *failure)
	}
}

// see waits for an element to show some words.
func (b *tab) see(selector, words string) {
	b.t.Helper()
	b.until(`(s, words) => $(s)?.checkVisibility() && $(s).innerText.includes(words)`, selector, words)
}

// gone waits until nothing in sight matches a selector.
func (b *tab) gone(selector string) {
	b.t.Helper()
	b.until(`(s) => !$(s)?.checkVisibility()`, selector)
}

// shot saves a picture of the window, if GRIDKIT_SHOTS names a folder for it.
func (b *tab) shot(name string) {
	b.t.Helper()
	if folder := os.Getenv("GRIDKIT_SHOTS"); folder != "" {
		b.check(os.WriteFile(filepath.Join(folder, name+".png"), must(b.window.Screenshot()), 0o644))
	}
}

// visit goes to a view, as "maps", or follows a link, as "maps/eJy…".
func (b *tab) visit(fragment string) {
	b.t.Helper()
	if eval[bool](b, `() => location.protocol === "about:"`) {
		b.check(b.window.Navigate(b.host.home + "#" + fragment))
	} else {
		b.run(`(fragment) => { location.hash = fragment; }`, fragment)
	}
	view, _, _ := strings.Cut(fragment, "/")
	b.until(`(s) => $(s)?.checkVisibility() && $(s).ariaBusy === "false"`, "#"+view+"-view")
}

// visitReleased follows one of the links that version 1 of the page made.
func (b *tab) visitReleased(name string) {
	b.t.Helper()
	b.visitFixture("1/" + name)
}

// visitFixture follows a link that is kept under testdata/links.
func (b *tab) visitFixture(name string) {
	b.t.Helper()
	link := string(must(os.ReadFile("testdata/links/" + name + ".txt")))
	b.visit(strings.TrimPrefix(strings.TrimSpace(link), "#"))
}

func (b *tab) reload() {
	b.t.Helper()
	b.run(`() => { window.isBeforeReload = true; }`)
	b.check(b.window.Reload())
	// A change of the address can end the browser's wait early, while the old page is still there.
	for end := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		state, err := b.window.Evaluate(`String(window.isBeforeReload)`)
		if state == "undefined" {
			break
		}
		if time.Now().After(end) {
			b.t.Fatalf("the page did not reload: %v", err)
		}
	}
	b.until(`() => $(".view:not([hidden])")?.ariaBusy === "false"`)
}

// followLink copies the link and opens it afresh, as someone who was sent it would.
func (b *tab) followLink() {
	b.t.Helper()
	fragment := eval[string](b, `async () => {
		const { tabs } = await load("main.js");
		for (const tab of tabs.filter(({ loaded }) => loaded.value)) await tab.save();
		addEventListener("pagehide", () => sessionStorage.clear());
		return location.hash.slice(1);
	}`)
	b.check(b.window.Navigate("about:blank"))
	b.visit(fragment)
}

// document returns a view's document once no edit is waiting, as JSON with sorted keys.
func (b *tab) document(view string) string {
	b.t.Helper()
	b.until(`async (view) => !`+storeOfView+`.busy`, view)
	return string(must(json.Marshal(eval[any](b, `async (view) => `+storeOfView+`.doc`, view))))
}

// wantToFit fails if the page scrolls sideways.
func (b *tab) wantToFit() {
	b.t.Helper()
	if width := eval[int](b, `() => document.documentElement.scrollWidth`); width > phone.Width {
		b.t.Errorf("the page is %d pixels wide", width)
	}
}
