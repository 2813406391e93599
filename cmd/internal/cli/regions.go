package cli

import (
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridfile"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/shape"
)

type regionsFlags struct {
	cells                   gridfile.Options
	find                    grid.RegionOptions
	count                   bool
	shapes, output, picture string
}

func (con *console) regionsCommand() *cobra.Command {
	var f regionsFlags
	command := &cobra.Command{
		Use:   "regions [FILE] --of CHARS",
		Short: "Count and measure the connected regions of a text grid or an image",
		Long: `Find the connected regions of a text grid, or of the dark pixels of a PNG or
PBM image, which needs no --of. Print each region's area, bounding box and
centroid, in the reading order of their first cells.

--shapes groups the regions that have the same shape:

  free       after any turn or flip
  one-sided  after any turn
  fixed      as they lie`,
		Example: `  gridkit regions examples/maps/islands.txt --of '#'
  gridkit regions examples/maps/islands.txt --of '#' --shapes free --picture islands.svg
  gridkit regions scan.png --neighbors 8 --min-area 20 --count`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error { return con.regions(optionalFile(args), f) },
	}
	command.Flags().StringVar(&f.cells.Of, "of", "", "the regions are made of these `CHARS`")
	command.Flags().BoolVar(&f.cells.Invert, "invert", false, "take the other characters, or the light pixels")
	command.Flags().IntVar(&f.find.MinArea, "min-area", 0, "leave out regions of fewer than `N` cells")
	command.Flags().BoolVar(&f.count, "count", false, "print only the number of regions")
	choiceFlag(command, &f.shapes, "shapes", "group the regions by shape", "free", "one-sided", "fixed")
	neighborsFlags(command, &f.find.Neighbors, "4")
	threadsFlag(command, &f.find.Threads)
	outputFlag(command, &f.output)
	pictureFlag(command, &f.picture)
	return command
}

func (con *console) regions(path string, f regionsFlags) error {
	if f.shapes != "" && (f.count || f.find.Neighbors.Wraps() || f.find.Neighbors.Staggered()) {
		return errors.New("--shapes does not go with --count, --wrap or hex neighbours")
	}
	set, err := con.readCells(path, f.cells)
	if errors.Is(err, gridfile.ErrNoCharacters) {
		return fmt.Errorf("%w: give them as in --of '#'", err)
	} else if err != nil {
		return err
	}
	regions, err := grid.FindRegions(set, f.find)
	if err != nil {
		return err
	}
	classes, err := classify(set, regions, f.shapes)
	if err != nil {
		return err
	}
	if err := con.printRegions(regions, classes, f); err != nil || f.picture == "" {
		return err
	}
	return con.savePicture(f.picture, scene.Regions(set, regions, classes, f.find.Neighbors))
}

func (con *console) readCells(path string, opts gridfile.Options) (*grid.Bits, error) {
	return readInput(con, path, func(r io.Reader) (*grid.Bits, error) { return gridfile.Read(r, opts) })
}

// maxClassifiedCells bounds the memory of --shapes, which lists every cell.
const maxClassifiedCells = 1 << 25

func classify(set *grid.Bits, regions *grid.Regions, kind string) ([]shape.Class, error) {
	same, ok := map[string]shape.Equivalence{"free": shape.Free, "one-sided": shape.OneSided, "fixed": shape.Fixed}[kind]
	if !ok {
		return nil, nil
	}
	if cells := set.Count(); cells > maxClassifiedCells {
		return nil, fmt.Errorf("--shapes takes at most %d cells in all regions, not %d", maxClassifiedCells, cells)
	}
	return shape.Classify(regions.Cells(), same), nil
}

func (con *console) printRegions(regions *grid.Regions, classes []shape.Class, f regionsFlags) error {
	switch {
	case f.count && f.output == jsonOutput:
		return con.printJSON(wire.RegionCount{Count: regions.Len()})
	case f.output == jsonOutput:
		return wire.WriteRegions(con.out, regions.Stats(nil), classes)
	case f.count:
		fmt.Fprintln(con.out, regions.Len())
	case len(classes) > 0:
		fmt.Fprintf(con.out, "%s of %s\n", textio.Count(regions.Len(), "region"), textio.Count(len(classes), "shape"))
		con.printShapeTable(classes)
	default:
		fmt.Fprintln(con.out, textio.Count(regions.Len(), "region"))
		return con.printRegionTable(regions.Stats(nil))
	}
	return nil
}

func (con *console) printRegionTable(regions []grid.Region) error {
	if len(regions) > 0 {
		fmt.Fprintln(con.out, "  region    area       x       y   width  height  centroid")
	}
	for i, region := range regions {
		line, box := con.out.AvailableBuffer(), region.Bounds()
		for _, n := range [...]int{i, region.Area(), box.Min.X, box.Min.Y, box.Dx(), box.Dy()} {
			line = appendColumn(line, n)
		}
		x, y := region.Centroid()
		line = strconv.AppendFloat(append(line, "  "...), x, 'f', 2, 64)
		line = strconv.AppendFloat(append(line, ','), y, 'f', 2, 64)
		if _, err := con.out.Write(append(line, '\n')); err != nil {
			return err
		}
	}
	return nil
}

// appendColumn is Appendf with " %7d", at the speed that millions of rows need.
func appendColumn(line []byte, n int) []byte {
	var buffer [20]byte
	digits := strconv.AppendInt(buffer[:0], int64(n), 10)
	return append(append(line, "        "[min(len(digits), 7):]...), digits...)
}

func (con *console) printShapeTable(classes []shape.Class) {
	const longestDrawing = 60
	fmt.Fprintln(con.out, " regions    area  shape")
	for _, class := range classes {
		size := class.Shape.Size()
		drawing := fmt.Sprintf("(%dx%d)", size.X, size.Y)
		if (size.X+1)*size.Y <= longestDrawing {
			drawing = class.Shape.String()
		}
		fmt.Fprintf(con.out, " %7d %7d  %s\n", len(class.Members), class.Shape.Area(), drawing)
	}
}
