package infer

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
)

// A tally counts how often each key is met.
type tally[K cmp.Ordered] map[K]int

// tallyOf counts the items by a key.
func tallyOf[T any](items []T, key func(T) string) tally[string] {
	t := tally[string]{}
	for _, item := range items {
		t[key(item)]++
	}
	return t
}

// tallyProperties counts the things' properties that pass a test, by name.
func tallyProperties(things []*thing, is func(level.Property) bool) tally[string] {
	names := tally[string]{}
	for _, t := range things {
		for _, p := range t.properties {
			if is(p) {
				names[p.Name]++
			}
		}
	}
	return names
}

// ranked returns the keys from the commonest, and equals in their own order.
func (t tally[K]) ranked() []K {
	return slices.SortedFunc(maps.Keys(t), func(a, b K) int { return cmp.Or(cmp.Compare(t[b], t[a]), cmp.Compare(a, b)) })
}

// A grouping is a tally that keeps what it counts.
type grouping[T any] map[string][]T

func (g grouping[T]) add(key string, item T) { g[key] = append(g[key], item) }

func (g grouping[T]) ranked() []string {
	return slices.SortedFunc(maps.Keys(g), func(a, b string) int { return cmp.Or(len(g[b])-len(g[a]), cmp.Compare(a, b)) })
}

type set[T comparable] map[T]bool

func (s set[T]) has(item T) bool { return s[item] }

func (s set[T]) add(items ...T) {
	for _, item := range items {
		s[item] = true
	}
}

// atMost returns the first n items, or all if there are fewer.
func atMost[T any](n int, items []T) []T { return items[:min(len(items), n)] }

func count[T any](items []T, is func(T) bool) int { return len(lists.Filter(items, is)) }

// fraction returns the part of the items, from 0 to 1, that pass a test.
func fraction[T any](items []T, is func(T) bool) float64 {
	return float64(count(items, is)) / float64(max(len(items), 1))
}
