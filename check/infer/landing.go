package infer

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// A landing is a reading of where an encoding's warps put the player: at a
// position, at an arrival, or with neither at the target's start.
type landing struct {
	fields []string // of the warp, that it reads
	spots  []spot   // where the warps land

	position *position

	matches  []match
	arrivals []*thing
	kind     kind      // of the arrivals; its field is empty if they have none
	lost     []mention // the warps that have no arrival
	atWarps  bool      // the arrivals are warps themselves
}

// A position is a landing that the warp gives as two numbers.
type position struct {
	settings []setting // that say where the numbers are
	pairs    []spot    // the numbers as written
	pixels   bool
	yUp      bool
}

func (g *game) findLanding(e *encoding) landing {
	if l, found := findPosition(e.mentions); found && !e.namesPlaces() {
		return l
	}
	return g.findArrivals(e)
}

// findPosition returns the first pair of numbers that most of the warps have,
// and that mostly lies on their targets.
func findPosition(mentions []mention) (landing, bool) {
	for _, l := range positionsOf(mentions) {
		p := l.position
		if 2*len(p.pairs) < len(mentions) {
			continue
		}
		// A position in cells also fits the map if it is read as pixels, so cells come first.
		p.pixels = fraction(p.spots(), spot.onMap) < 0.5
		l.spots = p.spots()
		if fraction(l.spots, spot.onMap) >= 0.5 {
			return l, true
		}
	}
	return landing{}, false
}

// positionsOf returns each place in which the warps may keep two numbers: the
// target's own field, two fields such as dest_x and dest_y, or one such as "4,7".
func positionsOf(mentions []mention) []landing {
	read := func(fields []string, settings []setting, numbers func(mention) (x, y string)) landing {
		p := &position{settings: settings}
		for _, m := range mentions {
			textX, textY := numbers(m)
			x, errX := strconv.ParseFloat(strings.TrimSpace(textX), 64)
			y, errY := strconv.ParseFloat(strings.TrimSpace(textY), 64)
			if errX == nil && errY == nil && math.Abs(x)+math.Abs(y) < math.MaxInt32 {
				p.pairs = append(p.pairs, spot{m.target, level.Vector{X: x, Y: y}})
			}
		}
		return landing{fields: fields, position: p}
	}
	landings := []landing{read(nil, nil, func(m mention) (x, y string) { return m.parts["x"], m.parts["y"] })}

	fields := tally[string]{}
	for _, m := range mentions {
		for field := range m.fields() {
			if !isBuiltIn(field) && field != m.from && !measureWords.in(field) && !bystanderWords.in(field) {
				fields[field]++
			}
		}
	}
	for _, field := range fields.ranked() {
		partner := partnerOf(field, fields)
		switch {
		case partner != "":
			landings = append(landings, read([]string{field, partner}, []setting{{"x", field}, {"y", partner}},
				func(m mention) (x, y string) { return m.field(field), m.field(partner) }))
		case mentions[0].pattern == wholeValue:
			forms := tallyOf(mentions, func(m mention) string {
				form, _, _ := splitPair(m.field(field))
				return form
			})
			delete(forms, "")
			if len(forms) == 0 {
				continue
			}
			landings = append(landings, read([]string{field}, []setting{{"text", field}, {"pattern", forms.ranked()[0]}},
				func(m mention) (x, y string) {
					_, x, y = splitPair(m.field(field))
					return x, y
				}))
		}
	}
	return landings
}

var numberPair = textio.LazyRegexp(`^(\(?)\s*(-?[\d.]+)(\s*[,;:|x]\s*|\s+)(-?[\d.]+)\s*(\)?)$`)

// splitPair reads a text such as "4,7", "4 7" or "(4; 7)", and returns its pattern
// and its numbers. They are empty if it is no pair.
func splitPair(text string) (pattern, x, y string) {
	parts := numberPair().FindStringSubmatch(text)
	if parts == nil {
		return "", "", ""
	}
	between := looseComma().ReplaceAllString(parts[3], ",")
	return parts[1] + "{x}" + between + "{y}" + parts[5], parts[2], parts[4]
}

