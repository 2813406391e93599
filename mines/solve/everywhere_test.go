package solve_test

import (
	"fmt"
	"hash/fnv"
	"image"
	"testing"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve"
)

// The manual promises the same games on every platform, and scripts/test-arm64 runs
// this on a second one. A change to the solver's choices changes the digest, and
// outdates the win rates in docs/performance.md.
func TestSameMovesOnEveryPlatform(t *testing.T) {
	const want uint64 = 0x4ba945d1aa2cc164
	digest := fnv.New64a()
	for _, spec := range []mines.Spec{mines.Expert(), {Size: image.Pt(16, 16), Mines: 40}, {Size: image.Pt(8, 8), Mines: 16}} {
		for index := range 16 {
			rule := []solve.Rule{solve.Classic, solve.Modern}[index%2]
			game := must(mines.NewGame(spec, func(spec mines.Spec, start image.Point) (*mines.Board, error) {
				return mines.Deal(spec, mines.DealOptions{Seed: 1, Index: index, Start: &start, Opening: rule == solve.Modern})
			}))
			for game.State() == mines.Playing {
				a := must(solve.Analyze(t.Context(), game.View(), solve.Options{Rule: rule}))
				fmt.Fprintln(digest, *a.Best, a.Safe)
				for _, p := range append(a.Safe, *a.Best) {
					must(game.Open(p))
				}
			}
		}
	}
	if got := digest.Sum64(); got != want {
		t.Errorf("the moves have the digest %#x, want %#x", got, want)
	}
}
