// The JSON of the routes under mines/, for the type checker alone. See docs/api-mines.md.

/**
 * @typedef {{width: number, height: number, mines: number, neighbors: string, wrap: boolean}} MinesSpec
 * @typedef {{rule: string, difficulty?: string}} Deal
 * @typedef {MinesSpec & Deal & {version: number, seed?: string, board?: string[], start?: Cell, retry?: boolean, events: string[],
 *   untimed?: boolean, cursor: Cell, milliseconds: number, hints: number, undos: number, odds?: boolean}} SavedGame
 * @typedef {{grid: string[], state: "playing" | "won" | "lost", waves: Cell[][], exploded: Cell[]}} Position
 * @typedef {{kind: string, numbers: Cell[], safe: Cell[], certain: Cell[], uses: number[], text: string}} Reason
 * @typedef {{cell: Cell | null, flagged: boolean, chance: number, reasons: Reason[], text: string}} Suggestion
 * @typedef {{status: Status, layouts: string | null, probabilities: (number | null)[][], safe: Cell[], certain: Cell[],
 *   best: Cell | null, win?: number, reasons?: Reason[], conflict?: {numbers: Cell[], text: string}}} Analysis
 * @typedef {{state: Position["state"], seconds: number, "3bv": number, solved_3bv: number, "3bv_per_second": number,
 *   clicks: {left: number, right: number, chord: number}, efficiency: number, zini: number, zini_efficiency: number}} GameFigures
 * @typedef {{game: SavedGame, position: Position, changed: boolean, running: boolean, mines_left: number, kind: string, ranked: boolean,
 *   hint?: Suggestion, odds?: Analysis, loss?: {verdict: string, instead: Suggestion, text: string}, figures?: GameFigures}} Turn
 */

/**
 * @typedef {{kind: string, move: number, seconds: number, cell: Cell, fatal: boolean, title: string, text: string, instead?: Suggestion}} Moment
 * @typedef {{seconds: number, action: string, cell: Cell, opened: Cell[], exploded: Cell[], solved_3bv: number}} PlayedMove
 * @typedef {{grid: string[], hints: string[], mines: number, neighbors: string, wrap: boolean, moves: PlayedMove[]}} Playback
 * @typedef {GameFigures & {width: number, height: number, mines: number, player: string, timed: boolean, luck: {text: string},
 *   costliest: number[], moments: Moment[], playback: Playback}} GameReview
 */

/**
 * @typedef {{max_side: number, max_turns: number, presets: {name: string, width: number, height: number, mines: number}[]}} MinesCatalog
 * @typedef {{
 *   "mines/analyze": Analysis,
 *   "mines/neighbors": {neighbors: Cell[][][]},
 *   "mines/read": {kind: string, grid: string[], mines: number | null, game?: SavedGame, neighbors?: string | number, wrap?: boolean,
 *     trust_flags?: boolean},
 *   "mines/play": {turns: Turn[]},
 *   "mines/review": GameReview,
 *   "mines/resume": {game: SavedGame},
 *   "mines/export": {file: Upload},
 * }} MinesAnswers
 */
