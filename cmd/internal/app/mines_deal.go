package app

import (
	"context"
	"errors"
	"fmt"
	"image"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/noguess"
)

// A MinesSpecRequest describes a board by a preset, or by its size and mines.
type MinesSpecRequest struct {
	Preset    string
	Size      image.Point
	Mines     *int // with a preset, it replaces that one's total
	Neighbors grid.Neighborhood
}

// Spec returns the board's description, if such a board can exist.
func (r MinesSpecRequest) Spec() (mines.Spec, error) {
	spec := mines.Spec{Size: r.Size}
	hasSize := r.Size != image.Point{}
	switch {
	case hasSize && r.Preset != "":
		return spec, help.Errorf("give %v or %v, not both", help.Option("size"), help.Option("preset"))
	case hasSize && r.Mines == nil:
		return spec, help.Errorf("%v needs %v", help.Option("size"), help.Set("mines", "N"))
	case !hasSize && r.Preset == "":
		return spec, help.Errorf("give %v and %v, or %v, intermediate or expert",
			help.Set("size", "WxH"), help.Set("mines", "N"), help.Set("preset", "beginner"))
	case !hasSize:
		preset, err := mines.ParsePreset(r.Preset)
		if err != nil {
			return spec, err
		}
		spec = preset
	}
	if r.Mines != nil {
		spec.Mines = *r.Mines
	}
	spec.Neighbors = r.Neighbors.Or(grid.Eight())
	return spec, spec.Validate()
}

// A MinesRequest is what a user asks of the boards to be dealt.
type MinesRequest struct {
	MinesSpecRequest
	Seed       *uint64 // nil for a random one
	Opening    bool
	NoGuess    bool            // implies Opening
	Difficulty mines.Reasoning // implies NoGuess
}

// Settings decides how the boards are dealt.
func (r MinesRequest) Settings() (MinesSettings, error) {
	spec, err := r.Spec()
	settings := MinesSettings{Spec: spec, Rule: MinesSafe, Difficulty: r.Difficulty, Seed: seedOrRandom(r.Seed)}
	switch {
	case r.NoGuess || r.Difficulty != 0:
		settings.Rule = MinesNoGuess
	case r.Opening:
		settings.Rule = MinesOpening
	}
	return settings, err
}

func seedOrRandom(seed *uint64) uint64 {
	if seed == nil {
		return rand.Uint64()
	}
	return *seed
}

// A MinesRule says what a board promises of its first click. Saves store these values.
type MinesRule string

// The rules.
const (
	MinesSafe    MinesRule = "safe"     // the first click is no mine
	MinesOpening MinesRule = "opening"  // it shows 0
	MinesNoGuess MinesRule = "no-guess" // logic solves the board from there
	MinesGiven   MinesRule = "given"    // nothing: the board came from a file
)

// UnmarshalText reads a rule's name.
func (r *MinesRule) UnmarshalText(text []byte) error {
	names := []string{string(MinesSafe), string(MinesOpening), string(MinesNoGuess), string(MinesGiven)}
	if !slices.Contains(names, string(text)) {
		return textio.Unknown("rule", string(text), names)
	}
	*r = MinesRule(text)
	return nil
}

// MinesSettings are what a player chooses before a game.
type MinesSettings struct {
	mines.Spec
	Rule       MinesRule
	Difficulty mines.Reasoning // of a no-guess board; 0 for the default
	Seed       uint64          // under MinesGiven, only the next game uses it
}

// Boards yields the first count boards of the seed's series. With no start, a
// board under [MinesSafe] promises nothing, and a no-guess board picks its own.
// Threads is as in [noguess.Options].
func (s MinesSettings) Boards(ctx context.Context, start *image.Point, count, threads int) iter.Seq2[*mines.Board, error] {
	if s.Rule == MinesOpening && start == nil {
		err := help.Errorf("%v needs %v", help.Option("opening"), help.Set("start", "X,Y"))
		return func(yield func(*mines.Board, error) bool) { yield(nil, err) }
	}
	if s.Rule == MinesNoGuess {
		return noguess.Series(ctx, s.Spec, noguess.Options{Seed: s.Seed, Start: start, Difficulty: s.Difficulty, Threads: threads}, count)
	}
	return mines.Series(ctx, s.Spec, mines.DealOptions{Seed: s.Seed, Start: start, Opening: s.Rule == MinesOpening}, count)
}

// Deal returns the first of [MinesSettings.Boards]. Under [MinesNoGuess] that can
// take a while, and fail with [noguess.ErrNotFound].
func (s MinesSettings) Deal(ctx context.Context, start *image.Point) (*mines.Board, error) {
	for board, err := range s.Boards(ctx, start, 1, 1) {
		return board, err
	}
	return nil, errors.New("no board was dealt")
}

// Next returns the settings of the game after this one.
func (s MinesSettings) Next() MinesSettings {
	s.Seed++
	if s.Rule == MinesGiven {
		s.Rule = MinesSafe
	}
	return s
}

// Kind names the settings, but for the seed, as in "30x16/99 8 no-guess pair".
// Best times are stored under these names.
func (s MinesSettings) Kind() string {
	kind := fmt.Sprintf("%dx%d/%d %v", s.Size.X, s.Size.Y, s.Mines, s.Neighbors.Or(grid.Eight()))
	if s.Neighbors.Wraps() {
		kind += " wrap"
	}
	kind += " " + string(s.Rule)
	if s.Difficulty != 0 {
		kind += " " + s.Difficulty.String()
	}
	return kind
}
