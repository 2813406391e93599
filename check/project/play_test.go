package project_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/internal/corpus"
)

func TestVerdictsEqualASearchOfEveryState(t *testing.T) { playToys(t, 1, 600) }

func TestVerdictsOnManyMoreWorlds(t *testing.T) {
	corpus.Slow(t)
	playToys(t, 2, 30_000)
}

func playToys(t *testing.T, seed uint64, count int) {
	seen := map[string]int{}
	for i := range count {
		g := newToy(rand.New(rand.NewPCG(seed, uint64(i))))
		r := checkFiles(t, g.files())
		if problem := g.judge(r, seen); problem != "" {
			t.Fatalf("world %d: %s\n%s\n%v", i, problem, strings.Join(r.lines(), "\n"), g.files())
		}
	}
	t.Log(seen)
	for _, kind := range []string{"sound", "softlock", "unreachable", "gate-bypass"} {
		if seen[kind] < count/20 {
			t.Errorf("only %d of the worlds are %s", seen[kind], kind)
		}
	}
}

// judge says how a report differs from the truth, or returns "".
func (g *toy) judge(r report, seen map[string]int) string {
	if len(r.errors) > 0 {
		return "it was not checked"
	}
	states, touched := g.explore(g.starts(false), false)
	wins := g.winners(states)
	_, round := g.explore(g.starts(true), true)
	lost := map[place]bool{}
	for _, target := range []place{g.goal, g.chest} {
		// With no start for the game, a map that nothing leads into is judged only for the goal.
		isEntered := slices.ContainsFunc(g.starts(false), func(s toyState) bool { return s.m == target.m })
		if !touched[target] && (isEntered || !g.anyStart || target == g.goal) {
			lost[target] = true
		}
	}
	if got := len(r.of("unreachable")); got != len(lost) {
		return fmt.Sprintf("%d targets are unreachable, want %v", got, lost)
	}
	for rule, want := range map[string]bool{"softlock": len(wins) > 0 && len(wins) < len(states), "gate-bypass": round[g.chest]} {
		if got := len(r.of(rule)) > 0; got != want {
			return fmt.Sprintf("%s is %t, want %t", rule, got, want)
		} else if got {
			seen[rule]++
		}
	}
	seen["unreachable"] += min(1, len(lost))
	if len(wins) == len(states) {
		seen["sound"]++
	}

	for _, f := range r.of("gate-bypass") {
		if trail, problem := g.replay(f, true); problem != "" || trail[len(trail)-1].place != g.chest {
			return "the way round the gate does not lead to the chest: " + problem
		}
	}
	for _, f := range r.of("softlock") {
		trail, problem := g.replay(f, false)
		if problem != "" {
			return "the route of a softlock cannot be played: " + problem
		}
		if !g.endsInLoss(f, trail, wins) {
			return fmt.Sprintf("the route %v does not end with the step that loses", trail)
		}
	}
	return ""
}

// replay plays a finding's route, and returns its states.
func (g *toy) replay(f check.Finding, gated bool) (trail []toyState, problem string) {
	legs := f.Legs
	if legs == nil {
		legs = []check.Leg{{Cells: f.Route}}
	}
	var s toyState
	mustWarp := false
	for i, leg := range legs {
		m := int(f.Level.Map.Path[1] - '0')
		if leg.Map != nil {
			m = int(leg.Map.Name[1] - '0')
		}
		for j, cell := range leg.Cells {
			to := place{m, cell}
			switch choice, hasChoice := g.choices[s.place]; {
			case i == 0 && j == 0:
				s = g.put(s, to)
				if !slices.Contains(g.starts(gated), s) {
					return nil, fmt.Sprint("it begins at ", to)
				}
			case j == 0 && (mustWarp && g.warps[s.place] == to || !mustWarp && hasChoice && choice == to):
				s, mustWarp = g.put(s, to), false
			case j == 0 || mustWarp:
				return nil, fmt.Sprint("it has a wrong jump or none from ", s.place)
			default:
				leadsThere := func(step image.Point) bool {
					after, ok := g.step(s, step, gated)
					return ok && after.place == to
				}
				k := slices.IndexFunc(g.steps(), leadsThere)
				if k < 0 {
					return nil, fmt.Sprint("it has no step from ", s.place, " to ", to)
				}
				s, _ = g.step(s, g.steps()[k], gated)
				_, mustWarp = g.warps[to]
			}
			s = g.pressAsTold(s, f.Story, i, j)
			trail = append(trail, s)
		}
	}
	return trail, ""
}

// pressAsTold presses the buttons that a story names at one cell of its route.
func (g *toy) pressAsTold(s toyState, story []check.Step, leg, index int) toyState {
	for _, step := range story {
		for i, key := range g.keys {
			isTold := step.Leg == leg && step.Index == index && strings.HasPrefix(step.Text, fmt.Sprintf(`press "key%d" at %d,%d`, i, key.X, key.Y))
			if pressed := (toyState{s.place, s.taken | 1<<i, s.opened}); isTold && slices.Contains(g.presses(s), pressed) {
				s = pressed
			}
		}
	}
	return s
}

// endsInLoss reports whether the game can be won before a route's last move, and not after.
func (g *toy) endsInLoss(f check.Finding, trail []toyState, wins map[toyState]bool) bool {
	end, deed := trail[len(trail)-1], f.Story[len(f.Story)-1].Text
	if choice, ok := g.choices[end.place]; ok && strings.HasPrefix(deed, "take the warp") {
		return wins[end] && !wins[g.put(end, choice)]
	}
	if len(trail) == 1 {
		return !wins[end]
	}
	before := trail[len(trail)-2]
	if to, ok := g.warps[end.place]; ok {
		end = g.put(end, to)
	}
	return wins[before] && !wins[end]
}
