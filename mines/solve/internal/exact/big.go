package exact

import (
	"math/big"
	"math/bits"
)

// multiply returns the product of two polynomials. It writes each as one long
// integer, with enough zeros between the coefficients that no carry crosses
// (Kronecker substitution), and leaves the work to one multiplication:
//
//	(2x + 3)(4x + 5)  ->  02 03 × 04 05 = 08 22 15  ->  8x² + 22x + 15
func multiply(a, b []*big.Int) []*big.Int {
	words := (longest(a)+longest(b)+bits.Len(uint(len(a))))/bits.UintSize + 1
	product := new(big.Int).Mul(pack(a, words), pack(b, words))
	return unpack(product.Bits(), words, len(a)+len(b)-1)
}

func longest(poly []*big.Int) int {
	most := 0
	for _, coefficient := range poly {
		most = max(most, coefficient.BitLen())
	}
	return most
}

func pack(poly []*big.Int, words int) *big.Int {
	packed := make([]big.Word, len(poly)*words)
	for i, coefficient := range poly {
		copy(packed[i*words:], coefficient.Bits())
	}
	return new(big.Int).SetBits(packed)
}

// unpack returns n coefficients that share packed's storage.
func unpack(packed []big.Word, words, n int) []*big.Int {
	poly := make([]*big.Int, n)
	values := make([]big.Int, n)
	for i := range poly {
		start, end := min(i*words, len(packed)), min((i+1)*words, len(packed))
		poly[i] = values[i].SetBits(packed[start:end:end])
	}
	return poly
}

// binomial returns n choose k as a product of prime powers. On a large board
// that takes milliseconds, where [big.Int.Binomial] takes many seconds.
func binomial(n, k int) *big.Int {
	composite := make([]bool, n+1)
	factors := []uint64{1}
	for prime := 2; prime <= n; prime++ {
		if composite[prime] {
			continue
		}
		for multiple := 2 * prime; multiple <= n; multiple += prime {
			composite[multiple] = true
		}
		// Legendre: m! holds the prime m/p + m/p² + … times.
		for a, b, c := n/prime, k/prime, (n-k)/prime; a > 0; a, b, c = a/prime, b/prime, c/prime {
			if a == b+c {
				continue
			}
			high, low := bits.Mul64(factors[len(factors)-1], uint64(prime))
			if high == 0 {
				factors[len(factors)-1] = low
			} else {
				factors = append(factors, uint64(prime))
			}
		}
	}
	return product(factors)
}

func product(factors []uint64) *big.Int {
	if len(factors) == 1 {
		return new(big.Int).SetUint64(factors[0])
	}
	left := product(factors[:len(factors)/2])
	return left.Mul(left, product(factors[len(factors)/2:]))
}

// countLayouts returns the number of layouts, given the frontier's ways by mines
// used: the sum over i of ways[i] × (interior choose left-i).
func countLayouts(ways []*big.Int, interior, left int) *big.Int {
	first, last := max(0, left-interior), min(len(ways)-1, left)
	// The binomials are far longer than their ratios. So the sum is taken by
	// Horner's rule as a fraction of the first, which is multiplied in once.
	sum := new(big.Int).Set(ways[last])
	scale := big.NewInt(1)
	var term, small big.Int
	for i := last - 1; i >= first; i-- {
		sum.Mul(sum, small.SetInt64(int64(left-i)))
		scale.Mul(scale, small.SetInt64(int64(interior-left+i+1)))
		sum.Add(sum, term.Mul(ways[i], scale))
	}
	sum.Mul(sum, binomial(interior, left-first))
	return sum.Quo(sum, scale)
}
