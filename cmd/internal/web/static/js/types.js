// The JSON that all routes of the API share, as docs/api.md describes it. This file
// is for the type checker alone: it is no module, so its names are global, and no
// page loads it. Each view has such a file for its own routes.

/**
 * @typedef {{x: number, y: number}} Cell
 * @typedef {Cell & {width: number, height: number}} Bounds
 * @typedef {{path: string, text?: string, base64?: string}} Upload
 * @typedef {[Upload, ...Upload[]]} Uploads
 * @typedef {{name: string, value?: string}} Setting
 * @typedef {(string | Setting)[]} Phrase
 * @typedef {{error: string, code: string, phrase?: Phrase, path?: string, choices?: string[]}} Failure
 * @typedef {"solved" | "impossible" | "stopped"} Status
 * @typedef {MapsAnswers & MinesAnswers & PiecesAnswers} Answers the answer of each route, by its name
 */
