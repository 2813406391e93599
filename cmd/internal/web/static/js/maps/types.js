// The JSON of the routes for levels, as docs/api.md describes it. Like ../types.js,
// this file is for the type checker alone.

/**
 * @typedef {Upload & {unread?: boolean}} ProjectFile
 * @typedef {{name: string, glyph: string, terrain: string, replaces?: string, over?: Record<string, string>,
 *   leaves?: Record<string, string>}} Brush
 * @typedef {{first_line: number, lines: number, rows: string[], row_of?: number[], separator?: string, empty_row?: string,
 *   bare?: boolean}} Source
 * @typedef {Bounds & {name: string, start: boolean}} Marker
 */

/**
 * @typedef {object} GameMap One level of a project.
 * @property {string} path
 * @property {number} level its index in that file
 * @property {string} name
 * @property {string} format
 * @property {number} width
 * @property {number} height
 * @property {number} walls
 * @property {number} errors
 * @property {number} warnings
 * @property {Cell} origin
 * @property {string[]} terrain
 * @property {Marker[]} markers
 * @property {Bounds[]} adjoining
 * @property {Source | null} source
 * @property {Brush[]} brushes
 * @property {boolean} sealable
 * @property {Cell} [slot] its place in a table in which linked maps lie close together
 */

/**
 * A map is given by its index among the project's.
 * @typedef {{map: number, cells: Cell[]}} Leg
 * @typedef {{text: string, map: number, cell: Cell, leg: number, index: number}} StoryStep
 * @typedef {{rule: string, severity: string, message: string, help?: Phrase, fingerprint: string, map: number,
 *   line?: number, column?: number, excerpt?: string, cell?: Cell, legs: Leg[], story: StoryStep[]}} Finding
 * @typedef {Bounds & {from: number, to: number | null, name: string, target: string, landing?: Cell, fault?: string, seam?: boolean}} Warp
 * @typedef {{verdict: "OK" | "ERROR" | "STOPPED", errors: number, warnings: number, known: number, waived: number, notes: Phrase[],
 *   maps: GameMap[], findings: Finding[], warps: Warp[], failures: Failure[], configs: string[], wanted: string[], unused: string[]}} Project
 */

/**
 * @typedef {{
 *   "project": Project,
 *   "project/init": {file: Upload},
 *   "fix": {files: [{fixed?: Cell[], refusal?: string}], sealed: Upload},
 * }} MapsAnswers
 * @typedef {{formats: {name: string, title: string, endings: string[]}[], separators: string[]}} MapsCatalog
 */
