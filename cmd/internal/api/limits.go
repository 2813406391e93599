package api

import (
	"image"
	"unicode/utf8"
)

// The limits on a project, and on what the answer to a check lists.
const (
	maxProjectBody     = 96 << 20
	maxProjectFiles    = 50_000
	maxProjectCells    = 1 << 24
	maxProjectFindings = 20_000
	maxFindings        = 200     // of each rule, in one file
	maxRouteCells      = 1 << 18 // after which only findings with a story get a route
)

// The limits on one request. They are lower than the library's, since a page
// has to draw the answer and several requests run at once.
const (
	maxBody      = 16 << 20
	maxFiles     = 1000
	maxCells     = 1 << 20 // of a level, or of a grid to fit
	maxSide      = 100     // of a minefield or a puzzle's board
	maxMoves     = 50_000
	maxSolutions = 1000 // in one answer

	maxMinefieldFile = 256 << 10
	maxPuzzleFile    = 1 << 20
	searchMemory     = 256 << 20 // for the states that one search remembers
)

func checkSides(what string, size image.Point) error {
	if size.X > maxSide || size.Y > maxSide {
		return tooLarge("%s is %dx%d: the server takes at most %dx%d", what, size.X, size.Y, maxSide, maxSide)
	}
	return nil
}

func checkRows(what string, rows []string) error {
	size := image.Pt(0, len(rows))
	for _, row := range rows {
		size.X = max(size.X, utf8.RuneCountInString(row))
	}
	return checkSides(what, size)
}
