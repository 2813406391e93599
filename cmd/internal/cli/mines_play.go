package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/tui"
	"github.com/gridkit/gridkit/cmd/internal/tui/store"
)

type minesPlayFlags struct {
	request       app.MinesRequest
	changed       func(name string) bool
	input         app.MinesInput
	fresh, noSave bool
	save, theme   string
}

func (con *console) minesPlayCommand() *cobra.Command {
	f := minesPlayFlags{theme: tui.AutoTheme}
	command := &cobra.Command{
		Use:   "play [BOARD]",
		Short: "Play in the terminal, with hints that explain",
		Long: `Play Minesweeper in the terminal, by keyboard or mouse. Press ? for the keys.

A hint says why a cell is safe, an overlay shows the exact odds, and after a
loss the game tells whether it was bad luck. Any move can be undone. A finished
game can be reviewed move by move, tried again, and exported as a replay.

Quitting saves the game, and the next start resumes it, unless the flags ask for
another kind of game. BOARD is a file of rows of * and ., an MBF file, a Tatham
game ID, a replay or a saved game, whose board is played instead of a random one.`,
		Example: `  gridkit mines play
  gridkit mines play --preset expert --no-guess
  gridkit mines play --size 12x12 --mines 20 --neighbors knight --wrap`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error { return con.minesPlay(command.Context(), args, f) },
	}
	dealFlags(command, &f.request, "beginner")
	f.changed = command.Flags().Changed
	layoutFlags(command, &f.input.Layout)
	command.Flags().BoolVar(&f.fresh, "new", false, "start a new game, even if one is saved")
	command.Flags().StringVar(&f.save, "save", "", "keep the game in this `FILE` (default gridkit/mines.json in your configuration folder)")
	command.Flags().BoolVar(&f.noSave, "no-save", false, "neither resume nor save a game, and keep no best times")
	choiceFlag(command, &f.theme, "theme", "the colours", tui.AutoTheme, tui.DarkTheme, tui.LightTheme, tui.PlainTheme)
	return command
}

var errNoTerminal = errors.New("the game needs a terminal; a script can use mines open and mines analyze")

func (con *console) minesPlay(ctx context.Context, args []string, f minesPlayFlags) error {
	wanted, err := con.wantedGame(args, f)
	if err != nil {
		return err
	}
	files, err := f.store()
	if err != nil {
		return err
	}
	hasTerminal := isTerminal(con.stdout) && os.Getenv("TERM") != "dumb"
	if !hasTerminal && !files.Named {
		return errNoTerminal // before Load, which may set a damaged file aside
	}
	saved, trouble, err := files.Load()
	if err != nil {
		return fmt.Errorf("--save: %w", err)
	}
	if !hasTerminal {
		return errNoTerminal
	}
	opts := tui.Options{Store: files, Theme: f.theme, Output: con.stdout}
	opts.Game, opts.Notice = store.Choose(saved, wanted, f.asked(args))
	if trouble != "" {
		opts.Notice = trouble
		defer con.warn("%s", trouble) // the game's screen is gone once it ends
	}
	if f.theme == tui.AutoTheme && !con.colored() {
		opts.Theme = tui.PlainTheme
	}

	// Closing the terminal's window saves the game too.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	path := files.Path
	played, err := tui.Run(ctx, opts)
	switch {
	case err != nil || played == nil || path == "":
	case files.Path != path:
		con.warn("another game is using %s, so this one is saved as %s; to resume it, give --save and that name", path, files.Path)
	case played.Running():
		con.warn("saved; the next start resumes this game")
	}
	return err
}

// wantedGame returns the new game that the arguments describe.
func (con *console) wantedGame(args []string, f minesPlayFlags) (*app.MinesGame, error) {
	if len(args) == 0 {
		settings, err := f.request.Settings()
		if err != nil {
			return nil, err
		}
		return app.NewMinesGame(settings)
	}
	if name := f.firstChanged("preset", "size", "mines", "opening", "no-guess", "difficulty"); name != "" {
		return nil, fmt.Errorf("--%s is for dealing a board: leave it out, or leave out %s", name, args[0])
	}
	f.input.Neighbors = f.request.Neighbors
	board, err := readMines(con, args[0], f.input, app.MinesInput.Board)
	if err != nil {
		return nil, err
	}
	game, err := app.MinesGameOn(board)
	if err == nil && f.request.Seed != nil {
		game.Settings.Seed = *f.request.Seed // for the games after this one
	}
	return game, err
}

func (f minesPlayFlags) asked(args []string) store.Request {
	return store.Request{
		Kind:  len(args) > 0 || f.firstChanged("preset", "size", "mines", "neighbors", "wrap", "opening", "no-guess", "difficulty", "seed") != "",
		Seed:  f.changed("seed"),
		Fresh: f.fresh,
	}
}

func (f minesPlayFlags) firstChanged(names ...string) string {
	if i := slices.IndexFunc(names, f.changed); i >= 0 {
		return names[i]
	}
	return ""
}

func (f minesPlayFlags) store() (*store.Store, error) {
	files, err := store.Default()
	switch {
	case f.noSave && f.save != "":
		return nil, errors.New("give --save or --no-save, not both")
	case f.noSave:
		return &store.Store{}, nil
	case f.save != "":
		files.Path = f.save
		files.Named = true
	case err != nil:
		return nil, fmt.Errorf("there is nowhere to save the game (%w): give --save FILE or --no-save", err)
	}
	return files, nil
}
