package session

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
)

// version rises when a change would make an older gridkit misread a save.
// Every earlier version must still open; testdata holds one of each.
const version = 1

var errNewer = errors.New("it was saved by a newer version of gridkit")

// record is a save's JSON. It holds the board itself, so that no change in how
// seeds are dealt can alter a saved game.
type record struct {
	Version    int       `json:"version"`
	Width      int       `json:"width"`
	Height     int       `json:"height"`
	Mines      int       `json:"mines"`
	Neighbors  string    `json:"neighbors"`
	Wrap       bool      `json:"wrap"`
	Rule       Rule      `json:"rule"`
	Difficulty string    `json:"difficulty,omitempty"`
	Seed       uint64    `json:"seed,string"`
	Board      []string  `json:"board"` // null before the first click
	Moves      []string  `json:"moves"`
	Cursor     wire.Cell `json:"cursor"`
	Millis     int64     `json:"milliseconds"`
	Hints      int       `json:"hints"`
	Undos      int       `json:"undos"`
}

func (s *Session) record() record {
	set := s.Settings
	r := record{
		Version: version, Width: set.Size.X, Height: set.Size.Y, Mines: set.Mines,
		Neighbors: set.Neighbors.String(), Wrap: set.Neighbors.Wraps(), Rule: set.Rule, Seed: set.Seed,
		Cursor: wire.NewCell(s.Cursor), Millis: s.Elapsed.Milliseconds(), Hints: s.Hints, Undos: s.Undos,
	}
	if set.Difficulty != 0 {
		r.Difficulty = set.Difficulty.String()
	}
	if board := s.Game.Board(); board != nil {
		r.Board = strings.Fields(board.String())
	}
	for _, move := range s.Game.Moves() {
		r.Moves = append(r.Moves, move.String())
	}
	return r
}

// checkVersion reads nothing else, since a newer save may differ in all the rest.
func checkVersion(text []byte) error {
	var head struct {
		Version int `json:"version"`
	}
	switch err := textio.DecodeJSON(text, &head); {
	case err != nil:
		return err
	case head.Version > version:
		return errNewer
	case head.Version < 1:
		return errors.New("it has no version")
	}
	return nil
}

// decode returns the game in a save, with its moves replayed.
func decode(text []byte) (*Session, error) {
	var r record
	if err := cmp.Or(checkVersion(text), textio.DecodeJSON(text, &r)); err != nil {
		return nil, err
	}
	s, err := r.start()
	if err != nil {
		return nil, err
	}
	for i, text := range r.Moves {
		if err := s.replay(text); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	if !r.Cursor.Point().In(image.Rectangle{Max: s.Settings.Size}) {
		return nil, errors.New("the cursor is off the board")
	}
	if min(r.Millis, int64(r.Hints), int64(r.Undos)) < 0 || r.Millis > math.MaxInt64/int64(time.Second) {
		return nil, errors.New("the time or a count is out of range")
	}
	s.Cursor, s.Elapsed, s.Hints, s.Undos = r.Cursor.Point(), time.Duration(r.Millis)*time.Millisecond, r.Hints, r.Undos
	return s, nil
}

func (r record) settings() (s Settings, err error) {
	s = Settings{Spec: mines.Spec{Size: image.Pt(r.Width, r.Height), Mines: r.Mines}, Rule: r.Rule, Seed: r.Seed}
	if !slices.Contains([]Rule{Safe, Opening, NoGuess, Given}, r.Rule) {
		return s, fmt.Errorf("%.20q is not a rule", r.Rule)
	}
	if s.Neighbors, err = grid.ParseNeighborhood(r.Neighbors); r.Wrap {
		s.Neighbors = s.Neighbors.Wrapped()
	}
	if err == nil && r.Difficulty != "" {
		s.Difficulty, err = mines.ParseReasoning(r.Difficulty)
	}
	return s, err
}

// start returns the saved game as it was before its first move.
func (r record) start() (*Session, error) {
	settings, err := r.settings()
	if err != nil {
		return nil, err
	}
	if r.Board == nil && r.Rule != Given {
		return New(settings)
	}
	board, err := minefile.ParseBoard(r.Board)
	if err != nil {
		return nil, fmt.Errorf("the board: %w", err)
	}
	if board.Size() != settings.Size || board.Mines.Count() != settings.Mines {
		return nil, errors.New("the board does not have the stated size and mines")
	}
	if board.Neighbors = settings.Neighbors; r.Rule == Given {
		return OnBoard(board, r.Seed)
	}
	s, err := New(settings)
	if err == nil {
		s.dealt = board
	}
	return s, err
}

func (s *Session) replay(text string) error {
	var move mines.Move
	if _, err := fmt.Sscanf(text, "%s %d,%d", &move.Action, &move.At.X, &move.At.Y); err != nil {
		return fmt.Errorf("%.20q is not a move", text)
	}
	change, err := s.Game.Apply(move)
	if err == nil && change.Empty() {
		return fmt.Errorf("%v does nothing", move)
	}
	return err
}
