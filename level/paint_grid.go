package level

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/gridkit/gridkit/grid"
)

// makePlanes lays the level's grid over the map.
func (p *painter) makePlanes() error {
	p.CellSize = p.Map.CellSize
	bounds := p.Map.Bounds
	if p.Map.PixelSize != (image.Point{}) {
		bounds = p.gridOfSolidLayers()
	} else {
		bounds = bounds.Union(p.wallsOutside())
	}
	if bounds.Empty() {
		return errors.New("the map is infinite and nothing is drawn on it")
	}
	if err := p.budget.AdmitLevel(bounds.Size()); err != nil {
		return fmt.Errorf("its cells run from %d,%d to %d,%d: %w", bounds.Min.X, bounds.Min.Y, bounds.Max.X-1, bounds.Max.Y-1, err)
	}
	p.Origin = bounds.Min
	p.Corner = p.Corner.Add(VectorOf(bounds.Min).Mul(VectorOf(p.CellSize)))
	walls, err := grid.NewBits(bounds.Dx(), bounds.Dy())
	if err != nil {
		return err
	}
	p.Walls = walls
	if !p.opts.Player.IsZero() {
		p.Colliders = &Colliders{Cells: walls.Blank()}
	}
	return nil
}

// gridOfSolidLayers takes the coarsest grid on which the cells of all solid
// layers fit, shifted as the lowest of them is, and returns the level's cells.
func (p *painter) gridOfSolidLayers() image.Rectangle {
	var side int
	var offset Vector
	for _, layer := range slices.Backward(p.Map.Layers) {
		if layer.Tiles != nil && (p.solid(thing{layer: layer}) || layer.hasPicked(p.solid)) {
			side = gcd(side, layer.CellSize.X)
			offset = layer.Offset
		}
	}
	if side > 0 {
		p.CellSize = image.Pt(side, side)
		p.Corner = Vector{math.Mod(offset.X, float64(side)), math.Mod(offset.Y, float64(side))}
	}
	end := p.toCells(VectorOf(p.Map.PixelSize))
	return image.Rect(0, 0, max(1, ceil(end.X)), max(1, ceil(end.Y)))
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// wallsOutside returns the box round the walls that a layer's offset may have
// pushed over the edge, and round the colliders of an infinite map.
func (p *painter) wallsOutside() (box image.Rectangle) {
	for _, layer := range p.Map.Layers {
		if layer.Offset != (Vector{}) {
			for run := range layer.pickedRuns(p.solid) {
				box = box.Union(p.CellsOf(layer.Box(run)))
			}
		}
		for _, object := range layer.Objects {
			if p.Map.Infinite && object.Shape.Blocks() && p.solid(objectThing(object)) {
				box = box.Union(p.CellsOf(object.Shape.Bounds()))
			}
		}
	}
	return box
}
