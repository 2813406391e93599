package odds

import (
	"math"
	"slices"

	"github.com/gridkit/gridkit/mines/solve/internal/trellis"
)

// A mix ties parts and the interior together through the mine total. If a part has
// 1 way with one mine and 4 with two, and 3 mines lie in it and in 4 interior
// cells, the weights are 4 choose 2 and 4 choose 1: 1×6 + 4×4 = 22 layouts.
type mix struct {
	parts    []*Part
	interior int // cells that no number sees
	left     int // mines for the parts and the interior, less the parts' least
	// products[i] is the ways of the first i parts together, by mines used.
	products       [][]float64
	weights, spare []float64
}

// reset leaves no parts, and all the given mines to place.
func (m *mix) reset(interior, mines int) {
	m.parts = m.parts[:0]
	m.interior, m.left = interior, mines
	m.products = slices.Grow(m.products[:0], 1)[:1]
	m.products[0] = append(m.products[0][:0], 1)
}

func (m *mix) product() []float64 { return m.products[len(m.parts)] }

func (m *mix) push(p *Part) {
	earlier, ways := m.product(), p.ways()
	m.parts = append(m.parts, p)
	m.left -= int(p.end.Least)
	n := len(m.parts)
	m.products = slices.Grow(m.products[:n], 1)[:n+1]
	product := trellis.Zeroed(m.products[n], len(earlier)+len(ways)-1)
	for i, x := range ways {
		for j, y := range earlier {
			product[i+j] += float64(x * y)
		}
	}
	m.products[n] = product
}

func (m *mix) pop() {
	m.left += int(m.parts[len(m.parts)-1].end.Least)
	m.parts = m.parts[:len(m.parts)-1]
}

// weigh sets weights to the interior's ways for each total of the parts. It
// returns the layouts, and the interior's chance of a mine.
func (m *mix) weigh(b *binomials) (layouts, inside float64) {
	var mines, safe float64
	m.weights = m.weights[:0]
	for i, ways := range m.product() {
		weight := b.scaled(m.interior, m.left-i)
		m.weights = append(m.weights, weight)
		count := float64(ways * weight)
		layouts += count
		mines += float64(count * float64(m.left-i))
		safe += float64(count * float64(m.interior-m.left+i))
	}
	if m.interior == 0 || layouts == 0 {
		return layouts, 0.5
	}
	return layouts, share(mines, safe)
}

// spread works out the chances in the last n parts. It uses up weights.
func (m *mix) spread(n int, chances []float64) {
	for i := len(m.parts) - 1; i >= len(m.parts)-n; i-- {
		p, earlier := m.parts[i], m.products[i]
		own := p.resetWeights()
		m.spare = trellis.Zeroed(m.spare, len(earlier))
		for k, ways := range p.ways() {
			for j, weight := range m.weights[k:][:len(earlier)] {
				own[k] += float64(earlier[j] * weight)
				m.spare[j] += float64(ways * weight)
			}
		}
		p.backward(chances)
		m.weights, m.spare = m.spare, m.weights
	}
}

// binomials gives n choose k divided by 2^scale, which keeps the ones that a
// position needs in the range of a float.
type binomials struct {
	factorials []factorial
	scale      int
}

// A factorial is fraction × 2^exp.
type factorial struct {
	fraction float64
	exp      int
}

func factorialsTo(n int) []factorial {
	all := make([]factorial, n+1)
	all[0] = factorial{1, 0}
	for i := 1; i <= n; i++ {
		fraction, exp := math.Frexp(all[i-1].fraction * float64(i))
		all[i] = factorial{fraction, all[i-1].exp + exp}
	}
	return all
}

// bits returns about the logarithm of n choose k, to base 2.
func (b *binomials) bits(n, k int) int {
	return b.factorials[n].exp - b.factorials[k].exp - b.factorials[n-k].exp
}

func (b *binomials) scaled(n, k int) float64 {
	if k < 0 || k > n {
		return 0
	}
	const bias, fractionBits = 1023, 52
	power := math.Float64frombits(uint64(b.bits(n, k)-b.scale+bias) << fractionBits) // a faster math.Ldexp
	return b.factorials[n].fraction / (b.factorials[k].fraction * b.factorials[n-k].fraction) * power
}
