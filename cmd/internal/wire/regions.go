package wire

import (
	"bufio"
	"encoding/json"
	"strconv"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/shape"
)

// RegionCount is the number of regions alone.
type RegionCount struct {
	Count int `json:"count"`
}

// ShapeClass is the regions that have one shape.
type ShapeClass struct {
	Count   int      `json:"count"`
	Area    int      `json:"area"`
	Width   int      `json:"width"`
	Height  int      `json:"height"`
	Rows    []string `json:"rows,omitempty"` // only of a small shape
	Regions []int    `json:"regions"`        // indexes
}

// maxDrawnSide keeps the output linear: a diagonal's box is its area squared.
const maxDrawnSide = 64

func newShapeClass(class shape.Class) ShapeClass {
	size := class.Shape.Size()
	result := ShapeClass{Count: len(class.Members), Area: class.Shape.Area(), Width: size.X, Height: size.Y, Regions: class.Members}
	if max(size.X, size.Y) <= maxDrawnSide {
		result.Rows = class.Shape.Rows()
	}
	return result
}

// WriteRegions writes one line, with "shapes" unless classes is nil:
//
//	{"count":1,"regions":[{"area":2,"x":0,"y":0,"width":2,"height":1,
//	  "first":{"x":0,"y":0},"centroid":{"x":0.5,"y":0}}],"shapes":[…]}
//
// It does without reflection and a copy in memory, since a grid can have
// millions of regions.
func WriteRegions(w *bufio.Writer, regions []grid.Region, classes []shape.Class) error {
	w.Write(appendInt(nil, `{"count":`, len(regions)))
	w.WriteString(`,"regions":[`)
	for i, region := range regions {
		if i > 0 {
			w.WriteByte(',')
		}
		if _, err := w.Write(appendRegion(w.AvailableBuffer(), region)); err != nil {
			return err
		}
	}
	w.WriteByte(']')
	if classes != nil {
		shapes := make([]ShapeClass, len(classes))
		for i, class := range classes {
			shapes[i] = newShapeClass(class)
		}
		text, err := json.Marshal(shapes)
		if err != nil {
			return err
		}
		w.WriteString(`,"shapes":`)
		w.Write(text)
	}
	_, err := w.WriteString("}\n")
	return err
}

func appendRegion(text []byte, region grid.Region) []byte {
	box, first := region.Bounds(), region.First()
	x, y := region.Centroid()
	text = appendInt(text, `{"area":`, region.Area())
	text = appendInt(appendInt(text, `,"x":`, box.Min.X), `,"y":`, box.Min.Y)
	text = appendInt(appendInt(text, `,"width":`, box.Dx()), `,"height":`, box.Dy())
	text = appendInt(appendInt(text, `,"first":{"x":`, first.X), `,"y":`, first.Y)
	text = strconv.AppendFloat(append(text, `},"centroid":{"x":`...), x, 'f', -1, 64)
	text = strconv.AppendFloat(append(text, `,"y":`...), y, 'f', -1, 64)
	return append(text, "}}"...)
}

func appendInt(text []byte, before string, n int) []byte {
	return strconv.AppendInt(append(text, before...), int64(n), 10)
}
