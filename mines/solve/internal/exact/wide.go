package exact

import (
	"math"
	"math/bits"
)

// A wide is a count of any size, kept to 63 bits: digits × 2^exp. Unlike a
// float it never overflows or underflows, so a sum of products of wides is
// zero only if the true count is zero.
type wide struct {
	digits uint64 // 0, or with the top bit set
	exp    int32
}

func wideOf(n int) wide {
	shift := bits.LeadingZeros64(uint64(n))
	return wide{uint64(n) << shift, int32(-shift)}
}

func (a wide) isZero() bool { return a.digits == 0 }

// bitLen returns the length in bits of the count.
func (a wide) bitLen() int {
	if a.isZero() {
		return 0
	}
	return int(a.exp) + 64
}

func (a wide) plus(b wide) wide {
	if a.isZero() || !b.isZero() && a.exp < b.exp {
		a, b = b, a
	}
	sum, carry := bits.Add64(a.digits, b.digits>>uint32(a.exp-b.exp), 0)
	return wide{sum>>carry | carry<<63, a.exp + int32(carry)}
}

func (a wide) times(b wide) wide {
	high, low := bits.Mul64(a.digits, b.digits)
	shift := ^high >> 63
	return wide{high<<shift | low>>63&shift, a.exp + b.exp + 64 - int32(shift)}
}

// over returns a/b. b must not be zero.
func (a wide) over(b wide) wide {
	quotient, _ := bits.Div64(a.digits>>1, a.digits<<63, b.digits)
	shift := ^quotient >> 63
	return wide{quotient << shift, a.exp - b.exp - 63 - int32(shift)}
}

func (a wide) float() float64 { return math.Ldexp(float64(a.digits), int(a.exp)) }

// convolve returns the product of two polynomials.
func convolve(a, b []wide, stop func() bool) []wide {
	product := make([]wide, len(a)+len(b)-1)
	for i, x := range a {
		if stop() {
			break
		}
		for j, y := range b {
			product[i+j] = product[i+j].plus(x.times(y))
		}
	}
	return product
}

// correlate returns the weight of each mine count of one set of cells, given the
// weights of its totals with another set, and that set's ways.
func correlate(weights, other []wide, stop func() bool) []wide {
	folded := make([]wide, len(weights)-len(other)+1)
	for i := 0; i < len(folded) && !stop(); i++ {
		for j, ways := range other {
			folded[i] = folded[i].plus(ways.times(weights[i+j]))
		}
	}
	return folded
}
