package tui

import (
	"fmt"
	"io"

	tea "charm.land/bubbletea/v2"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/tui/store"
	"github.com/gridkit/gridkit/internal/atomicfile"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/coach"
	"github.com/gridkit/gridkit/mines/replay"
	"github.com/gridkit/gridkit/mines/solve"
)

// finish shows the result of the game that has just ended, and records its time.
func (m *model) finish() tea.Cmd {
	t := m.turn
	figures := background(t, m.AskFigures(), func(f *coach.Figures) tea.Cmd {
		t.result = []string{
			fmt.Sprintf("Time %.2f s. 3BV %s. Efficiency %.0f%%.", f.Duration.Seconds(), f.SpeedText(), 100*f.Efficiency()),
			fmt.Sprintf("Clicks %s. ZiNi %d.", f.ClicksText(), f.ZiNi),
		}
		return nil
	})
	if m.State() == mines.Won {
		t.message = "Cleared" + helpText(m.Help()) + "." + m.recordTime()
		return figures
	}
	t.await("That was a mine.")
	return tea.Batch(figures, background(t, m.AskLoss(), func(loss *solve.Review) tea.Cmd {
		t.say(loss.Text)
		if len(loss.Instead.Reasons) > 0 {
			t.hint = newHint(loss.Instead)
			t.message += " Press i to see why."
		}
		return nil
	}))
}

// helpText ends the sentence "Cleared" with the help that the player had.
func helpText(help app.MinesHelp) string {
	var helps []string
	if help.Hints > 0 {
		helps = append(helps, textio.Count(help.Hints, "hint"))
	}
	if help.Odds {
		helps = append(helps, "the odds")
	}
	if help.Undos > 0 {
		helps = append(helps, textio.Count(help.Undos, "move")+" undone")
	}
	if len(helps) == 0 {
		return ""
	}
	return ", with " + textio.List(helps, "and") + ", so it sets no best time"
}

// recordTime returns a sentence on how a won game compares with the best of its kind.
func (m *model) recordTime() string {
	best, err := m.store.Record(m.MinesGame)
	kind := "for this kind of game"
	if m.FixedBoard() {
		kind = "on this board"
	}
	switch {
	case err != nil:
		return fmt.Sprintf(" Best times cannot be kept: %v.", err)
	case best.Beaten && best.Exists:
		return fmt.Sprintf(" A new best time %s! It was %.2f s.", kind, best.Time.Seconds())
	case best.Beaten:
		return fmt.Sprintf(" That is your first best time %s.", kind)
	case best.Exists:
		return fmt.Sprintf(" Your best time %s is %.2f s.", kind, best.Time.Seconds())
	}
	return ""
}

// pressAfterGame takes the keys that wait for the game's end: until then, a
// review or a replay would show where the mines are.
func (m *model) pressAfterGame(key string) tea.Cmd {
	if m.State() == mines.Playing {
		m.turn.message = "Review, retry and export are for a game that is over."
		return nil
	}
	switch key {
	case "v":
		return m.openReview()
	case "r":
		m.retry()
	case "e":
		m.export()
	}
	return nil
}

func (m *model) retry() {
	again, err := m.Retry()
	if err != nil {
		m.turn.showError(err)
		return
	}
	m.start(again)
	m.turn.message = "The same board again. The cursor is on your first click."
	if _, safe := m.Start(); !safe {
		m.turn.message = "The same board again."
	}
}

// export writes the game to a new file in the current folder: as EVF, or as a
// saved game if that format cannot hold it.
func (m *model) export() {
	r, err := m.Replay()
	if err != nil {
		m.turn.showError(err)
		return
	}
	extension := string(replay.EVF)
	write := func(w io.Writer) error { return replay.Write(w, r, replay.EVF) }
	if write(io.Discard) != nil {
		extension = "json"
		write = m.Save().Write
	}
	path := store.FreeName(func(n int) string { return fmt.Sprintf("mines-game-%d.%s", n, extension) })
	if err := atomicfile.Write(path, write); err != nil {
		m.turn.showError(err)
		return
	}
	m.turn.message = fmt.Sprintf("The game is written to %s, which gridkit mines review opens.", path)
}
