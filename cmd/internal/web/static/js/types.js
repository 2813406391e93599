// The JSON of the API, as docs/api.md describes it. This file is for the type
// checker alone: it is no module, so its names are global, and no page loads it.

/**
 * @typedef {{x: number, y: number}} Cell
 * @typedef {Cell & {width: number, height: number}} Bounds
 * @typedef {{path: string, text?: string, base64?: string}} Upload
 * @typedef {[Upload, ...Upload[]]} Uploads
 * @typedef {{error: string, code: string, path?: string, choices?: string[]}} Failure
 * @typedef {"solved" | "impossible" | "stopped"} Status
 */

/**
 * @typedef {{name: string, format: string, width: number, height: number, walls: number, ok: boolean}} CheckedLevel
 * @typedef {{rule: string, severity: string, message: string, help?: string, line?: number, column?: number,
 *   cell?: Cell, route?: Cell[]}} Finding
 * @typedef {{path: string, ok: boolean, levels: [CheckedLevel, ...CheckedLevel[]], findings: Finding[],
 *   fixed?: Cell[], refusal?: string}} CheckedFile
 * @typedef {{name: string, glyph: string, terrain: string, replaces?: string}} Brush
 * @typedef {{above: string, rows: string[], below: string, newline: string}} Source
 * @typedef {Bounds & {name: string, start: boolean}} Marker
 * @typedef {{level: number, origin: Cell, terrain: string[], markers: Marker[], adjoining: Bounds[], findings: number[],
 *   errors: number, warnings: number, source: Source | null, brushes: [Brush, ...Brush[]], sealable: boolean}} Drawing
 * @typedef {{ok: boolean, files: [CheckedFile], drawing: Drawing}} Checked
 */

/**
 * @typedef {Cell & {action: "open" | "flag" | "chord"}} Move
 * @typedef {{grid: string[], state: "playing" | "won" | "lost", waves: Cell[][], exploded: Cell[]}} Position
 * @typedef {{kind: string, numbers: Cell[], safe: Cell[], certain: Cell[], uses: number[], text: string}} Reason
 * @typedef {{cell: Cell | null, chance: number, reasons: Reason[], text: string}} Suggestion
 * @typedef {{status: Status, layouts: string | null, probabilities: (number | null)[][], safe: Cell[], certain: Cell[],
 *   best: Cell | null, win?: number, reasons?: Reason[], conflict?: {numbers: Cell[], text: string}}} Analysis
 */

/**
 * @typedef {{name: string, rows: string[], count: number | "any" | [number, number | "any"]}} Piece
 * @typedef {{piece: string, cells: Cell[], given?: boolean}} Placement
 * @typedef {{board: string[], flip: boolean, pieces: Piece[], placed?: Placement[]}} Puzzle
 * @typedef {Cell & {text: string}} Label
 * @typedef {{done: number, solutions: string, filled: number}} Progress
 * @typedef {{status: Status, reason: string, placements?: Placement[], solutions?: Placement[][], filled?: number,
 *   bound?: number, count?: string, at_least?: string}} Packed
 */

/**
 * @typedef {{
 *   "check": Checked,
 *   "fix": Checked & {sealed: Upload},
 *   "mines/new": {grid: string[]},
 *   "mines/open": Position,
 *   "mines/advise": {hint?: Suggestion, review?: {verdict: string, instead: Suggestion, text: string}},
 *   "mines/analyze": Analysis,
 *   "mines/neighbors": {neighbors: Cell[][][]},
 *   "mines/read": {kind: "board" | "position", grid: string[], mines: number | null, start?: Cell},
 *   "puzzle": {puzzle: Puzzle, text: string, labels: Label[], fit: boolean},
 *   "fit": {filled: number, placements: Placement[], empty_holes: Cell[]},
 *   "pack": Packed,
 * }} Answers
 */
