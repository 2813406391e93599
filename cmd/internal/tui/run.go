// Package tui is Minesweeper in a terminal. The rules are in package mines and
// the advice in package solve; this one turns keys and clicks into their calls,
// and draws the result.
package tui

import (
	"context"
	"errors"
	"io"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/gridkit/gridkit/cmd/internal/tui/session"
)

// The values of [Options.Theme].
const (
	AutoTheme  = "auto" // light or dark, as the terminal reports
	DarkTheme  = "dark"
	LightTheme = "light"
	PlainTheme = "plain" // no colour, and only ASCII
)

// Options say what to play, and where.
type Options struct {
	Session *session.Session
	Store   *session.Store
	Notice  string // shown until the first move
	Theme   string
	Output  io.Writer // keys come from the terminal, even if standard input is not one
}

// Run plays until the player quits or the context ends, and then saves. It
// returns the game that was being played.
func Run(ctx context.Context, opts Options) (*session.Session, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	// The caller's context carries the signals, so that each of them ends in a save.
	options := []tea.ProgramOption{tea.WithContext(ctx), tea.WithOutput(opts.Output), tea.WithoutSignalHandler()}
	if opts.Theme == PlainTheme {
		options = append(options, tea.WithColorProfile(colorprofile.ASCII))
	}
	m := newModel(ctx, opts)
	_, err := tea.NewProgram(m, options...).Run()
	if ctx.Err() != nil {
		err = nil
	}
	return m.Session, errors.Join(err, m.save())
}
