package app

import (
	"io"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridfile"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/shape"
)

// maxClassifiedCells bounds the memory of grouping by shape, which lists every cell.
const maxClassifiedCells = 1 << 25

// RegionShapeKinds lists the ways in which two regions can have the same shape.
func RegionShapeKinds() []string { return []string{"free", "one-sided", "fixed"} }

// A RegionsRequest asks for the connected regions of a text grid or an image.
type RegionsRequest struct {
	Cells gridfile.Options
	Find  grid.RegionOptions
	// Shapes, if not empty, groups the regions by one of [RegionShapeKinds].
	Shapes string
}

// A RegionsResult holds the regions of a grid.
type RegionsResult struct {
	Set     *grid.Bits
	Regions *grid.Regions
	Classes []shape.Class // nil unless the request names a kind of shape
}

// Validate reports a fault of the request that no file is needed to see.
func (r RegionsRequest) Validate() error {
	switch {
	case r.Shapes == "":
		return nil
	case !slices.Contains(RegionShapeKinds(), r.Shapes):
		return textio.Unknown("shapes", r.Shapes, RegionShapeKinds())
	case r.Find.Neighbors.Wraps() || r.Find.Neighbors.Staggered():
		return help.Errorf("%v does not go with %v or hex neighbours", help.Option("shapes"), help.Option("wrap"))
	}
	return nil
}

// Regions finds the regions of the grid in a file.
func Regions(file io.Reader, request RegionsRequest) (*RegionsResult, error) {
	if err := request.Validate(); err != nil {
		return nil, err
	}
	set, err := gridfile.Read(file, request.Cells)
	if err != nil {
		return nil, err
	}
	regions, err := grid.FindRegions(set, request.Find)
	if err != nil {
		return nil, err
	}
	result := &RegionsResult{Set: set, Regions: regions}
	if request.Shapes == "" {
		return result, nil
	}
	if cells := set.Count(); cells > maxClassifiedCells {
		return nil, help.Errorf("%v takes at most %d cells in all regions, not %d", help.Option("shapes"), maxClassifiedCells, cells)
	}
	equivalences := map[string]shape.Equivalence{"free": shape.Free, "one-sided": shape.OneSided, "fixed": shape.Fixed}
	result.Classes = append([]shape.Class{}, shape.Classify(regions.Cells(), equivalences[request.Shapes])...)
	return result, nil
}
