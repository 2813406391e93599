package play

import "testing"

// BenchmarkSpentKeys proves a game sound that has 12 spent keys, 16 doors and a
// one-way step out of a closet, so that every order of doors must be tried with
// every key that might have been left behind.
func BenchmarkSpentKeys(b *testing.B) {
	game := hub(16, true)
	game.Keys = game.Keys[:12]
	w := game.Movement.(web)
	w[4] = append(w[4], 0)
	for b.Loop() {
		outcome, err := Explore(b.Context(), game)
		if err != nil {
			b.Fatal(err)
		}
		if routes, err := outcome.Softlocks(); len(routes) > 0 || err != nil {
			b.Fatal(routes, err)
		}
	}
}
