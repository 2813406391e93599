// What the page's menus list, from the libraries' own tables. The page carries it,
// so that the menus need not wait for the engine. See api.Catalog.

/** @type {{maps: MapsCatalog, mines: MinesCatalog, pieces: PiecesCatalog}} */
export const catalog = JSON.parse(document.getElementById("catalog")?.textContent ?? "");
