package store

import "github.com/gridkit/gridkit/cmd/internal/app"

// A Request says which parts of a new game the player asked for. The rest of it
// is only the default.
type Request struct {
	Kind  bool // its settings, or its board
	Seed  bool
	Fresh bool // not to resume
}

// Choose returns the game to play, and a word of welcome. It resumes the saved
// game, which may be nil, unless that is over or the player asked for another.
func Choose(saved, wanted *app.MinesGame, request Request) (game *app.MinesGame, notice string) {
	if saved == nil {
		return wanted, ""
	}
	if saved.Running() && !request.Fresh && (!request.Kind || satisfies(saved, wanted, request)) {
		return saved, "Your game is resumed."
	}
	if saved.Running() {
		notice = "Your first move replaces the game that is saved. To keep that one, quit now."
	}
	if request.Kind {
		return wanted, notice
	}
	sameKind := saved.Settings.Next()
	sameKind.Seed = wanted.Settings.Seed
	game, err := app.NewMinesGame(sameKind)
	if err != nil {
		return wanted, notice // a given board can be too full for a safe first click
	}
	return game, notice
}

// satisfies reports whether the saved game is such as the player asked for.
func satisfies(saved, wanted *app.MinesGame, request Request) bool {
	if wanted.FixedBoard() {
		return saved.Kind() == wanted.Kind()
	}
	sameSeed := saved.Settings.Seed == wanted.Settings.Seed
	return saved.Settings.Kind() == wanted.Settings.Kind() && (sameSeed || !request.Seed)
}
