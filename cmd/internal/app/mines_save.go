package app

import (
	"errors"
	"fmt"
	"image"
	"io"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/replay"
)

// minesSaveVersion rises when a change would make an older gridkit misread a
// save. Every earlier version must still open; testdata holds one of each.
const minesSaveVersion = 2

// MaxMinesSave is room for the largest board, and a few clicks on each of its cells.
const MaxMinesSave = 128 << 20

// longestGame keeps the clock far from overflowing.
const longestGame = 100 * 365 * 24 * time.Hour

// ErrNewerSave means that a save's version is above those that are known.
var ErrNewerSave = errors.New("it was saved by a newer version of gridkit")

// A MinesSave is a whole game as a JSON document. It holds the board itself, so
// that no change in how seeds are dealt can alter a saved game.
type MinesSave struct {
	Version    int             `json:"version"`
	Width      int             `json:"width"`
	Height     int             `json:"height"`
	Mines      int             `json:"mines"`
	Neighbors  string          `json:"neighbors"`
	Wrap       bool            `json:"wrap"`
	Rule       MinesRule       `json:"rule"`
	Difficulty mines.Reasoning `json:"difficulty,omitzero"`
	Seed       *uint64         `json:"seed,string,omitempty"` // none for a given board

	Board []string   `json:"board,omitempty"` // none before the first click
	Start *SavedCell `json:"start,omitempty"` // the first click that a fixed board names
	Retry bool       `json:"retry,omitzero"`

	Events []string `json:"events"`          // each like "1.050 open 3,4"
	Moves  []string `json:"moves,omitempty"` // in version 1, each like "open 3,4"
	// Untimed means that some of the events were moves of version 1.
	Untimed bool `json:"untimed,omitzero"`

	Cursor       SavedCell `json:"cursor"`
	Milliseconds int64     `json:"milliseconds"`
	MinesHelp
}

// A SavedCell is a point in a save.
type SavedCell struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Save returns the game as a document.
func (g *MinesGame) Save() MinesSave {
	settings := g.Settings
	save := MinesSave{
		Version: minesSaveVersion,
		Width:   settings.Size.X, Height: settings.Size.Y, Mines: settings.Mines,
		Neighbors: settings.Neighbors.String(), Wrap: settings.Neighbors.Wraps(),
		Rule: settings.Rule, Difficulty: settings.Difficulty,
		Retry: g.retry, Events: []string{}, Untimed: g.untimed,
		Cursor: SavedCell(g.Cursor), Milliseconds: g.Elapsed().Milliseconds(),
		MinesHelp: g.help,
	}
	if settings.Rule != MinesGiven {
		save.Seed = &settings.Seed
	}
	if board := g.Board(); board != nil {
		save.Board = strings.Fields(board.String())
		if g.FixedBoard() && board.Start != nil {
			save.Start = new(SavedCell(*board.Start))
		}
	}
	for _, event := range g.events {
		save.Events = append(save.Events, fmt.Sprintf("%.3f %v", event.Time.Seconds(), event.Move))
	}
	return save
}

// Write writes the save as a file holds it.
func (s MinesSave) Write(w io.Writer) error {
	if err := json.MarshalWrite(w, s, jsontext.WithIndent("\t")); err != nil {
		return err
	}
	_, err := io.WriteString(w, "\n")
	return err
}

// ParseMinesSave returns the game in the text of a save, of any version.
func ParseMinesSave(text []byte) (*MinesGame, error) {
	// A newer save may differ in all but its version, so that is read first.
	var head struct {
		Version int `json:"version"`
	}
	if err := textio.ParseJSON(text, &head); err != nil {
		return nil, err
	}
	if err := checkSaveVersion(head.Version); err != nil {
		return nil, err
	}
	var save MinesSave
	if err := textio.ParseJSON(text, &save); err != nil {
		return nil, err
	}
	return save.Restore()
}

func checkSaveVersion(version int) error {
	switch {
	case version > minesSaveVersion:
		return ErrNewerSave
	case version < 1:
		return errors.New("it has no version")
	}
	return nil
}

