// Opens boards, positions, saved games and replays, and gives back whichever is on show.

import { boundsOf } from "../grid/layout.js";
import { FileButtons, Menu } from "../lib/controls.js";
import { editText } from "../lib/dialog.js";
import { ask, catalog } from "../lib/engine.js";
import { download } from "../lib/files.js";
import { notify, showError } from "../lib/notice.js";
import { html } from "../lib/ui.js";
import { capitalize } from "../lib/words.js";
import { study, studyOfGame } from "./analysis.js";
import { STANDARD_RULES, store } from "./document.js";
import { reviewRequest } from "./playback.js";
import { studyOfReview } from "./review.js";
import { switchToGame, takeTurn } from "./turns.js";

/** @import { Study } from "./document.js" */

/**
 * A file brings its own rules and total, or has the standard ones: never those of what was on show before.
 * @param {Uploads} files
 */
export async function open([file, ...others]) {
  const notes = others.length > 0 ? [`Only ${file.path} is opened. For many games at once, use gridkit mines review.`] : [];
  /** @type {Cell | undefined} */
  let start;
  await store.request(async (_, cancelled) => {
    const read = await ask("mines/read", { file }, { signal: cancelled });
    const { kind, game, grid, mines } = read;
    start = kind === "board" ? game?.start : undefined;
    if (game) return (doc) => switchToGame(doc, game);
    if (kind === "replay") return (doc) => ({ ...doc, mode: "review", replay: file, move: 0 });

    const { width, height } = boundsOf(grid);
    const preset = catalog.mines.presets.find((size) => size.width === width && size.height === height);
    if (mines === null && preset) notes.push(`The text does not give the number of mines, so it has the ${preset.mines} of ${capitalize(preset.name)}.`);
    const { neighbors = STANDARD_RULES.neighbors, wrap = false, trust_flags = false } = read;
    const opened = { grid, mines: mines ?? preset?.mines ?? null, neighbors: String(neighbors), wrap, trust_flags };
    return (doc) => ({ ...doc, mode: "analyse", study: opened });
  });
  if (start) await takeTurn("open", start);
  if (notes.length > 0) notify([...new Set(notes)].join(" "), "warn");
}

/**
 * A .mine file cannot hold other rules than the standard ones, so those need JSON.
 * @param {Study} position
 * @returns {{path: string, text: string}}
 */
function fileOf(position) {
  const { grid, mines, neighbors, wrap, trust_flags } = position;
  const isStandard = neighbors === STANDARD_RULES.neighbors && !wrap && !trust_flags;
  if (!isStandard) return { path: "position.json", text: jsonText({ ...position, mines: mines ?? undefined }) };
  const { width, height } = boundsOf(grid);
  const header = mines === null ? "" : `${width}x${height}x${mines}\n`;
  return { path: "position.mine", text: `${header}${grid.join("\n")}\n` };
}

/** @param {object} value */
const jsonText = (value) => `${JSON.stringify(value, null, "\t")}\n`;

/** It needs no engine, so the work can be saved when that is out of reach. */
function downloadWork() {
  const { mode, game, replay } = store.doc;
  if (mode === "analyse") download(fileOf(study()));
  else if (mode === "review" && replay) download({ ...replay, path: replay.path || "game.rawvf" });
  else download({ path: "game.json", text: jsonText(game) });
}

function shownPosition() {
  return (store.doc.mode === "analyse" ? study() : studyOfReview()) ?? studyOfGame();
}

/** @param {string} format */
async function exportAs(format) {
  if (format === "position") return download(fileOf(shownPosition()));
  const played = store.doc.mode === "review" ? reviewRequest() : undefined;
  const { file } = await ask("mines/export", { ...(played ?? { game: store.doc.game }), format });
  return download(file);
}

function editPosition() {
  editText({
    title: "The position as text",
    help: "Digits, ? for covered and F for a flag, below a line WIDTHxHEIGHTxMINES. Or a board to play: rows of * and . or a Tatham game ID.",
    text: fileOf(shownPosition()).text,
    apply: (text) => open([{ path: "", text }]),
  });
}

const EXPORTS = [["evf", "The game as an EVF replay"], ["rawvf", "The game as a RAWVF replay"], ["position", "The position"]];

export const FileSection = () => html`
  <section>
    <h2 class="heading">File</h2>
    <${FileButtons} view="mines" onOpen=${open} onText=${editPosition} onDownload=${downloadWork} />
    ${store.doc.mode !== "analyse" && html`
      <${Menu} id="mines-export" label="Export…" items=${EXPORTS} onPick=${(/** @type {string} */ format) => exportAs(format).catch(showError)} />`}
    <p class="note">Or paste or drop a replay to review, a position to analyse, or a board or a saved game to play.</p>
  </section>`;
