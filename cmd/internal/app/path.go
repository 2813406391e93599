package app

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
)

// PathMoves says how a route may go on from a cell. The zero value is 4 steps.
type PathMoves struct {
	Neighbors grid.Neighborhood
	Slide     bool // a move goes on in its direction until it is blocked
}

// PathMoveNames lists the kinds of moves that have a name.
func PathMoveNames() []string {
	return []string{"4", "8", "king", "knight", "hex", "rook", "bishop", "queen"}
}

// ParsePathMoves reads one of [PathMoveNames], or offsets such as "1,0 0,1".
func ParsePathMoves(text string) (PathMoves, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	if !strings.Contains(name, ",") && !slices.Contains(PathMoveNames(), name) {
		return PathMoves{}, textio.Unknown("moves", text, append(PathMoveNames(), `"DX,DY DX,DY …"`))
	}
	chessPieces := map[string]string{"king": "8", "rook": "4", "bishop": "-1,-1 1,-1 -1,1 1,1", "queen": "8"}
	neighbors, err := grid.ParseNeighborhood(cmp.Or(chessPieces[name], name))
	return PathMoves{Neighbors: neighbors, Slide: name == "rook" || name == "bishop" || name == "queen"}, err
}

// A PathRequest asks for the fewest moves between two cells.
type PathRequest struct {
	Open     *grid.Bits // the map, as [gridfile.ReadMap] reads it
	From, To image.Point
	Moves    PathMoves
}

// A PathResult is a shortest route, or why there is none.
type PathResult struct {
	Route   []image.Point // the cells that it stops on; nil if there is no route
	Reason  string
	Reached func(image.Point) bool // whether the search came to a cell
}

// Path finds a shortest route. If ctx ends first, it returns the context's error.
func Path(ctx context.Context, request PathRequest) (*PathResult, error) {
	from, to := request.From, request.To
	if err := cmp.Or(checkOnMap("from", from, request.Open), checkOnMap("to", to, request.Open)); err != nil {
		return nil, err
	}
	starts := []image.Point{from}
	reason := fmt.Sprintf("%d,%d cannot be reached from %d,%d", to.X, to.Y, from.X, from.Y)
	for _, end := range []image.Point{to, from} {
		if !request.Open.At(end) {
			starts = nil
			reason = fmt.Sprintf("%d,%d is a wall or void", end.X, end.Y)
		}
	}
	opts := grid.SearchOptions{Neighbors: request.Moves.Neighbors, Slide: request.Moves.Slide, Until: to.Eq}
	routes, err := grid.Search(ctx, request.Open, starts, opts)
	if err != nil {
		return nil, err
	}
	result := &PathResult{Route: routes.To(to), Reached: routes.Reached}
	if result.Route == nil {
		result.Reason = reason
	}
	return result, nil
}

func checkOnMap(option string, cell image.Point, open *grid.Bits) error {
	if cell.In(open.Bounds()) {
		return nil
	}
	size := open.Size()
	return help.Errorf("%v is off the %dx%d map: X is 0 to %d and Y is 0 to %d",
		help.Set(option, fmt.Sprintf("%d,%d", cell.X, cell.Y)), size.X, size.Y, size.X-1, size.Y-1)
}
