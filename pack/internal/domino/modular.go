package domino

import (
	"math/big"
	"math/bits"
)

// primeBits leaves room for the sum of a few residues in a word.
const primeBits = 62

// A prime is a modulus just below 2^primeBits.
type prime uint64

// primeBelow returns the largest prime below an odd number.
func primeBelow(odd prime) prime {
	odd -= 2
	for !odd.big().ProbablyPrime(0) { // exact below 2^64
		odd -= 2
	}
	return odd
}

func (p prime) big() *big.Int { return new(big.Int).SetUint64(uint64(p)) }

func (p prime) times(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	_, rest := bits.Div64(high, low, uint64(p))
	return rest
}

func (p prime) inverse(a uint64) uint64 {
	n := new(big.Int).SetUint64(a)
	return n.ModInverse(n, p.big()).Uint64()
}

// subtractMultiple takes factor times each of values from row. It uses Shoup's
// multiplication: with factor/p known as a binary fraction, the quotient of each
// product is one multiplication, and at most 1 too small.
func (p prime) subtractMultiple(row, values []uint64, factor uint64) {
	modulus := uint64(p)
	fraction, _ := bits.Div64(factor, 0, modulus)
	row = row[:len(values)]
	for i, value := range values {
		quotient, _ := bits.Mul64(fraction, value)
		product := factor*value - quotient*modulus
		// Each min drops the candidate that has wrapped around below zero.
		difference := row[i] - min(product, product-modulus)
		row[i] = min(difference, difference+modulus)
	}
}

// A residue is a number modulo a prime.
type residue struct {
	value uint64
	prime prime
}

// combine extends a number that is known modulo some other primes, by the Chinese
// remainder theorem, and multiplies the modulus by this prime.
func (r residue) combine(number, modulus *big.Int) {
	p := r.prime.big()
	reduced := func(n *big.Int) uint64 { return new(big.Int).Mod(n, p).Uint64() }
	missing := (r.value + uint64(r.prime) - reduced(number)) % uint64(r.prime)
	steps := new(big.Int).SetUint64(r.prime.times(missing, r.prime.inverse(reduced(modulus))))
	number.Add(number, steps.Mul(steps, modulus))
	modulus.Mul(modulus, p)
}
