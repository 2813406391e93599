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

	"github.com/gridkit/gridkit/cmd/internal/tui"
	"github.com/gridkit/gridkit/cmd/internal/tui/session"
	"github.com/gridkit/gridkit/mines"
)

type minesPlayFlags struct {
	spec             func() (mines.Spec, error)
	changed          func(name string) bool
	seed             uint64
	opening, noGuess bool
	difficulty       mines.Reasoning
	fresh, noSave    bool
	save, theme      string
}

func (con *console) minesPlayCommand() *cobra.Command {
	f := minesPlayFlags{theme: tui.AutoTheme}
	command := &cobra.Command{
		Use:   "play [BOARD]",
		Short: "Play in the terminal, with hints that explain",
		Long: `Play Minesweeper in the terminal, by keyboard or mouse. Press ? for the keys.

A hint says why a cell is safe, an overlay shows the exact odds, and after a
loss the game tells whether it was bad luck. Any move can be undone.

Quitting saves the game, and the next start resumes it, unless the flags ask for
another kind of game. BOARD is a file of rows of * and ., an MBF file or a Tatham
game ID, to play instead of a random board.`,
		Example: `  gridkit mines play
  gridkit mines play --preset expert --no-guess
  gridkit mines play --size 12x12 --mines 20 --neighbors knight --wrap`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error { return con.minesPlay(command.Context(), args, f) },
	}
	f.spec, f.changed = specFlags(command, "beginner"), command.Flags().Changed
	randomSeedFlag(command, &f.seed)
	command.Flags().BoolVar(&f.opening, "opening", false, "make the first click show 0")
	command.Flags().BoolVar(&f.noGuess, "no-guess", false, "deal a board that logic solves from the first click")
	difficultyFlag(command, &f.difficulty)
	command.Flags().BoolVar(&f.fresh, "new", false, "start a new game, even if one is saved")
	command.Flags().StringVar(&f.save, "save", "", "keep the game in this `FILE` (default gridkit/mines.json in your configuration folder)")
	command.Flags().BoolVar(&f.noSave, "no-save", false, "neither resume nor save a game")
	choiceFlag(command, &f.theme, "theme", "the colours", tui.AutoTheme, tui.DarkTheme, tui.LightTheme, tui.PlainTheme)
	return command
}

func (con *console) minesPlay(ctx context.Context, args []string, f minesPlayFlags) error {
	wanted, err := con.wantedGame(args, f)
	if err != nil {
		return err
	}
	store, err := f.store()
	if err != nil {
		return err
	}
	if !isTerminal(con.stdout) || os.Getenv("TERM") == "dumb" {
		return errors.New("the game needs a terminal; a script can use mines open and mines analyze")
	}
	saved, trouble := store.Load()
	opts := tui.Options{Store: store, Theme: f.theme, Output: con.stdout}
	opts.Session, opts.Notice = session.Choose(saved, wanted, f.wish(args))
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
	last, err := tui.Run(ctx, opts)
	if err == nil && store.Path != "" && last.Unfinished() {
		con.warn("saved; the next start resumes this game")
	}
	return err
}

// wantedGame returns the new game that the arguments describe.
func (con *console) wantedGame(args []string, f minesPlayFlags) (*session.Session, error) {
	spec, err := f.spec()
	if len(args) == 0 {
		if err != nil {
			return nil, err
		}
		settings := session.Settings{Spec: spec, Rule: session.Safe, Difficulty: f.difficulty, Seed: f.seed}
		if f.noGuess || f.difficulty != 0 {
			settings.Rule = session.NoGuess
		} else if f.opening {
			settings.Rule = session.Opening
		}
		return session.New(settings)
	}
	if name := f.firstChanged("preset", "size", "mines", "opening", "no-guess", "difficulty"); name != "" {
		return nil, fmt.Errorf("--%s is for dealing a board: leave it out, or leave out %s", name, args[0])
	}
	board, err := con.readBoard(args[0], spec.Neighbors) // the rest of spec, valid or not, is only the default
	if err != nil {
		return nil, err
	}
	return session.OnBoard(board, f.seed)
}

func (f minesPlayFlags) wish(args []string) session.Wish {
	return session.Wish{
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

func (f minesPlayFlags) store() (*session.Store, error) {
	switch {
	case f.noSave && f.save != "":
		return nil, errors.New("give --save or --no-save, not both")
	case f.noSave || f.save != "":
		return &session.Store{Path: f.save}, nil
	}
	path, err := session.DefaultPath()
	if err != nil {
		return nil, fmt.Errorf("there is nowhere to save the game (%w): give --save FILE or --no-save", err)
	}
	return &session.Store{Path: path}, nil
}
