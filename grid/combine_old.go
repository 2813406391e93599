package grid

// And is [Bits.Keep], and returns b.
func (b *Bits) And(other *Bits) *Bits {
	b.Keep(other)
	return b
}

// Or is [Bits.Add], and returns b.
func (b *Bits) Or(other *Bits) *Bits {
	b.Add(other)
	return b
}

// AndNot is [Bits.Remove], and returns b.
func (b *Bits) AndNot(other *Bits) *Bits {
	b.Remove(other)
	return b
}
