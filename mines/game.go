package mines

import (
	"errors"
	"fmt"
	"image"
	"slices"
)

// A Game is a board being played. It is not safe for concurrent use.
type Game struct {
	dealer   Dealer // nil if the board was given
	board    *Board // nil until it is dealt
	view     *View
	safeLeft int
	flags    int
	moves    []Move
	changes  []Change // one per move
}

// NewGame returns a game whose board the dealer makes at the first click.
func NewGame(spec Spec, dealer Dealer) (*Game, error) {
	if dealer == nil {
		return nil, errors.New("a new game needs a dealer")
	}
	game, err := newGame(spec)
	if err != nil {
		return nil, err
	}
	if game.safeLeft == 0 {
		return nil, fmt.Errorf("mines is %d: with a safe first click, a %dx%d board holds 0 to %d",
			spec.Mines, spec.Size.X, spec.Size.Y, spec.cells()-1)
	}
	game.dealer = dealer
	return game, nil
}

// Play returns a game on the given board, after the given moves. With
// [Game.Board] and [Game.Moves], it restores a saved game. The board must not
// change while the game is in use.
func Play(board *Board, moves ...Move) (*Game, error) {
	if err := board.Validate(); err != nil {
		return nil, err
	}
	game, err := newGame(board.Spec())
	if err != nil {
		return nil, err
	}
	game.board = board
	for i, move := range moves {
		if _, err := game.Apply(move); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return game, nil
}

func newGame(spec Spec) (*Game, error) {
	view, err := NewView(spec)
	if err != nil {
		return nil, err
	}
	return &Game{view: view, safeLeft: spec.cells() - spec.Mines}, nil
}

// Spec returns the game's size, mine total and neighbourhood.
func (g *Game) Spec() Spec { return g.view.spec }

// Board returns where the mines are, or nil if they are not yet dealt.
func (g *Game) Board() *Board { return g.board }

// View returns a copy of what the player sees. A mine that exploded stays
// covered in it.
func (g *Game) View() *View { return g.view.Clone() }

// At returns what the player sees at p.
func (g *Game) At(p image.Point) Cell { return g.view.At(p) }

// Moves returns the moves that changed something and were not undone.
func (g *Game) Moves() []Move { return slices.Clone(g.moves) }

// MinesLeft returns the mine total less the flags. It can be negative.
func (g *Game) MinesLeft() int { return g.view.spec.Mines - g.flags }

// Exploded returns the mines that lost the game, if it is lost.
func (g *Game) Exploded() []image.Point {
	if len(g.changes) == 0 {
		return nil
	}
	return slices.Clone(g.changes[len(g.changes)-1].Exploded)
}

// State returns whether the game is being played, won or lost.
func (g *Game) State() State {
	switch {
	case len(g.Exploded()) > 0:
		return Lost
	case g.safeLeft == 0 && len(g.moves) > 0:
		return Won
	}
	return Playing
}

// Open opens a covered cell. A zero opens its neighbours in turn, except those
// that are flagged.
func (g *Game) Open(p image.Point) (Change, error) { return g.Apply(Move{ActionOpen, p}) }

// Flag sets a flag on a covered cell, or lifts it. A flagged cell cannot be
// opened.
func (g *Game) Flag(p image.Point) (Change, error) { return g.Apply(Move{ActionFlag, p}) }

// Chord opens the covered neighbours of a hint that has as many flags around it
// as it counts mines.
func (g *Game) Chord(p image.Point) (Change, error) { return g.Apply(Move{ActionChord, p}) }

// Apply makes a move. One that does not apply to its cell, or that comes after
// the game's end, gives an empty change and is not recorded. An unknown action,
// a cell off the board or a failure to deal is an error, and changes nothing.
func (g *Game) Apply(move Move) (Change, error) {
	if err := g.Spec().checkCell("cell", move.At); err != nil {
		return Change{}, err
	}
	if !slices.Contains([]Action{ActionOpen, ActionFlag, ActionChord}, move.Action) {
		return Change{}, fmt.Errorf("%q is not an action: use open, flag or chord", move.Action)
	}
	var change Change
	targets := g.Targets(move)
	switch {
	case g.State() != Playing:
	case len(targets) > 0:
		if err := g.deal(move.At); err != nil {
			return Change{}, err
		}
		change = g.open(targets)
	case move.Action == ActionFlag && !g.At(move.At).Revealed():
		g.toggleFlag(move.At)
		change.Toggled = []image.Point{move.At}
	}
	if !change.Empty() {
		g.moves = append(g.moves, move)
		g.changes = append(g.changes, change)
	}
	return change, nil
}

// Undo takes back the last move, a losing one too, and returns what that move
// had done. With no move left, the change is empty. Once the first click is
// taken back, a game from [NewGame] deals again at the next one.
func (g *Game) Undo() Change {
	if len(g.moves) == 0 {
		return Change{}
	}
	last := len(g.moves) - 1
	change := g.changes[last]
	g.moves = g.moves[:last]
	g.changes = g.changes[:last]
	for _, p := range change.Toggled {
		g.toggleFlag(p)
	}
	for _, wave := range change.Waves {
		for _, p := range wave {
			g.view.Set(p, Covered)
		}
		g.safeLeft += len(wave)
	}
	if spec := g.Spec(); g.dealer != nil && g.safeLeft == spec.cells()-spec.Mines {
		g.board = nil
	}
	return change
}

// deal asks the dealer for the board, unless there is one already.
func (g *Game) deal(start image.Point) error {
	if g.board != nil {
		return nil
	}
	want := g.Spec()
	board, err := g.dealer(want, start)
	if err != nil {
		return err
	}
	if err := board.Validate(); err != nil {
		return err
	}
	if got := board.Spec(); got.Size != want.Size || got.Mines != want.Mines || !got.Neighbors.Equal(want.Neighbors) {
		return errors.New("the dealer's board differs from the game in its size, mine total or neighbourhood")
	}
	g.board = board
	return nil
}

func (g *Game) toggleFlag(p image.Point) {
	if g.view.At(p) == Flag {
		g.view.Set(p, Covered)
		g.flags--
	} else {
		g.view.Set(p, Flag)
		g.flags++
	}
}

// Targets returns the cells that a move would open itself, before any cascade.
func (g *Game) Targets(move Move) []image.Point {
	switch cell := g.view.At(move.At); {
	case move.Action == ActionOpen && cell == Covered:
		return []image.Point{move.At}
	case move.Action == ActionChord && cell.Revealed():
		return g.chordTargets(move.At)
	}
	return nil
}

// chordTargets returns the cells that a chord on the hint at p opens.
func (g *Game) chordTargets(p image.Point) []image.Point {
	var covered []image.Point
	flags := 0
	for _, q := range g.view.spec.appendNeighbors(nil, p) {
		switch g.view.At(q) {
		case Covered:
			covered = append(covered, q)
		case Flag:
			flags++
		}
	}
	if flags != int(g.view.At(p)) {
		return nil
	}
	return covered
}
