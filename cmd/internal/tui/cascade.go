package tui

import (
	"image"
	"time"

	tea "charm.land/bubbletea/v2"
)

const (
	frameTime  = 35 * time.Millisecond
	mostFrames = 24 // a longer cascade shows several waves in a frame
)

// A cascade is an opening being shown wave by wave. The game has opened all its
// cells already, so the player need not wait for it.
type cascade struct {
	width int
	due   []uint8 // by cell: the frame that opens it, from 1; 0 for the other cells
	frame uint8
	last  uint8
}

func (m *model) animate(waves [][]image.Point) tea.Cmd {
	if len(waves) < 2 {
		return nil
	}
	size := m.Settings.Size
	c := &cascade{width: size.X, due: make([]uint8, size.X*size.Y)}
	for i, wave := range waves {
		c.last = uint8(1 + i*min(len(waves), mostFrames)/len(waves))
		for _, p := range wave {
			c.due[p.Y*size.X+p.X] = c.last
		}
	}
	m.turn.cascade = c
	return m.turn.nextFrame()
}

func (t *turn) nextFrame() tea.Cmd {
	if t.cascade.frame == t.cascade.last {
		t.cascade = nil
		return nil
	}
	t.cascade.frame++
	return tea.Tick(frameTime, func(time.Time) tea.Msg { return outcome{t, t.nextFrame} })
}

// hides reports whether a cell's wave is yet to come.
func (c *cascade) hides(p image.Point) bool { return c != nil && c.due[p.Y*c.width+p.X] > c.frame }

// opensNow reports whether a cell opens in this frame.
func (c *cascade) opensNow(p image.Point) bool { return c != nil && c.due[p.Y*c.width+p.X] == c.frame }
