package web

import (
	"encoding/json"
	"math/rand/v2"
)

// A randomUser works one view at random, and checks that every way back to its
// document gives the same one.
type randomUser struct {
	view    string
	actions []func(*rand.Rand)
	// undone returns the part of a document that Undo brings back, and inFile the
	// part that Download saves.
	undone, inFile func(doc object) any
	// other is a file that replaces the work, so that opening the download has
	// something to do.
	other upload
}

func (u randomUser) run(b *tab) {
	b.t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	ways := []func(*tab){u.reopen, (*tab).reload, u.reopen, (*tab).followLink}
	undos := 0
	// Two rounds make each action meet the results of the others.
	order := append(random.Perm(len(u.actions)), random.Perm(len(u.actions))...)
	for step, action := range order {
		before := b.document(u.view)
		u.actions[action](random)
		if b.document(u.view) != before && b.lastCause(u.view) == "edit" {
			u.undoAndRedo(b, before)
			undos++
		}
		if step%4 == 3 {
			before = b.document(u.view)
			ways[step/4%len(ways)](b)
			u.wantSame(b, "coming back", before, u.inFile)
		}
	}
	for _, way := range []func(*tab){(*tab).reload, (*tab).followLink} {
		before := b.document(u.view)
		way(b)
		u.wantSame(b, "a reload or a link", before, func(doc object) any { return doc })
	}
	if undos < len(u.actions) {
		b.t.Errorf("only %d of %d actions could be undone", undos, len(order))
	}
}

func (u randomUser) undoAndRedo(b *tab, before string) {
	b.t.Helper()
	after := b.document(u.view)
	b.run(`(s) => $(s).click()`, "#"+u.view+"-undo")
	u.wantSame(b, "Undo", before, u.undone)
	b.until(`(s) => !$(s).disabled && ($(s).click(), true)`, "#"+u.view+"-redo")
	u.wantSame(b, "Redo", after, u.undone)
}

func (u randomUser) reopen(b *tab) {
	b.t.Helper()
	file := b.download("#" + u.view + "-download")
	b.openFile(u.view, u.other)
	b.openFile(u.view, file)
}

func (u randomUser) wantSame(b *tab, after, want string, part func(object) any) {
	b.t.Helper()
	partOf := func(text string) string {
		var doc object
		b.check(json.Unmarshal([]byte(text), &doc))
		return string(must(json.Marshal(part(doc))))
	}
	if got := partOf(b.document(u.view)); got != partOf(want) {
		b.t.Fatalf("after %s the document is\n%s\nwant\n%s", after, got, partOf(want))
	}
}

const storeOfView = `(await load("main.js")).tabs.find((tab) => tab.view.name === view).view.store`

// lastCause tells an edit from a change that is no step to undo.
func (b *tab) lastCause(view string) string {
	b.t.Helper()
	return eval[string](b, `async (view) => `+storeOfView+`.cause`, view)
}

// openFile drops files that change the document, and waits until they have.
func (b *tab) openFile(view string, files ...upload) {
	b.t.Helper()
	b.run(`async (view) => { window.beforeOpening = `+storeOfView+`.doc; }`, view)
	b.drop(files...)
	b.until(`async (view) => `+storeOfView+`.doc !== beforeOpening`, view)
}

// seeTitle waits for a view's verdict to have exactly this title.
func (b *tab) seeTitle(view, title string) {
	b.t.Helper()
	b.until(`(s, title) => $(s)?.innerText === title`, "#"+view+"-verdict h2", title)
}
