// Package lists holds the operations on slices that package slices lacks.
package lists

import (
	"cmp"
	"maps"
	"slices"
)

// Filter returns a new list of the items to keep, or nil if there are none.
func Filter[T any](items []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Map returns what convert makes of each item. It is nil only if items is.
func Map[From, To any](items []From, convert func(From) To) []To {
	if items == nil {
		return nil
	}
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// ByKey returns a map's values in the order of their keys.
func ByKey[K cmp.Ordered, V any](m map[K]V) []V {
	return Map(slices.Sorted(maps.Keys(m)), func(key K) V { return m[key] })
}
