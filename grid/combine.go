package grid

// Union returns a new set of the cells that are in b or in other.
func (b *Bits) Union(other *Bits) *Bits {
	result := b.Clone()
	result.Add(other)
	return result
}

// Intersect returns a new set of the cells that are in both b and other.
func (b *Bits) Intersect(other *Bits) *Bits {
	result := b.Clone()
	result.Keep(other)
	return result
}

// Minus returns a new set of the cells of b that are not in other.
func (b *Bits) Minus(other *Bits) *Bits {
	result := b.Clone()
	result.Remove(other)
	return result
}

// Not returns a new set of the cells within the bounds that are not in b.
func (b *Bits) Not() *Bits {
	result := b.Clone()
	result.Invert()
	return result
}

// Add adds the cells of other to b.
func (b *Bits) Add(other *Bits) {
	mustMatch(b, other)
	for i, word := range other.words {
		b.words[i] |= word
	}
}

// Keep removes from b the cells that are not in other.
func (b *Bits) Keep(other *Bits) {
	mustMatch(b, other)
	for i, word := range other.words {
		b.words[i] &= word
	}
}

// Remove removes the cells of other from b.
func (b *Bits) Remove(other *Bits) {
	mustMatch(b, other)
	for i, word := range other.words {
		b.words[i] &^= word
	}
}

// Invert replaces b by its complement within the bounds.
func (b *Bits) Invert() {
	for i := range b.words {
		b.words[i] = ^b.words[i]
	}
	if used := b.width % wordBits; used != 0 {
		for last := b.stride - 1; last < len(b.words); last += b.stride {
			b.words[last] &= 1<<used - 1
		}
	}
}

func mustMatch(a, b *Bits) {
	if a.Size() != b.Size() {
		panic("grid: sets of sizes " + a.Size().String() + " and " + b.Size().String() + " cannot be combined")
	}
}
