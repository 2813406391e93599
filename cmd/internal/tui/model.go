package tui

import (
	"context"
	"fmt"
	"image"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/tui/store"
)

const (
	tickEvery = 250 * time.Millisecond
	saveEvery = 5 * time.Second
)

// A model is the whole state of the program.
type model struct {
	*app.MinesGame // the game on show
	ctx            context.Context

	store *store.Store
	// played is the last game in which the player made a move, or nil. Only that
	// one is saved, so a run that makes no move leaves the file alone.
	played  *app.MinesGame
	unsaved bool
	savedAt time.Time
	now     time.Time // when the clock was last brought up to date

	screen    image.Point // the terminal's size
	scroll    image.Point // the top left cell on show
	theme     *theme
	autoTheme bool
	showOdds  bool
	showHelp  bool
	menu      *menu   // nil unless it is open
	review    *review // likewise

	turn *turn
}

func newModel(ctx context.Context, opts Options) *model {
	m := &model{ctx: ctx, store: opts.Store, theme: themeNamed(opts.Theme), autoTheme: opts.Theme == AutoTheme}
	m.start(opts.Game)
	m.turn.message = strings.TrimSpace(opts.Notice + " " + m.turn.message)
	return m
}

// start puts a game on the screen.
func (m *model) start(game *app.MinesGame) {
	m.MinesGame = game
	m.newTurn()
	m.center(m.Cursor)
	if _, named := m.Start(); named {
		m.showFreeHint()
	}
}

type tickMsg struct{}

func tick() tea.Cmd {
	return tea.Tick(tickEvery, func(time.Time) tea.Msg { return tickMsg{} })
}

func (m *model) Init() tea.Cmd {
	if m.autoTheme {
		return tea.Batch(tick(), tea.RequestBackgroundColor)
	}
	return tick()
}

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		m.advance(time.Now())
		cmd = m.press(msg.String())
	case tea.MouseMsg:
		m.advance(time.Now())
		cmd = m.mouse(msg)
	case tea.WindowSizeMsg:
		m.screen = image.Pt(msg.Width, msg.Height)
		m.center(m.Cursor)
	case tea.ColorProfileMsg:
		// With 16 colours the tiles would run together.
		if m.autoTheme && msg.Profile < colorprofile.ANSI256 {
			m.theme = plainTheme()
			m.autoTheme = false
		}
	case tea.BackgroundColorMsg:
		if m.autoTheme && !msg.IsDark() {
			m.theme = lightTheme()
		}
	case tickMsg:
		m.advance(time.Now())
		m.autosave()
		cmd = tick()
	case outcome:
		if msg.turn == m.turn || m.review != nil && msg.turn == m.review.turn {
			m.advance(time.Now())
			cmd = msg.apply()
		}
	}
	return m, cmd
}

// advance brings the game's clock up to date.
func (m *model) advance(now time.Time) {
	// A long gap between ticks is a suspended program or a sleeping machine.
	const longestGap = 5 * time.Second
	gap := now.Sub(m.now)
	m.now = now
	hidden := m.menu != nil || m.showHelp || m.review != nil
	if gap < longestGap && !hidden && m.Running() {
		m.Advance(gap)
		m.unsaved = m.unsaved || m.played == m.MinesGame
	}
}

// markPlayed notes that the player has made a move in the game on show.
func (m *model) markPlayed() {
	m.played = m.MinesGame
	m.unsaved = true
}

// autosave saves now and then, in case of a crash.
func (m *model) autosave() {
	if !m.unsaved || m.now.Sub(m.savedAt) < saveEvery {
		return
	}
	m.savedAt = m.now
	path := m.store.Path
	if err := m.save(); err != nil {
		m.turn.message = fmt.Sprintf("The game could not be saved: %v.", err)
	} else if m.store.Path != path {
		m.turn.message = fmt.Sprintf("Another game is using %s, so this one is saved as %s.", path, m.store.Path)
	}
	m.unsaved = false
}

func (m *model) save() error {
	if m.played == nil {
		return nil
	}
	return m.store.Save(m.played)
}
