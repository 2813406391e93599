package cli

import (
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/shape"
)

type regionsFlags struct {
	app.RegionsRequest
	count           bool
	output, picture string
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
	command.Flags().StringVar(&f.Cells.Of, "of", "", "the regions are made of these `CHARS`")
	command.Flags().BoolVar(&f.Cells.Invert, "invert", false, "take the other characters, or the light pixels")
	command.Flags().IntVar(&f.Find.MinArea, "min-area", 0, "leave out regions of fewer than `N` cells")
	command.Flags().BoolVar(&f.count, "count", false, "print only the number of regions")
	choiceFlag(command, &f.Shapes, "shapes", "group the regions by shape", app.RegionShapeKinds()...)
	layoutFlags(command, &f.Cells.Layout)
	neighborsFlags(command, &f.Find.Neighbors, "4")
	threadsFlag(command, &f.Find.Threads)
	outputFlag(command, &f.output)
	pictureFlag(command, &f.picture)
	return command
}

func (con *console) regions(path string, f regionsFlags) error {
	if f.Shapes != "" && f.count {
		return errors.New("--shapes does not go with --count")
	}
	if err := f.Validate(); err != nil {
		return err
	}
	result, err := readInput(con, path, func(r io.Reader) (*app.RegionsResult, error) { return app.Regions(r, f.RegionsRequest) })
	if err != nil {
		return err
	}
	if f.picture != "" {
		if err := con.savePicture(f.picture, scene.Regions(result.Set, result.Regions, result.Classes, f.Find.Neighbors)); err != nil {
			return err
		}
	}
	return con.printRegions(result.Regions, result.Classes, f)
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
		line := con.out.AvailableBuffer()
		box := region.Bounds()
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
