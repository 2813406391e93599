// The types that all views share, most of them the JSON of docs/api.md. This file is
// for the type checker alone: it is no module, so its names are global, and no page
// loads it. Each view has such a file for its own routes.

/**
 * @typedef {{x: number, y: number}} Cell
 * @typedef {{x: number, y: number}} Point in pixels, or in fractions of a cell
 * @typedef {Cell & {width: number, height: number}} Bounds
 * @typedef {{path: string, text?: string, base64?: string}} Upload
 * @typedef {[Upload, ...Upload[]]} Uploads
 * @typedef {{name: string, value?: string}} Setting
 * @typedef {(string | Setting)[]} Phrase
 * @typedef {{error: string, code: string, phrase?: Phrase, path?: string, choices?: string[]}} Failure
 * @typedef {"solved" | "impossible" | "stopped"} Status
 * @typedef {"good" | "bad" | "warn" | "info" | "busy"} Tone
 * @typedef {{tone: Tone, title: string, detail: string}} Headline
 * @typedef {MapsAnswers & MinesAnswers & PiecesAnswers} Answers the answer of each route, by its name
 */