// partnerOf returns the field that is to y as this one is to x, as dest_y is for
// dest_x, or "".
func partnerOf(field string, fields tally[string]) string {
	for _, axes := range [][2]string{{"x", "y"}, {"X", "Y"}, {"column", "row"}, {"Column", "Row"}, {"col", "row"}, {"Col", "Row"}} {
		for i := range field {
			rest, found := strings.CutPrefix(field[i:], axes[0])
			if partner := field[:i] + axes[1] + rest; found && fields[partner] > 0 {
				return partner
			}
		}
	}
	return ""
}

// spots returns where the numbers lead.
func (p *position) spots() []spot {
	spots := slices.Clone(p.pairs)
	for i, s := range spots {
		if !p.pixels {
			s.at = s.at.Add(level.Vector{X: 0.5, Y: 0.5}).Mul(level.VectorOf(s.home.CellSize))
		}
		if p.yUp {
			s.at.Y = float64(s.home.pixels().Max.Y) - s.at.Y
		}
		spots[i] = s
	}
	return spots
}

// orient decides whether y counts from the bottom. Most landings are beside a
// warp of their map, as its way back, so the reading that puts them there is right.
// Failing that, it flips only if that frees very many landings from walls, since
// a wrong flip would hide the broken ones.
func (l *landing) orient(warps []mention) {
	if l.position == nil {
		return
	}
	flipped := *l.position
	flipped.yUp = true
	near, nearFlipped := countBeside(l.spots, warps), countBeside(flipped.spots(), warps)
	buried, buriedFlipped := count(l.spots, spot.inWall), count(flipped.spots(), spot.inWall)
	isNearer := 2*nearFlipped > len(l.spots) && nearFlipped > 2*near && nearFlipped > 1 && buriedFlipped <= buried
	isFreer := 2*near < len(l.spots) && 5*buried > 2*len(l.spots) && buried > 2 && 3*buriedFlipped <= buried
	if isNearer || isFreer {
		l.position = &flipped
		l.spots = flipped.spots()
	}
}

// countBeside counts the spots that are within two cells of one of the warps.
func countBeside(spots []spot, warps []mention) int {
	byMap := map[*gameMap][]level.Box{}
	for _, m := range warps {
		byMap[m.home] = append(byMap[m.home], m.box)
	}
	return count(spots, func(s spot) bool {
		reach := level.VectorOf(s.home.CellSize.Mul(2))
		return slices.ContainsFunc(byMap[s.home], func(box level.Box) bool {
			return level.Box{Min: box.Min.Sub(reach), Max: box.Max.Add(reach)}.Contains(s.at)
		})
	})
}

// explain adds the landing to the table of so many warps.
func (l landing) explain(c *Choice, warps int) {
	switch {
	case l.position != nil:
		l.explainPosition(c)
	case l.arrivals != nil:
		l.explainArrivals(c, warps)
	default:
		c.doubt("No field gives a position or names an object there, so the player lands at that map's start, if it has one.")
	}
}

func (l landing) explainPosition(c *Choice) {
	p := l.position
	c.settings = append(c.settings, p.settings...)
	reading := "cells"
	if p.pixels {
		reading = "pixels"
		c.set("units", "pixels")
	}
	if p.yUp {
		reading += " from the bottom left"
		c.set("y-up", true)
	}
	open := count(l.spots, func(s spot) bool { return s.onMap() && !s.inWall() })
	state := "on their maps"
	if slices.ContainsFunc(l.spots, func(s spot) bool { return s.home.level != nil && s.home.level.Walls.Count() > 0 }) {
		state = "open"
	}
	c.say("Read as %s, %d of %d landings are %s.", reading, open, len(l.spots), state)
	if 4*open < 3*len(l.spots) && len(l.spots)-open > 2 {
		c.doubt("That is few, so the walls or this reading may be wrong.")
	}
	isOpenIfOneBased := func(s spot) bool {
		s.at = s.at.Sub(level.VectorOf(s.home.CellSize))
		return s.onMap() && !s.inWall()
	}
	// Broken landings can be so by chance, so this is only offered.
	if !p.pixels && !p.yUp && len(l.spots)-open > 1 && fraction(l.spots, isOpenIfOneBased) == 1 {
		c.doubt("All are, if the game counts cells from 1.")
		c.offer("one-based", true)
	}
	if zeros := count(p.pairs, func(s spot) bool { return s.at == level.Vector{} }); zeros > 1 {
		c.doubt("%d land on 0,0, which some engines read as any open cell.", zeros)
		c.offer("anywhere", "0,0")
	}
}
