package replay

import (
	"context"
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/gridkit/gridkit/mines"
)

const (
	standardCell = 16 // a cell's side in pixels, unless the file gives another

	// A button can come up just after the game has ended.
	lateClickGrace = 100 * time.Millisecond
	// A stated time can be rounded, or taken from another clock than the events'.
	statedTimeGrace = time.Second
)

// A recording is what a reader finds in a file: the board, what the mouse did,
// and what the file claims came of it.
type recording struct {
	Replay // with no events yet

	cellSize int
	gestures []mouseEvent
	end      place

	rilianClicks bool // see mouse
	clockEarly   bool // the file's clock starts before the first cell opens

	// The claims. A zero value claims nothing.
	state    mines.State
	threeBV  int
	duration time.Duration
	claimsAt place
}

// add notes a gesture. Of the pointer's moves, only the time matters.
func (r *recording) add(event mouseEvent) {
	r.Duration = max(r.Duration, event.time)
	if event.gesture == pointerMoves {
		return
	}
	event.time = r.Duration // so the clock never runs backwards
	if event.gesture == leftUp && !r.hasBegun() {
		// Some programs begin to record only when the first click ends.
		press := event
		press.gesture = leftDown
		r.gestures = append(r.gestures, press)
	}
	r.gestures = append(r.gestures, event)
}

func (r *recording) hasBegun() bool {
	return len(r.gestures) > 0 && r.gestures[len(r.gestures)-1].gesture != earlyFlag
}

// checkNumber compares the board with a number that the file says a cell showed.
func (r *recording) checkNumber(at place, cell image.Point, number int) error {
	switch {
	case !cell.In(r.Board.Mines.Bounds()):
		return mismatch(at, "they open %v, which is off it", cell)
	case r.Board.Mines.At(cell):
		return mismatch(at, "they show a %d at %v, which is a mine", number, cell)
	case r.Board.Hint(cell) != number:
		return mismatch(at, "they show a %d at %v, where the board has a %d", number, cell, r.Board.Hint(cell))
	}
	return nil
}

// mismatch is the error for events that were recorded on another board.
func mismatch(at place, format string, args ...any) error {
	return at.errorf("the events do not fit the board: "+format, args...)
}

// replay plays the gestures on the board, and checks the outcome.
func (r *recording) replay() (*Replay, error) {
	game, err := newPlayback(&r.Replay)
	if err != nil {
		return nil, r.claimsAt.errorf("%w", err)
	}
	if err := r.play(game); err != nil {
		return nil, err
	}
	if game.State() != mines.Playing {
		r.Duration = r.Events[len(r.Events)-1].Time
	}
	if r.clockEarly {
		r.startClockAtFirstOpen()
	}
	if err := r.checkClaims(game.State()); err != nil {
		return nil, err
	}
	replay := r.Replay
	replay.Player = tidyText(r.Player)
	replay.Program = tidyText(r.Program)
	return &replay, nil
}

// tidyText marks the bytes of an unknown code page, which a file does not name.
func tidyText(text string) string {
	return strings.ToValidUTF8(strings.Trim(text, " \x00"), "\uFFFD")
}

// play fills in the events.
func (r *recording) play(game *playback) error {
	mouse := mouse{game: game, rilianClicks: r.rilianClicks}
	var stray error // for the first press far off the board
	for _, event := range r.gestures {
		cell := r.cellAt(event.pixel)
		if stray == nil && mouse.idle() {
			stray = r.checkPress(event, cell)
		}
		move, clicked := mouse.click(event.gesture, cell)
		if clicked && !move.At.In(r.Board.Mines.Bounds()) {
			move, clicked = r.nearMiss(&mouse, move.Action, event.pixel)
		}
		if !clicked {
			continue
		}
		if game.State() != mines.Playing {
			last := r.Events[len(r.Events)-1]
			if event.time > last.Time+lateClickGrace {
				return mismatch(event.place, "the game is %s at %v after %.2f s, but the clicks go on", game.State(), last.At, last.Time.Seconds())
			}
			continue
		}
		if _, err := game.click(move); err != nil {
			return event.place.errorf("%w", err)
		}
		mouse.pointAt(move.At)
		r.Events = append(r.Events, Event{Time: event.time, Move: move})
	}
	if game.State() == mines.Won {
		return nil // clicks that clear a board were made on that board
	}
	return stray
}

