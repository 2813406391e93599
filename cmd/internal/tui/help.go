package tui

import (
	"fmt"
	"strings"

	"github.com/gridkit/gridkit/cmd/internal/app"
)

const keysText = `arrows, hjkl, wasd	move; with Shift, five cells
space, enter, click	open; on a number whose flags are set, open around it
f, right click	set or lift a flag
i	a hint and its reason; again for the next step
o	the odds of a mine, in percent
u	undo, even a loss
v, r, e	after a game: review it, retry its board, export it
n	a new game, of any size and neighbourhood
wheel, PgUp, PgDn	scroll; Shift and the wheel scroll sideways
?, p	this page, which stops the clock
q	save and quit`

// helpPage lists the keys, and shows what the marks on the board mean.
func (m *model) helpPage() []string {
	const keysWidth = 21
	th := m.theme
	page := []string{bold("Open every cell that is not a mine."), "A number counts the mines among its neighbours.", ""}
	for line := range strings.SplitSeq(keysText, "\n") {
		keys, meaning, _ := strings.Cut(line, "\t")
		page = append(page, th.strong(fmt.Sprintf("%-*s", keysWidth, keys), th.accent)+meaning)
	}
	sample := func(t tile, meaning string) string { return th.render(t, 3) + fmt.Sprintf(" %-24s", meaning) }
	withRole := func(text string, r role) tile {
		t := tile{text: text}
		th.showRole(&t, r)
		return t
	}
	neighbor := tile{text: th.covered, fill: th.tiles[0], ink: th.dot}
	th.showNear(&neighbor, false)
	page = append(page, "",
		sample(neighbor, "the cursor's neighbour")+sample(withRole("2", evidence), "a number in a hint"),
		sample(withRole(th.covered, provedSafe), "proved safe")+sample(withRole(th.covered, provedMine), "proved a mine"),
		sample(withRole(th.covered, bestGuess), "the best guess")+sample(th.wrongFlag(), "a wrong flag"))
	if m.Settings.Rule != app.MinesGiven {
		page = append(page, "", faint(fmt.Sprintf("This game's seed is %d.", m.Settings.Seed)))
	}
	return append(make([]string, max(0, (m.screen.Y-len(page))/3)), m.centeredBlock(page)...)
}
