package kernel

import "encoding/binary"

// Block is how many cells the vector code takes at a time.
const Block = 64

// A ByteSet is a set of byte values, laid out for [Match] and [Span].
type ByteSet struct {
	bitmap  [32]byte  // for AVX-512: b is bit b%8 of byte b/8
	nibbles [32]byte  // for AVX2: b is bit b/16%8 of byte b/128*16 + b%16
	member  [256]byte // 1 for a member
	count   int
	few     [3]byte // the first members
}

// NewByteSet returns the set of the bytes in chars.
func NewByteSet(chars string) *ByteSet {
	set := new(ByteSet)
	for i := range len(chars) {
		set.add(chars[i])
	}
	return set
}

func (s *ByteSet) add(b byte) {
	if s.Has(b) {
		return
	}
	s.bitmap[b/8] |= 1 << (b % 8)
	s.nibbles[b/128*16+b%16] |= 1 << (b / 16 % 8)
	s.member[b] = 1
	if s.count < len(s.few) {
		s.few[s.count] = b
	}
	s.count++
}

// Has reports whether b is in the set.
func (s *ByteSet) Has(b byte) bool { return s.member[b] != 0 }

// Match sets bit x of dst to whether text[x] is in the set. It writes one word
// for each 64 bytes or part of them, and leaves the bits past the text zero.
func Match(dst []uint64, text []byte, set *ByteSet) {
	whole := len(text) / Block
	matchBlocks(dst[:whole], text[:whole*Block], set)
	if rest := len(text) % Block; rest != 0 {
		var block [Block]byte
		copy(block[:], text[whole*Block:])
		matchBlocks(dst[whole:whole+1], block[:], set)
		dst[whole] &= 1<<rest - 1
	}
}

// matchGo is Match for whole blocks.
func matchGo(dst []uint64, text []byte, set *ByteSet) {
	if set.count > len(set.few) {
		matchByTable(dst, text, set)
		return
	}
	clear(dst)
	for _, b := range set.few[:set.count] {
		matchByte(dst, text, b)
	}
}

// matchByte adds to dst the places where text holds b.
func matchByte(dst []uint64, text []byte, b byte) {
	pattern := everyByte * uint64(b)
	for i := range dst {
		block := (*[Block]byte)(text[i*Block:])
		eight := func(at int) uint64 {
			return gather(zeroBytes(binary.LittleEndian.Uint64(block[at:])^pattern)) << at
		}
		dst[i] |= eight(0) | eight(8) | eight(16) | eight(24) | eight(32) | eight(40) | eight(48) | eight(56)
	}
}

func matchByTable(dst []uint64, text []byte, set *ByteSet) {
	member := &set.member
	for i := range dst {
		block := (*[Block]byte)(text[i*Block:])
		var word uint64
		for at := 56; at >= 0; at -= 8 {
			b := (*[8]byte)(block[at:])
			word = word<<8 | uint64(member[b[0]]|member[b[1]]<<1|member[b[2]]<<2|member[b[3]]<<3|
				member[b[4]]<<4|member[b[5]]<<5|member[b[6]]<<6|member[b[7]]<<7)
		}
		dst[i] = word
	}
}

// Span returns how many bytes at the start of text are in the set.
func Span(text []byte, set *ByteSet) int {
	n := spanBlocks(text[:len(text)&^(Block-1)], set)
	for n < len(text) && set.Has(text[n]) {
		n++
	}
	return n
}

// spanGo is Span for whole blocks.
func spanGo(text []byte, set *ByteSet) int {
	member, n := &set.member, 0
	for ; n+8 <= len(text); n += 8 {
		b := (*[8]byte)(text[n:])
		if member[b[0]]&member[b[1]]&member[b[2]]&member[b[3]]&member[b[4]]&member[b[5]]&member[b[6]]&member[b[7]] == 0 {
			break
		}
	}
	for n < len(text) && set.Has(text[n]) {
		n++
	}
	return n
}
