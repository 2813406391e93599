package draw

import (
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"path/filepath"
	"strings"

	"github.com/gridkit/gridkit/internal/atomicfile"
)

// MaxScenes is the most scenes that one picture holds.
const MaxScenes = 400

// CheckName reports whether [Save] knows the format of a file with this name.
func CheckName(path string) error {
	if extension := strings.ToLower(filepath.Ext(path)); extension != ".svg" && extension != ".png" {
		return errors.New("a picture's name ends in .svg or .png")
	}
	return nil
}

// Save replaces the file at path with a picture of the scenes, as a sheet if
// there are several. The name's ending picks SVG or PNG.
func Save(path string, scenes ...*Scene) error {
	if err := CheckName(path); err != nil {
		return err
	}
	write := SVG
	if strings.EqualFold(filepath.Ext(path), ".png") {
		write = PNG
	}
	return atomicfile.Write(path, func(w io.Writer) error { return write(w, scenes...) })
}

// A sheet is scenes side by side in rows, above their shared legend.
type sheet struct {
	panels []panel
	keys   []placedKey
	size   image.Point
}

type placedKey struct {
	Key
	at image.Point
}

const (
	margin     = 16
	labelSize  = 13
	lineHeight = 22
)

func newSheet(scenes []*Scene) (sheet, error) {
	if len(scenes) == 0 || len(scenes) > MaxScenes {
		return sheet{}, fmt.Errorf("a picture holds 1 to %d grids, not %d", MaxScenes, len(scenes))
	}
	var s sheet
	columns := int(math.Ceil(math.Sqrt(float64(len(scenes)))))
	next := image.Pt(margin, margin)
	for i, scene := range scenes {
		if i > 0 && i%columns == 0 {
			next = image.Pt(margin, s.size.Y)
		}
		p := newPanel(scene, next, columns)
		s.panels = append(s.panels, p)
		next.X = p.bounds.Max.X + margin
		s.size = image.Pt(max(s.size.X, next.X), max(s.size.Y, p.bounds.Max.Y+margin))
	}
	s.placeLegend(scenes)
	return s, nil
}

func (s *sheet) placeLegend(scenes []*Scene) {
	const narrowest = 320
	seen := map[Key]bool{}
	next := image.Pt(margin, s.size.Y)
	for _, scene := range scenes {
		for _, key := range scene.Legend {
			if seen[key] {
				continue
			}
			seen[key] = true
			width := lineHeight + TextWidth(key.Label, labelSize) + margin
			if next.X > margin && next.X+width > max(s.size.X, narrowest) {
				next = image.Pt(margin, next.Y+lineHeight)
			}
			s.keys = append(s.keys, placedKey{key, next})
			next.X += width
			s.size = image.Pt(max(s.size.X, next.X), next.Y+lineHeight+margin/2)
		}
	}
}

func (s *sheet) paint(c Canvas) {
	c.Rectangle(image.Rectangle{Max: s.size}, Paper)
	for _, p := range s.panels {
		p.paint(c)
	}
	for _, key := range s.keys {
		const radius = 7
		center := vectorOf(key.at).Add(Vector{radius, radius})
		PaintSymbol(c, key.Symbol, center, radius, key.Color)
		c.Text(key.Label, center.Add(Vector{2 * radius, 0}), labelSize, 0, Ink)
	}
}
