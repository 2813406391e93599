package tui

import (
	"context"
	"fmt"
	"image"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/gridkit/gridkit/cmd/internal/tui/session"
	"github.com/gridkit/gridkit/mines"
)

const (
	tickEvery = 250 * time.Millisecond
	saveEvery = 5 * time.Second
)

// A model is the whole state of the program.
type model struct {
	*session.Session
	ctx context.Context

	store   *session.Store
	touched bool // the player has taken up this game, so it may replace the saved one
	unsaved bool
	savedAt time.Time
	now     time.Time // of the last tick

	screen    image.Point // the terminal's size
	scroll    image.Point // the top left cell on show
	theme     *theme
	autoTheme bool
	showOdds  bool
	showHelp  bool
	menu      *menu // nil unless it is open

	turn *turn
}

func newModel(ctx context.Context, opts Options) *model {
	m := &model{ctx: ctx, store: opts.Store, theme: themeNamed(opts.Theme), autoTheme: opts.Theme == AutoTheme}
	m.start(opts.Session)
	m.touched = opts.Session.Unfinished()
	if m.atGivenStart() {
		m.pointAtStart()
	}
	m.turn.message = strings.TrimSpace(opts.Notice + " " + m.turn.message)
	return m
}

// start puts a game on the screen.
func (m *model) start(s *session.Session) {
	m.Session, m.touched, m.unsaved = s, false, false
	m.newTurn()
	m.center(m.Cursor)
}

type tickMsg time.Time

func tick() tea.Cmd {
	return tea.Tick(tickEvery, func(now time.Time) tea.Msg { return tickMsg(now) })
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
		cmd = m.press(msg.String())
	case tea.MouseMsg:
		cmd = m.mouse(msg)
	case tea.WindowSizeMsg:
		m.screen = image.Pt(msg.Width, msg.Height)
		m.center(m.Cursor)
	case tea.ColorProfileMsg:
		// With 16 colours the tiles would run together.
		if m.autoTheme && msg.Profile < colorprofile.ANSI256 {
			m.theme, m.autoTheme = plainTheme(), false
		}
	case tea.BackgroundColorMsg:
		if m.autoTheme && !msg.IsDark() {
			m.theme = lightTheme()
		}
	case tickMsg:
		m.advance(time.Time(msg))
		cmd = tick()
	case outcome:
		if msg.turn == m.turn {
			cmd = msg.apply()
		}
	}
	return m, cmd
}

// advance runs the game's clock, and saves now and then, in case of a crash.
func (m *model) advance(now time.Time) {
	// A long gap between ticks is a suspended program or a sleeping machine.
	if gap := now.Sub(m.now); gap < time.Second && m.clockRuns() {
		m.Elapsed += gap
	}
	m.now = now
	if m.unsaved && now.Sub(m.savedAt) >= saveEvery {
		m.unsaved, m.savedAt = false, now
		if err := m.save(); err != nil {
			m.turn.message = fmt.Sprintf("The game could not be saved: %v.", err)
		}
	}
}

func (m *model) clockRuns() bool {
	return m.touched && m.Game.Board() != nil && m.Game.State() == mines.Playing && m.menu == nil && !m.showHelp
}

func (m *model) save() error {
	if !m.touched {
		return nil
	}
	return m.store.Save(m.Session)
}
