package level

import (
	"fmt"
	"image"
)

// roleBySides returns the role of a thing that lists sides to enter or leave by.
// One that lists only the ways out is entered by the other sides, and one that
// cannot be entered at all is a wall.
func (p *painter) roleBySides(t thing) (r role, found bool) {
	enter, hasEnter := p.sidesOf(t, p.opts.Enter)
	leave, _ := p.sidesOf(t, p.opts.Leave)
	switch {
	case !hasEnter && leave == 0:
		return role{}, false
	case enter == 0 && leave == 0:
		return role{solid: true}, true
	case enter == 0:
		enter = AllSides &^ leave
	case leave == 0:
		leave = AllSides
	}
	return role{passable: true, noEntry: AllSides &^ enter, noExit: AllSides &^ leave}, true
}

func (p *painter) sidesOf(t thing, name string) (sides Sides, found bool) {
	if name == "" {
		return 0, false
	}
	property, found := t.property(name)
	sides, err := parseSides(property.Value)
	if err != nil {
		p.note(Fault{
			Rule:    "unsupported-shape",
			Message: fmt.Sprintf("the property %q is no list of sides, and was left out: %v", name, err),
			Place:   property.Place,
		})
		return 0, false
	}
	return sides, found
}

func (p *painter) passage() *Passage {
	if p.Passage == nil {
		p.Passage = NewPassage(p.Walls)
	}
	return p.Passage
}

func (p *painter) closeSides(area image.Rectangle, noEntry, noExit Sides) {
	for _, side := range Directions {
		if noEntry.Has(side) {
			p.fill(p.passage().NoEntry[side], area)
		}
		if noExit.Has(side) {
			p.fill(p.passage().NoExit[side], area)
		}
	}
}

// closeLine forbids the steps across a line that runs between cells.
func (p *painter) closeLine(line Shape) {
	for from, to := range line.Edges() {
		along := image.Rectangle{Min: from.Round(), Max: to.Round()}.Canon()
		// The cells below a horizontal line have it on their upper side, and those
		// to the right of a vertical line on their left.
		side := Up
		if along.Dx() >= along.Dy() {
			along.Max.Y = along.Min.Y + 1
		} else {
			side = Left
			along.Max.X = along.Min.X + 1
		}
		if !p.afford(along.Intersect(p.Walls.Bounds().Inset(-1)).Size()) {
			return
		}
		beyond := along.Add(side.Step())
		passage := p.passage()
		passage.NoExit[side].Fill(along, true)
		passage.NoEntry[side].Fill(along, true)
		passage.NoExit[side.Opposite()].Fill(beyond, true)
		passage.NoEntry[side.Opposite()].Fill(beyond, true)
	}
}
