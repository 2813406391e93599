// Package random is the source of chance for dealing boards.
//
// Seeded boards must never change, so it spells out every step from a seed to
// a number, and depends on nothing that may vary with the platform or with Go.
package random

import "math/bits"

// goldenGamma is SplitMix64's step: 2^64 divided by the golden ratio.
const goldenGamma = 0x9e3779b97f4a7c15

// A Source is Steele, Lea and Flood's SplitMix64 generator.
type Source struct {
	state uint64
}

// New returns the source for one item of a seed's series. Any item can be made
// without those before it.
func New(seed uint64, index int) *Source {
	series := Source{state: seed}
	item := Source{state: series.Uint64() + uint64(index)}
	return &Source{state: item.Uint64()}
}

// Uint64 returns 64 random bits.
func (s *Source) Uint64() uint64 {
	s.state += goldenGamma
	z := s.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns one of 0 to n-1, each equally likely; n must be positive.
//
// It is Lemire's method: the high word of a random 64-bit fraction times n,
// drawn again in the few cases that would favour some results.
func (s *Source) Below(n int) int {
	bound := uint64(n)
	for {
		high, low := bits.Mul64(s.Uint64(), bound)
		if low >= bound || low >= -bound%bound {
			return int(high)
		}
	}
}
