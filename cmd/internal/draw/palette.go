package draw

import (
	"cmp"
	"image/color"
	"math"
)

// The neutral colours.
var (
	Paper = rgb(0xffffff)
	Ink   = rgb(0x1f2430)
	Wall  = rgb(0x3b4252)
	Gray  = rgb(0x8a93a3)
	Cover = rgb(0xc4cbd6)
	Floor = rgb(0xeceae4)
)

// The accents are Okabe and Ito's, which stay apart under colour blindness.
var (
	Blue      = rgb(0x0072b2)
	Sky       = rgb(0x56b4e9)
	Orange    = rgb(0xe69f00)
	Vermilion = rgb(0xd55e00)
	Green     = rgb(0x009e73)
	Purple    = rgb(0xcc79a7)
	Yellow    = rgb(0xf0e442)
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Mix returns the colour a share of the way, from 0 to 1, from a to b.
func Mix(a, b color.RGBA, share float64) color.RGBA {
	weight := int(math.Round(256 * max(0, min(1, share))))
	mix := func(x, y uint8) uint8 { return uint8((int(x)*(256-weight) + int(y)*weight) / 256) }
	return color.RGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: 0xff}
}

// Heat returns the colour of a value from 0 to 1. It darkens all the way, so
// that it reads in grey too.
func Heat(value float64) color.RGBA {
	stops := [...]color.RGBA{rgb(0xfff7d6), rgb(0xfdc45c), rgb(0xef7a2f), rgb(0xb8324a), rgb(0x54154f)}
	scaled := float64(max(0, min(1, value)) * float64(len(stops)-1))
	i := min(int(scaled), len(stops)-2)
	return Mix(stops[i], stops[i+1], scaled-float64(i))
}

// Distinct returns the colour of the i-th of several pieces or regions. The
// colours repeat after 21.
func Distinct(i int) color.RGBA {
	accents := [...]color.RGBA{Sky, Orange, Green, Purple, Yellow, Blue, Vermilion}
	accent := accents[i%len(accents)]
	switch i / len(accents) % 3 {
	case 1:
		return Mix(accent, Paper, 0.55)
	case 2:
		return Mix(accent, Ink, 0.4)
	}
	return accent
}

// InkOn returns a colour in which text shows on a fill.
func InkOn(fill color.RGBA) color.RGBA {
	luma := (299*int(fill.R) + 587*int(fill.G) + 114*int(fill.B)) / 1000
	if fill.A != 0 && luma < 125 {
		return Paper
	}
	return Ink
}

// ink returns the colour of the cell's text.
func (c Cell) ink() color.RGBA { return cmp.Or(c.Ink, InkOn(c.Fill)) }
