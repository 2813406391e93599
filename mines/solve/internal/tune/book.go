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

// A bookSearch finds the openings in which playouts prefer another move than
// the guesser's. It takes the most common opening first, settles its move, and
// adds the openings that this move leads to.
type bookSearch struct {
	game    game
	seed    uint64
	threads int
	// effort is how many layouts an opening would get if every game reached it.
	effort int
	// openings is the most to search.
	openings int

	adviser *playout.Player // plays as the default effort does, with no book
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
	playoutEffort = 2      // four times as fast, and nearly as strong
	fewestLayouts = 1_000  // an opening that would get fewer is not searched
	reachSamples  = 20_000 // layouts that find where a move leads
)

// run writes the book, a line as each is found.
func (s *bookSearch) run(out io.Writer) error {
	settings := guess.SettingsFor(s.game.spec, solve.DefaultEffort)
	settings.Book = nil
	s.adviser = s.game.newPlayer(settings)
	s.book = guess.Book{}
	s.waiting = map[guess.Opening]*opening{}
	s.settled = map[guess.Opening]bool{}

	s.addSequels(1, func(seed uint64) bool { return s.game.start(s.adviser, seed) })
	for len(s.waiting) > 0 && len(s.settled) < s.openings {
		next := s.takeCommonest()
		if s.layoutsFor(next) < fewestLayouts {
			break
		}
		if err := s.settle(next, out); err != nil {
			return err
		}
	}
	return nil
}

func (s *bookSearch) layoutsFor(o *opening) int { return int(o.reach * float64(s.effort)) }

func (s *bookSearch) takeCommonest() *opening {
	commonest := slices.MaxFunc(slices.Collect(maps.Values(s.waiting)), func(a, b *opening) int {
		return cmp.Or(cmp.Compare(a.reach, b.reach), cmp.Compare(b.name, a.name))
	})
	delete(s.waiting, commonest.name)
	s.settled[commonest.name] = true
	return commonest
}

// settle chooses an opening's move, and writes it if it is not the guesser's own.
func (s *bookSearch) settle(o *opening, out io.Writer) error {
	s.adviser.CopyFrom(o.position)
	contest := newContest(s.adviser.Guesser)
	settings := guess.SettingsFor(s.game.spec, playoutEffort)
	settings.Book = s.book
	series := seedOf(s.seed, len(s.settled))
	winner := contest.run(s.game.newTeam(s.threads, settings), o.position, series, s.layoutsFor(o))
	log.Printf("%.2f%% reach %s: %s", 100*o.reach, o.name, contest.describe(o.position))

	s.addSequels(o.reach*winner.move.Safety, func(seed uint64) bool {
		s.adviser.Imagine(o.position, seed)
		return s.adviser.Open(winner.move.Cell).Won
	})
	if winner == contest.holder {
		return nil
	}
	_, mirror := guess.OpeningOf(o.position)
	cell := mirror.Apply(o.position.Point(winner.move.Cell), o.position.Size)
	s.book[o.name] = cell
	_, err := fmt.Fprintf(out, "%s -> %d,%d # reached in %.2f%% of games; gains %v points\n", o.name, cell.X, cell.Y, 100*o.reach, winner.gain)
	return err
}

// addSequels shares reach among the openings in which play leaves the adviser.
func (s *bookSearch) addSequels(reach float64, play func(seed uint64) (won bool)) {
	samples := max(fewestLayouts, int(reach*reachSamples))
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
