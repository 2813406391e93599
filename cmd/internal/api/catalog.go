package api

import (
	"slices"

	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// A Catalog is what the page's menus list. It is written into the page.
type Catalog struct {
	Maps   mapsCatalog   `json:"maps"`
	Mines  minesCatalog  `json:"mines"`
	Pieces piecesCatalog `json:"pieces"`
}

// NewCatalog fills a catalog from the libraries' tables.
func NewCatalog() Catalog {
	return Catalog{Maps: newMapsCatalog(), Mines: newMinesCatalog(), Pieces: newPiecesCatalog()}
}

type mapsCatalog struct {
	Formats    []formatEntry `json:"formats"`
	Separators []string      `json:"separators"`
}

type formatEntry struct {
	Name    level.Format `json:"name"`
	Title   string       `json:"title"`
	Endings []string     `json:"endings"`
}

func newMapsCatalog() mapsCatalog {
	catalog := mapsCatalog{Separators: gridtext.Separators()}
	for _, info := range slices.Backward(formats.All()) { // which puts the plain ones first
		catalog.Formats = append(catalog.Formats, formatEntry{Name: info.Format, Title: info.Title, Endings: append([]string{}, info.Endings...)})
	}
	return catalog
}
