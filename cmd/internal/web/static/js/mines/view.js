// Mines: a game to play, and beside it a position to analyse.

import { Grid } from "../grid/grid.js";
import { boundsOf } from "../grid/layout.js";
import { resized } from "../grid/rows.js";
import { ask, Latest } from "../lib/api.js";
import { button, choose, chosen, input, part, select } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { complain, dismiss, notify } from "../lib/notice.js";
import { editText } from "../lib/text-dialog.js";
import { Undo } from "../lib/undo.js";
import { Analyst } from "./analyst.js";
import { dealt, Player, positionOf } from "./game.js";
import { onSpecChange, readSpec, showSpec } from "./settings.js";

/** @import { Study } from "./analyst.js" */
/** @import { Game } from "./game.js" */
/** @import { Spec } from "./settings.js" */

/** @typedef {{game: Game, study?: Study, analysing: boolean, odds: boolean}} State */

/** @type {(spec: Spec, deal: string) => Game} */
const newGame = (spec, deal) => ({ spec, deal, moves: [], seconds: 0 });

const EXAMPLE = {
  game: newGame({ width: 16, height: 16, mines: 40, neighbors: "8", wrap: false }, "no-guess"),
  start: { x: 7, y: 7 },
  seed: "3",
};

export class MinesView {
  #save;
  #grid = new Grid("mines", { least: 20, most: 52 });
  /** @type {Undo<State>} */
  #undo = new Undo("mines", { game: EXAMPLE.game, analysing: false, odds: false }, () => this.#go(this.#undo.present, false).catch(complain));
  #player = new Player(this.#grid, (game, position) => this.#show({ ...this.#state, game }, position, true, true));
  #analyst = new Analyst(this.#grid, (study) => this.#study(study));
  #moves = new Latest();
  /** @type {Position | undefined} the game's */ #position;

  /** @param {(state: State) => void} save */
  constructor(save) {
    this.#save = save;
    onSpecChange(() => this.#applySpec());
    button("mines-new").onclick = () => {
      if (!readSpec()) return;
      this.#applySpec();
      this.#grid.scrollIntoView();
    };
    button("mines-copy").onclick = () => this.#study(this.#studyOfGame());
    button("mines-clear").onclick = () => this.#applySpec([]);
    button("mines-text").onclick = () => this.#editText();
    button("mines-download").onclick = () => download({ path: "position.mine", text: this.#text() });
    part("mines-mode").onchange = () => {
      if (chosen(part("mines-mode")) === "analyse") this.#study(this.#state.study ?? this.#studyOfGame());
      else this.#go({ ...this.#state, analysing: false }).catch(complain);
    };
    input("mines-odds").onchange = () => {
      this.#undo.replace({ ...this.#state, odds: input("mines-odds").checked });
      this.#save(this.#state);
      this.#player.showOdds().catch(complain);
    };
  }

  get #state() {
    return this.#undo.present;
  }

  async start() {
    await this.#go({ ...this.#state, game: await dealt(EXAMPLE.game, EXAMPLE.start, { seed: EXAMPLE.seed }) });
    await this.#player.advise();
  }

  /** @param {State} state */
  async restore(state) {
    // The server vouches for the sizes before anything is drawn.
    if (!state.game.board) await ask("mines/new", state.game.spec);
    if (state.study) await ask("mines/read", { file: { path: "", text: state.study.grid.join("\n") } });
    await this.#go(state);
  }

  /** @param {Uploads} files */
  async open([file]) {
    const { kind, grid, mines, start } = await ask("mines/read", { file });
    const { neighbors, wrap, mines: before } = this.#state.analysing && this.#state.study ? this.#state.study : this.#state.game.spec;
    const { width, height } = boundsOf(grid);
    dismiss();
    if (kind === "position") {
      const total = mines ?? Math.min(before, width * height);
      this.#study({ grid, mines: total, neighbors, wrap, trust_flags: false });
      if (mines === null) notify(`The text does not say how many mines there are, so ${total} are assumed. Set the number under Board.`, "warn");
      return;
    }
    const game = newGame({ width, height, mines: mines ?? 0, neighbors, wrap }, this.#state.game.deal);
    await this.#go({ ...this.#state, analysing: false, game: { ...game, board: grid, fromFile: true, moves: start ? [{ action: "open", ...start }] : [] } });
  }

  /**
   * @param {State} state
   * @param {boolean} undoable
   */
  async #go(state, undoable = true) {
    const signal = this.#moves.next();
    const position = await positionOf(state.game);
    signal.throwIfAborted();
    this.#show(state, position, undoable, false);
  }

  /** @param {Study} study */
  #study(study) {
    if (this.#position) this.#show({ ...this.#state, study, analysing: true }, this.#position, true, false);
  }

  /**
   * @param {State} state
   * @param {Position} position
   * @param {boolean} undoable
   * @param {boolean} moved
   */
  #show(state, position, undoable, moved) {
    if (undoable) this.#undo.push(state);
    else this.#undo.replace(state);
    this.#position = position;
    this.#save(state);

    const study = state.analysing ? state.study : undefined;
    part("mines-view").classList.toggle("analysing", study !== undefined);
    choose(part("mines-mode"), study ? "analyse" : "play");
    input("mines-odds").checked = state.odds;
    if (study) {
      showSpec({ ...boundsOf(study.grid), ...study });
      input("mines-trust").checked = study.trust_flags;
      this.#player.leave();
      this.#analyst.show(study);
    } else {
      showSpec(state.game.spec);
      select("mines-deal").value = state.game.deal;
      this.#analyst.leave();
      this.#player.show(state.game, position, moved);
    }
  }

  /**
   * Starts a game as the fields say, or fits the position to them.
   * @param {string[] | undefined} rows
   */
  #applySpec(rows = this.#state.study?.grid) {
    const spec = readSpec();
    if (!spec) return;
    const { width, height, ...rest } = spec;
    dismiss();
    if (this.#state.analysing) this.#study({ ...rest, grid: resized(rows ?? [], width, height, "?"), trust_flags: input("mines-trust").checked });
    else this.#go({ ...this.#state, game: newGame(spec, select("mines-deal").value) }).catch(complain);
  }

  /** @returns {Study} */
  #studyOfGame() {
    const { mines, neighbors, wrap } = this.#state.game.spec;
    return { grid: this.#position?.grid ?? [], mines, neighbors, wrap, trust_flags: false };
  }

  /** Returns the position on show, as a .mine file. */
  #text() {
    const { grid, mines } = (this.#state.analysing && this.#state.study) || this.#studyOfGame();
    const { width, height } = boundsOf(grid);
    return `${width}x${height}x${mines}\n${grid.join("\n")}\n`;
  }

  #editText() {
    editText({
      title: "The position as text",
      help: "Digits, ? for covered and F for a flag, below a line WIDTHxHEIGHTxMINES. Or a board to play: rows of * and . or a Tatham game ID.",
      text: this.#text(),
      apply: (text) => this.open([{ path: "", text }]),
    });
  }
}
