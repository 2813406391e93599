package play

import (
	"context"
	"errors"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
)

// A web is a map of one row, whose cells are joined by arrows in any pattern.
type web [][]int

func (w web) Terrain(int) Terrain {
	cells, _ := grid.NewBits(len(w), 1)
	cells.Invert()
	return Terrain{Open: cells, Irregular: cells}
}

func (w web) Steps(dst []Spot, from Spot) []Spot {
	for _, to := range w[from.Cell.X] {
		dst = append(dst, Spot{Cell: image.Pt(to, 0)})
	}
	return dst
}

func (w web) join(a, b int) {
	w[a] = append(w[a], b)
	w[b] = append(w[b], a)
}

func cellArea(x int) Area { return Area{Cells: grid.CellRect(image.Pt(x, 0))} }

func keyAt(x, item int) Key {
	return Key{Areas: []image.Rectangle{cellArea(x).Cells}, Items: []int{item}}
}

// randomGame makes a tree of cells from the start at 0, with some steps one-way
// and some more across. Its keys lie on branches, so that they can be left behind.
func randomGame(random *rand.Rand) *Game {
	size := 6 + random.IntN(8)
	keys, items := 2+random.IntN(5), 1+random.IntN(4)
	w := make(web, size+keys)
	for x := 1; x < size; x++ {
		if parent := max(0, x-1-random.IntN(3)); random.IntN(5) == 0 {
			w[parent] = append(w[parent], x)
		} else {
			w.join(parent, x)
		}
	}
	for range random.IntN(4) {
		if from, to := random.IntN(size), random.IntN(size); from != to {
			w[from] = append(w[from], to)
		}
	}
	game := &Game{Maps: 1, Movement: w, Starts: []Spot{{}}, Goals: []Area{cellArea(size - 1)}}
	for i := range keys {
		w.join(random.IntN(size-1), size+i)
		game.Keys = append(game.Keys, keyAt(size+i, random.IntN(items)))
	}
	spent := random.Uint32()
	for range 1 + random.IntN(5) {
		door := Door{Area: cellArea(1 + random.IntN(len(w)-1)), Item: random.IntN(items), Count: 1}
		door.Spent = spent>>door.Item&1 == 1
		if !door.Spent && random.IntN(4) == 0 {
			door.Count = 2
		}
		game.Doors = append(game.Doors, door)
	}
	return game
}

type fullState struct {
	x             int
	taken, opened uint16
}

// stepTo is the whole of the rules, for the naive search.
func stepTo(game *Game, s fullState, x int) (fullState, bool) {
	if s.x == game.Goals[0].Cells.Min.X || !slices.Contains(game.Movement.(web)[s.x], x) {
		return s, false
	}
	for i, door := range game.Doors {
		if door.Cells.Min.X != x || s.opened>>i&1 == 1 {
			continue
		}
		held := 0
		for j, key := range game.Keys {
			if key.Items[0] == door.Item && s.taken>>j&1 == 1 {
				held++
			}
		}
		for j, other := range game.Doors {
			if other.Spent && other.Item == door.Item && s.opened>>j&1 == 1 {
				held--
			}
		}
		if held < door.Count {
			return s, false
		}
		s.opened |= 1 << i
	}
	for i, key := range game.Keys {
		if key.Areas[0].Min.X == x {
			s.taken |= 1 << i
		}
	}
	s.x = x
	return s, true
}

// solveNaively says of every state that can be reached whether it can be won.
func solveNaively(game *Game) map[fullState]bool {
	before := map[fullState][]fullState{{}: nil}
	var won []fullState
	for queue := []fullState{{}}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if s.x == game.Goals[0].Cells.Min.X {
			won = append(won, s)
		}
		for _, x := range game.Movement.(web)[s.x] {
			if next, ok := stepTo(game, s, x); ok {
				if _, seen := before[next]; !seen {
					queue = append(queue, next)
				}
				before[next] = append(before[next], s)
			}
		}
	}
	wins := map[fullState]bool{}
	for s := range before {
		wins[s] = false
	}
	for ; len(won) > 0; won = won[1:] {
		if !wins[won[0]] {
			wins[won[0]] = true
			won = append(won, before[won[0]]...)
		}
	}
	return wins
}

