package api

import (
	"image"
	"unicode/utf8"
)

// MaxFindings is how many findings of each rule a check returns.
const MaxFindings = 200

// The limits on one request. They are lower than the library's, since a page
// has to draw the answer and several requests run at once.
const (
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
