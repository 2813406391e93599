// The JSON of puzzles and of their routes, for the type checker alone. See docs/puzzle-files.md and docs/api-pieces.md.

/**
 * @typedef {number[]} Place a cell, as [x, y] or [x, y, z]
 * @typedef {"square" | "hex" | "triangle" | "cube"} Lattice
 * @typedef {Cell & {z?: number}} SolidCell
 * @typedef {Record<string, Place[]>} Colors
 * @typedef {number | "any" | [number, number | "any"]} Copies
 * @typedef {{name: string, cells: Place[], count: Copies, colors: Colors, flip?: boolean, turn?: boolean, parts?: boolean}} Piece
 * @typedef {{piece: string, cells: SolidCell[], given?: boolean, colors?: string[]}} Placement
 * @typedef {SolidCell & {text: string}} Label
 *
 * @typedef {object} Puzzle As a file has it, but with every default written out and every drawing as cells.
 * @property {Lattice} grid
 * @property {Place[]} board
 * @property {Place[]} optional
 * @property {Colors} colors
 * @property {Piece[]} pieces
 * @property {Placement[]} placed
 * @property {Label[]} labels
 * @property {boolean} flip
 * @property {boolean} turn
 * @property {string} goal
 * @property {boolean} gaps
 * @property {boolean} distinct
 *
 * @typedef {Partial<Omit<Puzzle, "board" | "pieces">> & {board?: string[] | Place[], pieces?: (Partial<Piece> & {rows?: string[]})[]}} PuzzleFile
 */

/**
 * @typedef {{done: number, solutions: string, filled: number, placements?: Placement[]}} PackProgress
 * @typedef {{status: Status, reason: string, placements?: Placement[], solutions?: Placement[][], filled?: number,
 *   bound?: number, count?: string, at_least?: string, unique?: boolean}} Packed
 * @typedef {{max_side: number, max_box: number, sets: {name: string, grid: Lattice}[]}} PiecesCatalog
 * @typedef {{
 *   "puzzle": {puzzle: PuzzleFile, text: string, problems?: string[], note?: string},
 *   "puzzle/pieces": {puzzle: PuzzleFile},
 *   "puzzle/cut": {file: Upload},
 *   "pack": Packed,
 * }} PiecesAnswers
 */