func (r *recording) cellAt(pixel image.Point) image.Point {
	cell := pixel.Div(r.cellSize)
	// Division rounds towards zero, which would put the margin on the board.
	if pixel.X < 0 {
		cell.X--
	}
	if pixel.Y < 0 {
		cell.Y--
	}
	return cell
}

// nearMiss returns a click that does nothing, for one that ended off the board.
// The rankings' software counts those within a cell of the top or left edge, and
// no others, and our counts are to agree with its.
func (r *recording) nearMiss(m *mouse, action mines.Action, pixel image.Point) (move mines.Move, counts bool) {
	move = mines.Move{Action: action, At: pixel.Div(r.cellSize)}
	if !move.At.In(r.Board.Mines.Bounds()) {
		return move, false
	}
	if action == mines.ActionChord {
		return move, len(m.game.Targets(move)) == 0
	}
	move.At = m.lastOpen
	return move, m.game.At(move.At).Revealed()
}

// checkPress refuses a press outside the game's window, which has a thin border
// and a bar at the top. Only a drag, with a button down, can go further.
func (r *recording) checkPress(event mouseEvent, cell image.Point) error {
	window := r.Board.Mines.Bounds().Inset(-1)
	window.Min.Y -= 4
	isPress := event.gesture == leftDown || event.gesture == rightDown || event.gesture == middleDown
	if isPress && !cell.In(window) {
		size := r.Board.Size()
		return mismatch(event.place, "a click at %v is far outside its %dx%d cells", cell, size.X, size.Y)
	}
	return nil
}

func (r *recording) startClockAtFirstOpen() {
	first, _ := r.FirstOpen()
	for i := range r.Events {
		r.Events[i].Time = max(0, r.Events[i].Time-first.Time)
	}
	r.Duration -= first.Time
}

func (r *recording) checkClaims(state mines.State) error {
	if len(r.Events) == 0 {
		return r.end.errorf("the file ends with no click on the board")
	}
	if state == mines.Playing && r.duration > r.Duration+statedTimeGrace {
		return r.end.errorf("the file is cut short: its events end after %.2f s of %.2f s", r.Duration.Seconds(), r.duration.Seconds())
	}
	if r.state != "" && r.state != state {
		return mismatch(r.claimsAt, "the file says that the game was %s, but they leave it %s", r.state.Outcome(), state.Outcome())
	}
	if r.threeBV == 0 {
		return nil
	}
	stats, err := r.Board.Stats(context.Background())
	if err != nil {
		return r.claimsAt.errorf("%w", err)
	}
	if stats.ThreeBV != r.threeBV {
		return mismatch(r.claimsAt, "they were recorded on one with a 3BV of %d, but this one has %d", r.threeBV, stats.ThreeBV)
	}
	return nil
}

func checkSides(size image.Point, longest int) error {
	if max(size.X, size.Y) > longest {
		return fmt.Errorf("size is %dx%d: the format holds at most %dx%d", size.X, size.Y, longest, longest)
	}
	return nil
}

// setMode takes a game mode as RMV and EVF number them.
func (r *recording) setMode(c *cursor, at place, mode int) {
	const firstRecursive, lastRecursive = 11, 16
	switch {
	case mode == 1:
		r.Mode = Known
	case mode == 2:
		r.Mode = Assisted
	case firstRecursive <= mode && mode <= lastRecursive:
		c.fail(at, "game mode %d chords or flags recursively, which gridkit cannot play", mode)
	}
}
