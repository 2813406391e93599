package region

import (
	"image"
	"math"

	"github.com/gridkit/gridkit/shape"
)

// A Catalog numbers the classes of regions that have the same shape, from 0, as
// it meets them. It refers to their sets, which must not change.
//
// A fingerprint suggests the class, and laying the region on the class's first
// member confirms it. So a class takes the same memory however large its shape.
type Catalog struct {
	transforms    []shape.Transform
	samples       []Site // the first member of each class
	byFingerprint map[uint64]int32
	byBitmap      map[uint64]int32 // for the regions within 8×8, which are the most
}

// NewCatalog returns an empty catalogue of shapes that differ under e.
func NewCatalog(e shape.Equivalence) *Catalog {
	return &Catalog{transforms: e.Transforms(), byFingerprint: map[uint64]int32{}, byBitmap: map[uint64]int32{}}
}

// Class returns the number of the region's class, which it adds to c if it is
// new. It changes nothing in c if it has met that region before.
func (c *Catalog) Class(reg *Region) int {
	bitmap, small := reg.bitmap()
	if !small {
		return int(c.find(reg, c.fingerprint(reg)))
	}
	class, known := c.byBitmap[bitmap]
	if !known {
		class = c.find(reg, c.fingerprint(reg))
		c.byBitmap[bitmap] = class
	}
	return int(class)
}

// find returns the region's class, which may be new. A class whose fingerprint is
// taken has the next free one.
func (c *Catalog) find(reg *Region, fingerprint uint64) int32 {
	for ; ; fingerprint++ {
		class, taken := c.byFingerprint[fingerprint]
		if !taken {
			class = int32(len(c.samples))
			c.byFingerprint[fingerprint] = class
			c.samples = append(c.samples, reg.Site)
			return class
		}
		if _, same := c.Transform(reg, c.samples[class]); same {
			return class
		}
	}
}

// Transform returns the first transform that takes a region to the shape of the
// one at a site, if they are of one class.
func (c *Catalog) Transform(from *Region, to Site) (shape.Transform, bool) {
	for _, t := range c.transforms {
		if from.covers(to, t) {
			return t, true
		}
	}
	return shape.Transform{}, false
}

// fingerprint is the same for all the regions of a class. Cell x,y weighs
// (u(x+1)-u(x)) * (v(y+1)-v(y)) for two scrambling functions, so the weight of a
// block takes only its edges, and that of a region does not depend on how it was
// cut: in one row, cells 0 and 1 weigh u(1)-u(0) + u(2)-u(1), which is u(2)-u(0).
// The fingerprint is the least weight among the ways to lay the region flat.
func (c *Catalog) fingerprint(reg *Region) uint64 {
	least := uint64(math.MaxUint64)
	for _, t := range c.transforms {
		if size := reg.sizeAfter(t); size.Y > size.X {
			continue
		}
		var weight uint64
		for _, b := range reg.blocks {
			r := reg.moved(b, t)
			weight += (scramble(r.Max.X) - scramble(r.Min.X)) * (scramble(^r.Max.Y) - scramble(^r.Min.Y))
		}
		least = min(least, weight)
	}
	return least
}

func scramble(n int) uint64 {
	const golden = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio
	h := uint64(n) * golden
	h = (h ^ h>>32) * golden
	return h ^ h>>32
}

// bitmap draws a region that is within 8×8, a row to a byte.
func (reg *Region) bitmap() (bitmap uint64, small bool) {
	const side = 8
	if reg.Bounds.Dx() > side || reg.Bounds.Dy() > side {
		return 0, false
	}
	for _, b := range reg.blocks {
		r := b.rectangle().Sub(reg.Bounds.Min)
		for y := r.Min.Y; y < r.Max.Y; y++ {
			bitmap |= (1<<r.Max.X - 1<<r.Min.X) << (side * y)
		}
	}
	return bitmap, true
}

// covers reports whether t takes the region to the shape of the one at s. It is
// connected, so if it lands wholly in the other's set, and on its first cell,
// then it lies within the other; and their areas are equal.
func (reg *Region) covers(s Site, t shape.Transform) bool {
	if reg.Area != s.Area || reg.sizeAfter(t) != s.Bounds.Size() {
		return false
	}
	onFirst := false
	for _, b := range reg.blocks {
		r := reg.moved(b, t).Add(s.Bounds.Min)
		onFirst = onFirst || s.first.In(r)
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !s.set.At(image.Pt(x, y)) {
					return false
				}
			}
		}
	}
	return onFirst
}

func (reg *Region) sizeAfter(t shape.Transform) image.Point {
	if t.Turns%2 == 1 {
		return image.Pt(reg.Bounds.Dy(), reg.Bounds.Dx())
	}
	return reg.Bounds.Size()
}

// moved returns where b is once the region is transformed and put at 0,0.
func (reg *Region) moved(b block, t shape.Transform) image.Rectangle {
	// The corners of a box's cells are the cells of a box that is one larger.
	r, corners := b.rectangle().Sub(reg.Bounds.Min), reg.Bounds.Size().Add(image.Pt(1, 1))
	return image.Rectangle{Min: t.Apply(r.Min, corners), Max: t.Apply(r.Max, corners)}.Canon()
}