// Restore returns the saved game, with its clicks made again.
func (s MinesSave) Restore() (*MinesGame, error) {
	if err := checkSaveVersion(s.Version); err != nil {
		return nil, err
	}
	g, err := s.beforeFirstClick()
	if err != nil {
		return nil, err
	}
	g.Cursor = image.Point(s.Cursor)
	if !g.Cursor.In(image.Rectangle{Max: g.Settings.Size}) {
		return nil, errors.New("the cursor is off the board")
	}
	if s.Hints < 0 || s.Undos < 0 || s.Milliseconds < 0 || s.Milliseconds > longestGame.Milliseconds() {
		return nil, errors.New("the time or a count is out of range")
	}
	g.elapsed = time.Duration(s.Milliseconds) * time.Millisecond
	g.help = s.MinesHelp
	g.untimed = s.Untimed
	if s.Version == 1 {
		err = g.restoreMoves(s.Moves)
	} else {
		err = g.restoreEvents(s.Events)
	}
	if err != nil {
		return nil, err
	}
	return g, nil
}

func (s MinesSave) settings() (MinesSettings, error) {
	if s.Rule == "" {
		return MinesSettings{}, errors.New("it has no rule")
	}
	neighbors, err := grid.ParseNeighborhood(s.Neighbors)
	if s.Wrap {
		neighbors = neighbors.Wrapped()
	}
	spec := mines.Spec{Size: image.Pt(s.Width, s.Height), Mines: s.Mines, Neighbors: neighbors}
	return MinesSettings{Spec: spec, Rule: s.Rule, Difficulty: s.Difficulty, Seed: seedOrRandom(s.Seed)}, err
}

func (s MinesSave) beforeFirstClick() (*MinesGame, error) {
	settings, err := s.settings()
	if err != nil {
		return nil, err
	}
	fixed := s.Rule == MinesGiven || s.Retry
	if len(s.Board) == 0 && !fixed {
		return NewMinesGame(settings)
	}
	board, err := minefile.ParseBoard(s.Board)
	if err != nil {
		return nil, fmt.Errorf("the board: %w", err)
	}
	if board.Size() != settings.Size || board.Mines.Count() != settings.Mines {
		return nil, errors.New("the board does not have the stated size and mines")
	}
	board.Neighbors = settings.Neighbors
	if s.Start != nil {
		board.Start = new(image.Point(*s.Start))
	}
	var g *MinesGame
	if fixed {
		g, err = MinesGameOn(board)
	} else {
		g, err = NewMinesGame(settings)
	}
	if err != nil {
		return nil, err
	}
	g.Settings = settings
	g.dealt = board
	g.retry = s.Retry
	return g, nil
}

// restoreClick makes a move such as "open 3,4" again.
func (g *MinesGame) restoreClick(text string, clock time.Duration) (mines.Change, error) {
	action, cell, _ := strings.Cut(text, " ")
	at, ok := textio.ParsePair(cell, ",")
	if !ok {
		return mines.Change{}, fmt.Errorf("%.20q is not a move", text)
	}
	return g.apply(replay.Event{Time: clock, Move: mines.Move{Action: mines.Action(action), At: at}})
}

func (g *MinesGame) restoreEvents(events []string) error {
	var before time.Duration
	for i, text := range events {
		seconds, rest, _ := strings.Cut(text, " ")
		at, err := time.ParseDuration(seconds + "s")
		if err != nil || at < before || at > longestGame {
			return fmt.Errorf("event %d: %.20q does not begin with a time, as late as the one before", i+1, text)
		}
		before = at.Truncate(time.Millisecond)
		if _, err := g.restoreClick(rest, before); err != nil {
			return fmt.Errorf("event %d: %w", i+1, err)
		}
	}
	if len(g.events) > 0 {
		g.elapsed = max(g.elapsed, g.events[len(g.events)-1].Time)
	}
	return nil
}

// restoreMoves makes the moves of version 1, which have no times.
func (g *MinesGame) restoreMoves(moves []string) error {
	for i, text := range moves {
		change, err := g.restoreClick(text, 0)
		if err != nil {
			return fmt.Errorf("move %d: %w", i+1, err)
		}
		if change.Empty() {
			return fmt.Errorf("move %d: %.20s does nothing", i+1, text)
		}
	}
	g.untimed = len(moves) > 0
	if g.State() != mines.Playing {
		g.events[len(g.events)-1].Time = g.elapsed // the last move stopped the clock
	}
	return nil
}
