package web

import (
	"image"
	"strings"

	"github.com/gridkit/gridkit/internal/browser"
)

// A spot is a point of the viewport, in CSS pixels.
type spot struct{ X, Y float64 }

// middleOf waits until an element is enabled, at rest and not covered.
func (b *tab) middleOf(selector string) spot {
	b.t.Helper()
	const middle = `(s) => {
		const { x, y, width, height } = $(s).getBoundingClientRect();
		return { x: x + width / 2, y: y + height / 2 };
	}`
	b.until(`async (s) => {
		if (!$(s)?.checkVisibility() || $(s).disabled) return false;
		$(s).scrollIntoView({ block: "nearest" });
		const middle = `+middle+`;
		const { x, y } = middle(s);
		await new Promise(requestAnimationFrame);
		if (document.elementFromPoint(x, y)?.closest(".notice") && !$(s)?.closest(".notice")) $(s)?.scrollIntoView({ block: "center" });
		return $(s)?.contains(document.elementFromPoint(x, y)) && middle(s).x === x && middle(s).y === y;
	}`, selector)
	return eval[spot](b, middle, selector)
}

// centre returns where a square cell is, counting from the grid's top left.
func (b *tab) centre(grid string, cell image.Point) spot {
	b.t.Helper()
	sheet := "#" + grid + "-grid .grid-sheet"
	b.until(`(s) => $(s)?.checkVisibility()`, sheet)
	return eval[spot](b, `async (s, column, row) => {
		$(s).closest(".grid").scrollIntoView({ block: "nearest" });
		await new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)); // for the layout
		const { x, y } = $(s).getBoundingClientRect();
		const size = parseFloat($(s).style.getPropertyValue("--cell"));
		return { x: x + (column + 0.5) * size, y: y + (row + 0.5) * size };
	}`, sheet, cell.X, cell.Y)
}

// sweep presses a button at the first spot, and releases it at the last.
func (b *tab) sweep(button browser.Button, spots ...spot) {
	b.t.Helper()
	first, last := spots[0], spots[len(spots)-1]
	b.check(b.window.Mouse(browser.Down, button, first.X, first.Y))
	for _, next := range spots[1:] {
		b.check(b.window.Mouse(browser.Move, button, next.X, next.Y))
	}
	b.check(b.window.Mouse(browser.Up, button, last.X, last.Y))
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.sweep(browser.Left, b.middleOf(selector))
}

func (b *tab) clickCell(grid string, x, y int) {
	b.t.Helper()
	b.sweep(browser.Left, b.centre(grid, image.Pt(x, y)))
}

func (b *tab) drag(grid string, from, to image.Point) {
	b.t.Helper()
	b.sweep(browser.Left, b.centre(grid, from), b.centre(grid, to))
}

func (b *tab) touch(phase browser.Phase, at spot) {
	b.t.Helper()
	b.check(b.window.Touch(phase, at.X, at.Y))
}

func (b *tab) tap(at spot) {
	b.t.Helper()
	b.touch(browser.Down, at)
	b.touch(browser.Up, at)
}

// keys types text and keys wherever the focus is.
func (b *tab) keys(keys ...browser.Key) {
	b.t.Helper()
	for _, key := range strings.Join(keys, "") {
		b.check(b.window.Type(string(key)))
	}
}

// shortcut types a key with modifiers.
func (b *tab) shortcut(key browser.Key, modifiers ...browser.Key) {
	b.t.Helper()
	b.check(b.window.Type(key, modifiers...))
}

// press types keys into a grid.
func (b *tab) press(grid string, keys ...browser.Key) {
	b.t.Helper()
	b.run(`(s) => $(s).focus()`, "#"+grid+"-grid")
	b.keys(keys...)
}

// typeIn types over the text of a field, and leaves the focus there.
func (b *tab) typeIn(selector string, keys ...browser.Key) {
	b.t.Helper()
	b.click(selector)
	b.run(`(s) => $(s).select()`, selector)
	b.keys(keys...)
}

// set gives a field or a select element a value at once.
func (b *tab) set(selector, value string) {
	b.t.Helper()
	b.until(`(s) => $(s)`, selector)
	b.run(`(s, value) => {
		const field = $(s);
		field.value = value;
		for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
	}`, selector, value)
}

// pick chooses from a Menu.
func (b *tab) pick(menu, value string) {
	b.t.Helper()
	b.click(menu)
	b.click(menu + `-items [value="` + value + `"]`)
}

// paste pastes text wherever the focus is.
func (b *tab) paste(text string) {
	b.t.Helper()
	b.run(`(text) => {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", text);
		const event = Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData });
		const field = document.activeElement;
		if (field.dispatchEvent(event) && field.matches("input, textarea")) document.execCommand("insertText", false, text.replaceAll("\r\n", "\n"));
	}`, text)
}

// drop drops files. Paths with slashes make that the drop of a folder.
func (b *tab) drop(files ...upload) {
	b.t.Helper()
	b.run(`async (files) => {
		const { fromBase64 } = await load("lib/files.js");
		const dataTransfer = new DataTransfer();
		for (const { path, text, base64 } of files) dataTransfer.items.add(new File([base64 ? fromBase64(base64) : (text ?? "")], path));
		document.body.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }));
	}`, files)
}

// download clicks a button, and catches the file on its way to the disk.
func (b *tab) download(selector string) upload {
	b.t.Helper()
	b.run(`() => {
		window.caught = {};
		URL.createObjectURL = (blob) => ((caught.blob = blob), "blob:caught");
		HTMLAnchorElement.prototype.click = function () { caught.path = this.download; };
	}`)
	b.click(selector)
	b.until(`() => caught.path`)
	return eval[upload](b, `async () => {
		const { toUpload } = await load("lib/files.js");
		return toUpload(caught.path, new Uint8Array(await caught.blob.arrayBuffer()));
	}`)
}

func (b *tab) wantFile(got upload, path, text string) {
	b.t.Helper()
	if content := got.Text + string(got.Base64); got.Path != path || content != text {
		b.t.Errorf("downloaded %s: %q, want %s: %q", got.Path, content, path, text)
	}
}
