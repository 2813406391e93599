package api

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