func endsInLoss(game *Game, route Route, wins map[fullState]bool) bool {
	var before, s fullState
	for _, cell := range route.Legs[0].Cells[1:] {
		next, ok := stepTo(game, s, cell.X)
		if !ok {
			return false
		}
		before, s = s, next
	}
	return wins[before] && !wins[s]
}

func TestSoftlocksAreThoseOfANaiveSearch(t *testing.T) {
	const games = 5000
	sound, onlyByMissingAKey := 0, 0
	for i := range games {
		game := randomGame(rand.New(rand.NewPCG(1, uint64(i))))
		wins, reached, canLose := solveNaively(game), map[int]bool{}, false
		for s, canWin := range wins {
			reached[s.x] = true
			canLose = canLose || !canWin && wins[fullState{}]
		}
		outcome, err := Explore(t.Context(), game)
		if err != nil {
			t.Fatal(err)
		}
		for x := range game.Movement.(web) {
			if outcome.Reached(0).At(image.Pt(x, 0)) != reached[x] {
				t.Fatalf("game %d: cell %d is reached: want %t in %+v", i, x, reached[x], game)
			}
		}
		routes, err := outcome.Softlocks()
		if err != nil || len(routes) > 0 != canLose {
			t.Fatalf("game %d: got %v, %v; want a softlock: %t in %+v", i, routes, err, canLose, game)
		}
		for _, route := range routes {
			if !endsInLoss(game, route, wins) {
				t.Fatalf("game %d: route %v cannot be played, or does not end with the step that loses, in %+v", i, route, game)
			}
		}
		switch greedyLoses := slices.ContainsFunc(outcome.all.explored, func(s *state) bool { return s.verdict == cannotWin }); {
		case canLose && !greedyLoses:
			onlyByMissingAKey++
		case !canLose && wins[fullState{}]:
			sound++
		}
	}
	if sound < games/20 || onlyByMissingAKey < games/50 {
		t.Errorf("%d games are sound, and %d are lost only by leaving a key: too few to tell", sound, onlyByMissingAKey)
	}
}

// hub returns a game in which keys lie round the start, and each of the doors
// round it shuts off a closet. The goal is over a ledge.
func hub(count int, spent bool) *Game {
	w := make(web, 2+3*count)
	w[0] = []int{1}
	game := &Game{Maps: 1, Movement: w, Starts: []Spot{{}}, Goals: []Area{cellArea(1)}}
	for i := range count {
		key, door, closet, item := 2+3*i, 3+3*i, 4+3*i, i
		if spent {
			item = 0
		}
		w.join(0, key)
		w.join(0, door)
		w.join(door, closet)
		game.Keys = append(game.Keys, keyAt(key, item))
		game.Doors = append(game.Doors, Door{Area: cellArea(door), Item: item, Count: 1, Spent: spent})
	}
	return game
}

func TestKeptKeysMakeOneState(t *testing.T) {
	outcome, err := Explore(t.Context(), hub(200, false))
	if err != nil {
		t.Fatal(err)
	}
	routes, err := outcome.Softlocks()
	if len(routes) > 0 || err != nil || len(outcome.all.explored) != 2 {
		t.Errorf("got %v, %v, after %d states; want the hub and the goal", routes, err, len(outcome.all.explored))
	}
}

func TestASearchPastItsBudgetSaysSo(t *testing.T) {
	game := hub(40, true)
	game.Budget = 1_000_000
	outcome, err := Explore(t.Context(), game)
	if err != nil || !outcome.Stopped || !outcome.Reached(0).At(image.Pt(1, 0)) {
		t.Fatalf("got %+v, %v; want a stopped search that has found the goal", outcome, err)
	}
	if _, err := outcome.Softlocks(); !errors.Is(err, ErrBudget) {
		t.Errorf("got %v, want ErrBudget", err)
	}
}

func TestASearchEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Explore(ctx, hub(40, true)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}
