package session

// A Wish says how much of a new game the player asked for. The rest of it is
// only the default.
type Wish struct {
	Kind  bool // its settings, or its board
	Seed  bool
	Fresh bool // not to resume
}

// Choose returns the game to play, and a word of welcome. It resumes the saved
// game, which may be nil, unless that is over or is not what the player wished.
func Choose(saved, wanted *Session, wish Wish) (s *Session, notice string) {
	if saved == nil {
		return wanted, ""
	}
	if saved.Unfinished() && !wish.Fresh && (!wish.Kind || saved.grants(wanted, wish)) {
		return saved, "Your game is resumed."
	}
	if saved.Unfinished() {
		notice = "Your first move replaces the game that is saved. To keep that one, quit now."
	}
	if !wish.Kind {
		again := saved.Settings.Next()
		again.Seed = wanted.Settings.Seed
		if s, err := New(again); err == nil {
			return s, notice
		}
	}
	return wanted, notice
}

// grants reports whether s is a game such as the player asked for.
func (s *Session) grants(wanted *Session, wish Wish) bool {
	switch {
	case !s.Settings.sameKind(wanted.Settings):
		return false
	case s.Settings.Rule == Given:
		return s.Game.Board().String() == wanted.Game.Board().String()
	}
	return !wish.Seed || s.Settings.Seed == wanted.Settings.Seed
}
