// Package replay reads and writes recorded games of Minesweeper.
//
// It reads the replays of Arbiter (AVF), Viennasweeper (RMV), Minesweeper Clone
// (MVF) and Metasweeper (EVF), and the text format RAWVF. Those files hold what
// the mouse did; a [Replay] holds the clicks that this amounts to, each with its
// time. It writes EVF and RAWVF.
package replay

import (
	"fmt"
	"image"
	"time"

	"github.com/gridkit/gridkit/mines"
)

// A Replay is a board and the clicks that were made on it.
type Replay struct {
	Format  Format // empty if it was not read from a replay file
	Program string // the program that recorded it, if known
	Player  string // valid UTF-8, but otherwise as the player typed it
	Mode    Mode

	Board *mines.Board
	// Events are in order of time. They include the clicks that did nothing.
	Events []Event
	// Duration is what the game's clock showed at the end.
	Duration time.Duration
	// Untimed means that only Duration is known, and not the events' times.
	Untimed bool
	// QuestionMarks means that a right click turns a flag into a question mark,
	// which the next right click clears.
	QuestionMarks bool
}

// An Event is one click: a left click opens, a right click flags, and both
// buttons together chord.
type Event struct {
	Time time.Duration // on the game's clock, which starts when the first cell opens
	mines.Move
}

// A Mode says whether a game's time can be compared with others.
type Mode int

// The modes.
const (
	Fair     Mode = iota
	Known         // the player had seen the board before; players call this UPK
	Assisted      // with hints, undo or other help
)

// String returns "fair", "known" or "assisted".
func (m Mode) String() string {
	return map[Mode]string{Fair: "fair", Known: "known", Assisted: "assisted"}[m]
}

// Clicks counts a game's clicks by kind, whether or not they did anything.
type Clicks struct {
	Left  int `json:"left"`
	Right int `json:"right"`
	Chord int `json:"chord"`
}

// Total returns the number of clicks of all kinds.
func (c Clicks) Total() int { return c.Left + c.Right + c.Chord }

// Clicks counts the events.
func (r *Replay) Clicks() Clicks {
	var clicks Clicks
	for _, event := range r.Events {
		switch event.Action {
		case mines.ActionOpen:
			clicks.Left++
		case mines.ActionFlag:
			clicks.Right++
		case mines.ActionChord:
			clicks.Chord++
		}
	}
	return clicks
}

// Play makes the clicks, and returns the game at their end. It passes visit each
// one that changed the position, with what it did.
func (r *Replay) Play(visit func(Event, mines.Change)) (*mines.Game, error) {
	game, err := newPlayback(r)
	if err != nil {
		return nil, err
	}
	for i, event := range r.Events {
		change, err := game.click(event.Move)
		if err != nil {
			return nil, fmt.Errorf("event %d: %w", i+1, err)
		}
		if !change.Empty() {
			visit(event, change)
		}
	}
	return game.Game, nil
}

// Moves returns the events that changed the position. They are the game's
// moves, which are numbered from 1.
func (r *Replay) Moves() (moves []Event, err error) {
	_, err = r.Play(func(event Event, _ mines.Change) { moves = append(moves, event) })
	return moves, err
}

// FirstOpen returns the click that opened the first cell, if there is one. A click
// on a flag may come before it.
func (r *Replay) FirstOpen() (Event, bool) {
	game, err := newPlayback(r)
	if err != nil {
		return Event{}, false
	}
	for _, event := range r.Events {
		change, _ := game.click(event.Move) // a faulty click changes nothing
		if !change.Empty() && event.Action == mines.ActionOpen {
			return event, true
		}
	}
	return Event{}, false
}

// A playback is a game with question marks, which mean nothing to the rules but
// use up a right click.
type playback struct {
	*mines.Game
	usesMarks bool
	marked    map[image.Point]bool
}

func newPlayback(r *Replay) (*playback, error) {
	game, err := mines.Play(r.Board)
	if err != nil {
		return nil, err
	}
	return &playback{Game: game, usesMarks: r.QuestionMarks, marked: map[image.Point]bool{}}, nil
}

// clearsMark reports whether all that a move does is to clear a question mark.
func (p *playback) clearsMark(move mines.Move) bool {
	return move.Action == mines.ActionFlag && p.marked[move.At]
}

// click is [mines.Game.Apply] with question marks.
func (p *playback) click(move mines.Move) (mines.Change, error) {
	if p.clearsMark(move) {
		delete(p.marked, move.At)
		return mines.Change{}, nil
	}
	if p.usesMarks && move.Action == mines.ActionFlag && p.At(move.At) == mines.Flag {
		p.marked[move.At] = true
	}
	return p.Apply(move)
}
