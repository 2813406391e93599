package replay

import (
	"image"
	"time"

	"github.com/gridkit/gridkit/mines"
)

// A gesture is one thing that a mouse can do.
type gesture uint8

// RMV and EVF both number the gestures from pointerMoves to middleUp in this way.
const (
	pointerMoves gesture = iota + 1
	leftDown
	leftUp
	rightDown
	rightUp
	middleDown
	middleUp
	earlyFlag   // a flag that was set before the recording began
	otherDown   // whichever of left and right is not yet down
	leftToggle  // down if it is up, and up if it is down
	rightToggle // likewise
	middleToggle
	shiftLeftDown // chords on release
)

// A mouseEvent is a gesture at a pixel, counted from the board's top left corner.
type mouseEvent struct {
	gesture gesture
	time    time.Duration
	pixel   image.Point
	place   place
}

// A mouse turns gestures into clicks, as the programs that record them do.
//
// A left click acts when its button comes up, and a right click when its button
// goes down. If both are down, the first to come up chords and the second does
// nothing. So the "1.5 click" of fast players is two clicks:
//
//	right down on a covered cell    flag
//	left down
//	left up on a number             chord
//	right up
type mouse struct {
	game *playback

	// rilianClicks are a fault of old Arbiters: if the right button came up first in a
	// chord, the left one went on to open a cell.
	rilianClicks bool

	left, right, middle, shift bool // which are down

	chorded  bool        // the button that is still down has had its click
	flagged  bool        // the right button's press has counted as a click
	lastOpen image.Point // the last open cell under the pointer, where a click does no harm
}

// idle reports whether no button is down.
func (m *mouse) idle() bool { return !m.left && !m.right && !m.middle }

func (m *mouse) pointAt(cell image.Point) {
	if m.game.At(cell).Revealed() {
		m.lastOpen = cell
	}
}

// click returns the click that a gesture on a cell completes, if any. The cell
// may be off the board, and then so is the click.
func (m *mouse) click(g gesture, cell image.Point) (mines.Move, bool) {
	m.pointAt(cell)
	move := mines.Move{At: cell}
	switch m.resolve(g) {
	case leftDown, shiftLeftDown:
		m.left = !m.middle
		m.shift = g == shiftLeftDown
	case leftUp:
		move.Action = m.releaseLeft()
	case rightDown:
		move.Action = m.pressRight(cell)
	case rightUp:
		move = m.releaseRight(cell)
	case middleDown:
		*m = mouse{game: m.game, rilianClicks: m.rilianClicks, lastOpen: m.lastOpen, middle: true}
	case middleUp:
		if m.middle {
			move.Action = mines.ActionChord
		}
		m.middle = false
	case earlyFlag:
		move.Action = mines.ActionFlag
	}
	return move, move.Action != ""
}

// resolve turns a gesture that depends on the buttons' state into a plain one.
func (m *mouse) resolve(g gesture) gesture {
	choose := func(down bool, ifDown, ifUp gesture) gesture {
		if down {
			return ifDown
		}
		return ifUp
	}
	switch g {
	case otherDown:
		if m.idle() {
			m.left = true // both went down at once
		}
		return choose(m.left, rightDown, leftDown)
	case leftToggle:
		return choose(m.left, leftUp, leftDown)
	case rightToggle:
		return choose(m.right, rightUp, rightDown)
	case middleToggle:
		return choose(m.middle, middleUp, middleDown)
	}
	return g
}

func (m *mouse) releaseLeft() mines.Action {
	if !m.left {
		return ""
	}
	chords := m.right || m.shift
	spent := m.chorded && !m.rilianClicks
	m.left = false
	m.shift = false
	m.chorded = m.right
	switch {
	case chords:
		return mines.ActionChord
	case spent:
		return ""
	}
	return mines.ActionOpen
}

func (m *mouse) pressRight(cell image.Point) mines.Action {
	if m.middle {
		return ""
	}
	m.right = true
	m.shift = false
	if m.left || m.game.At(cell).Revealed() {
		return ""
	}
	m.flagged = true
	m.chorded = false
	return mines.ActionFlag
}

func (m *mouse) releaseRight(cell image.Point) mines.Move {
	if !m.right {
		return mines.Move{}
	}
	counted := m.flagged || m.chorded
	m.right = false
	m.flagged = false
	m.chorded = m.left
	switch {
	case m.left:
		return mines.Move{Action: mines.ActionChord, At: cell}
	case counted || !m.game.At(m.lastOpen).Revealed():
		return mines.Move{}
	}
	// A press on an open cell that led to no chord is a wasted right click. It
	// must not land on a covered cell, to which the pointer may have moved since.
	return mines.Move{Action: mines.ActionFlag, At: m.lastOpen}
}
