// Package tui is Minesweeper in a terminal. The game, its clock and its advice
// are in package app; this one turns keys and clicks into their calls, and draws
// the result.
package tui

import (
	"context"
	"errors"
	"io"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/tui/store"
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
	Game   *app.MinesGame
	Store  *store.Store
	Notice string // shown until the first move
	Theme  string
	Output io.Writer // keys come from the terminal, even if standard input is not one
}

// Run plays until the player quits or the context ends. It then saves the game
// and returns it, unless the player made no move in it.
func Run(ctx context.Context, opts Options) (saved *app.MinesGame, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	// The caller's context carries the signals, so that each of them ends in a save.
	options := []tea.ProgramOption{tea.WithContext(ctx), tea.WithOutput(opts.Output), tea.WithoutSignalHandler()}
	if opts.Theme == PlainTheme {
		options = append(options, tea.WithColorProfile(colorprofile.ASCII))
	}
	m := newModel(ctx, opts)
	_, err = tea.NewProgram(m, options...).Run()
	if ctx.Err() != nil {
		err = nil
	}
	return m.played, errors.Join(err, m.save())
}
