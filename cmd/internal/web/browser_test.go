package web

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// patience is long, since it only ever passes when a test fails.
const patience = time.Minute

func findBrowser(t *testing.T) string {
	if testing.Short() {
		t.Skip("the browser is too slow for -short")
	}
	for _, name := range []string{os.Getenv("GRIDKIT_BROWSER"), "chromium", "chromium-browser", "google-chrome", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	const missing = "no Chromium or Chrome on PATH, nor in GRIDKIT_BROWSER"
	if os.Getenv("GRIDKIT_BROWSER_REQUIRED") == "1" {
		t.Fatal(missing)
	}
	t.Skip(missing)
	return ""
}

func startBrowser(t *testing.T) context.Context {
	options := append(chromedp.DefaultExecAllocatorOptions[:], // headless, with a new profile and no background traffic
		chromedp.ExecPath(findBrowser(t)),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // it does not start as root otherwise
		chromedp.WSURLReadTimeout(patience),
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	browser, stopBrowser := chromedp.NewContext(allocator)
	t.Cleanup(func() { stopBrowser(); stopAllocator() })
	if err := chromedp.Do(browser); err != nil {
		t.Fatal(err)
	}
	return browser
}

// A tab is the page as a user meets it, with a server of its own. Its methods
// wait for what they need, and end the test if that never comes.
type tab struct {
	t      *testing.T
	ctx    context.Context
	server *httptest.Server
	// refusals is how many requests the test means to fail. Chromium logs each.
	refusals int
}

func newTab(browser context.Context, t *testing.T) *tab {
	b := &tab{t: t, server: startServer(t, Options{Threads: 1})}
	ctx, closeTab := chromedp.NewContext(browser)
	b.ctx = ctx
	b.do(chromedp.EmulateViewport(1280, 1000))

	console := chromedp.Console(ctx)
	var complaints []string
	var reading sync.WaitGroup
	reading.Go(func() {
		for message, err := range console {
			if err == nil && message.Type != chromedp.ConsoleDebug {
				complaints = append(complaints, message.Text)
			}
		}
	})
	t.Cleanup(func() {
		closeTab()
		reading.Wait()
		for _, text := range complaints {
			if b.refusals--; b.refusals < 0 || !strings.HasPrefix(text, "Failed to load resource") {
				t.Errorf("in the console: %s", text)
			}
		}
	})
	return b
}

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, 2*patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return value
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if chromedp.FromContext(b.ctx).Target == nil { // the tab lives as long as the context that opens it
		if err := chromedp.Do(b.ctx); err != nil {
			b.t.Fatal(err)
		}
	}
	run(b, chromedp.Steps(steps...))
}

// eval runs a JavaScript function on the arguments, and awaits its result. $ is
// querySelector.
func eval[T any](b *tab, function string, args ...any) T {
	b.t.Helper()
	script := fmt.Sprintf("{ const $ = (s) => document.querySelector(s); (%s)(...%s) }", function, must(json.Marshal(append([]any{}, args...))))
	return run(b, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// until waits for a JavaScript function to return true, and tries it each frame.
func (b *tab) until(condition string, args ...any) {
	b.t.Helper()
	failure := eval[string](b, fmt.Sprintf(`async (...args) => {
		for (const end = Date.now() + %d; Date.now() < end; await new Promise(requestAnimationFrame)) {
			if (await (%s)(...args)) return "";
		}
		return document.body.innerText;
	}`, patience.Milliseconds(), condition), args...)
	if failure != "" {
		b.t.Fatalf("waited in vain for %s of %q; the page says:\n%s", condition, args, failure)
	}
}

// see waits for an element to show some words.
func (b *tab) see(selector, words string) {
	b.t.Helper()
	b.until(`(s, words) => $(s)?.checkVisibility() && $(s).innerText.includes(words)`, selector, words)
}

func (b *tab) visit(view string) {
	b.t.Helper()
	b.do(chromedp.Navigate(b.server.URL + "/#" + view))
}

// followLink opens the address afresh, as someone who was sent it would, once it
// holds these words.
func (b *tab) followLink(words string) {
	b.t.Helper()
	b.until(`async (words) => {
		const { readAddress, unpack } = await import("/js/lib/address.js");
		const { packed } = readAddress();
		return packed !== "" && JSON.stringify(await unpack(packed)).includes(words);
	}`, words)
	eval[bool](b, `() => (sessionStorage.clear(), true)`)
	b.do(chromedp.Reload())
}

// click waits until an element is enabled, at rest and not covered.
func (b *tab) click(selector string) {
	b.t.Helper()
	const middle = `(s) => {
		const { x, y, width, height } = $(s).getBoundingClientRect();
		return [x + width / 2, y + height / 2];
	}`
	b.until(`async (s) => {
		if (!$(s)?.checkVisibility() || $(s).disabled) return false;
		$(s).scrollIntoView({ block: "nearest" });
		const middle = `+middle+`;
		const at = middle(s);
		await new Promise(requestAnimationFrame);
		return $(s)?.contains(document.elementFromPoint(...at)) && middle(s).join() === at.join();
	}`, selector)
	at := eval[[2]float64](b, middle, selector)
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

// stall leaves the page's next request to an endpoint unanswered, until the page
// abandons it.
func (b *tab) stall(endpoint string) {
	b.t.Helper()
	eval[bool](b, `(endpoint) => {
		const send = fetch;
		window.fetch = (url, request) => {
			if (!url.endsWith(endpoint)) return send(url, request);
			window.fetch = send;
			return new Promise((_, reject) => request.signal?.addEventListener("abort", reject));
		};
		return true;
	}`, endpoint)
}

// set fills a field or picks from a menu.
func (b *tab) set(selector, value string) {
	b.t.Helper()
	eval[bool](b, `(s, value) => ($(s).value = value, $(s).dispatchEvent(new Event("change", { bubbles: true })))`, selector, value)
}

func (b *tab) paste(text string) {
	b.t.Helper()
	eval[bool](b, `(text) => {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", text);
		return document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
	}`, text)
}

func (b *tab) drop(files ...upload) {
	b.t.Helper()
	eval[bool](b, `(files) => {
		const dataTransfer = new DataTransfer();
		for (const { path, text } of files) dataTransfer.items.add(new File([text], path));
		return document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
	}`, files)
}

// download clicks a button, and catches the file on its way to the disk.
func (b *tab) download(selector string) upload {
	b.t.Helper()
	eval[bool](b, `() => {
		window.caught = {};
		URL.createObjectURL = (blob) => ((caught.blob = blob), "blob:caught");
		HTMLAnchorElement.prototype.click = function () { caught.path = this.download; };
		return true;
	}`)
	b.click(selector)
	b.until(`() => caught.path`)
	return eval[upload](b, `async () => ({ path: caught.path, text: await caught.blob.text() })`)
}

// centre returns where a cell is on the screen, counting from the grid's top left.
func (b *tab) centre(grid string, cell image.Point) (x, y float64) {
	b.t.Helper()
	at := eval[[2]float64](b, `async (s, column, row) => {
		$(s).closest(".grid").scrollIntoView({ block: "nearest" });
		await new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)); // for the layout
		const { x, y } = $(s).getBoundingClientRect();
		const size = parseFloat($(s).style.getPropertyValue("--cell"));
		return [x + (column + 0.5) * size, y + (row + 0.5) * size];
	}`, "#"+grid+"-grid .grid-sheet", cell.X, cell.Y)
	return at[0], at[1]
}

func (b *tab) clickCell(grid string, x, y int, opts ...chromedp.MouseOption) {
	b.t.Helper()
	left, top := b.centre(grid, image.Pt(x, y))
	b.do(chromedp.MouseClickXY(left, top, opts...))
}

func (b *tab) drag(grid string, from, to image.Point) {
	b.t.Helper()
	fromX, fromY := b.centre(grid, from)
	toX, toY := b.centre(grid, to)
	b.do(
		chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, fromX, fromY, chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, toX, toY, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, toX, toY, chromedp.ButtonLeft, chromedp.ClickCount(1)),
	)
}

// press types keys into a grid.
func (b *tab) press(grid string, keys ...string) {
	b.t.Helper()
	eval[bool](b, `(s) => ($(s).focus(), true)`, "#"+grid+"-grid")
	b.do(chromedp.KeyEvent(strings.Join(keys, "")))
}
