package main

import (
	"cmp"
	"fmt"
	"io"
	"log"
	"maps"
	"slices"

	"github.com/gridkit/gridkit/mines/solve"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/guess"
	"github.com/gridkit/gridkit/mines/solve/internal/playout"
)

// A bookSearch finds the best moves in the commonest openings, by a long look-ahead
// and by playouts. It takes the most common opening first, settles its move, and
// adds the openings that this move leads to.
type bookSearch struct {
	game    game
	seed    uint64
	threads int
	// layouts is how many layouts an opening would get if every game reached it.
	layouts int
	// openings is the most to search.
	openings int

	adviser *playout.Player // plays at the highest effort, with no book
	book    guess.Book
	waiting map[guess.Opening]*opening
	settled map[guess.Opening]bool
}

// An opening is a position, and the share of all games that reach it alive.
type opening struct {
	name     guess.Opening
	position *field.Field
	reach    float64
}

const (
	playoutEffort = 2     // far faster than the default, and nearly as strong
	fewestLayouts = 5_000 // an opening that would get fewer is left to the adviser
	fewestSamples = 200
	reachSamples  = 20_000 // layouts that find where a move leads
)

// run writes the book, a line as each is found.
func (s *bookSearch) run(out io.Writer) error {
	s.adviser = s.game.newPlayer(s.settings(solve.MaxEffort, nil))
	s.book = guess.Book{}
	s.waiting = map[guess.Opening]*opening{}
	s.settled = map[guess.Opening]bool{}

	s.addSuccessors(1, func(seed uint64) bool { return s.game.start(s.adviser, seed) })
	for len(s.waiting) > 0 && len(s.settled) < s.openings {
		if err := s.settle(s.takeCommonest(), out); err != nil {
			return err
		}
	}
	return nil
}

func (s *bookSearch) settings(effort int, book guess.Book) guess.Settings {
	settings := guess.SettingsFor(s.game.spec, effort)
	settings.Book = book
	return settings
}

func (s *bookSearch) takeCommonest() *opening {
	commonest := slices.MaxFunc(slices.Collect(maps.Values(s.waiting)), func(a, b *opening) int {
		return cmp.Or(cmp.Compare(a.reach, b.reach), cmp.Compare(b.name, a.name))
	})
	delete(s.waiting, commonest.name)
	s.settled[commonest.name] = true
	return commonest
}

// settle chooses an opening's move, and writes it.
func (s *bookSearch) settle(o *opening, out io.Writer) error {
	s.adviser.CopyFrom(o.position)
	s.adviser.Count(nil)
	move := s.adviser.Choose()
	if layouts := int(o.reach * float64(s.layouts)); layouts >= fewestLayouts {
		contest := newContest(s.adviser.Guesser, move)
		players := s.game.newTeam(s.threads, s.settings(playoutEffort, s.book))
		seed := seedOf(s.seed, len(s.settled))
		move = contest.run(players, o.position, seed, layouts).move
		log.Printf("%.2f%% reach %s: %s", 100*o.reach, o.name, contest.describe(o.position))
	}
	s.addSuccessors(o.reach*move.Safety, func(seed uint64) bool {
		s.adviser.Deal(o.position, seed)
		return s.adviser.Open(move.Cell).Won
	})
	_, mirror := guess.OpeningOf(o.position)
	cell := mirror.Apply(o.position.Point(move.Cell), o.position.Size)
	s.book[o.name] = cell
	_, err := fmt.Fprintf(out, "%s -> %d,%d # %.3f%%\n", o.name, cell.X, cell.Y, 100*o.reach)
	return err
}

// addSuccessors plays the adviser on many layouts, and shares reach among the
// openings that it arrives at.
func (s *bookSearch) addSuccessors(reach float64, play func(seed uint64) (won bool)) {
	samples := max(fewestSamples, int(reach*reachSamples))
	for i := range samples {
		if play(seedOf(^s.seed, i)) || !guess.IsOpening(s.adviser.Field) {
			continue
		}
		name, _ := guess.OpeningOf(s.adviser.Field)
		if s.settled[name] {
			continue
		}
		if s.waiting[name] == nil {
			s.waiting[name] = &opening{name: name, position: s.adviser.Clone()}
		}
		s.waiting[name].reach += reach / float64(samples)
	}
}
