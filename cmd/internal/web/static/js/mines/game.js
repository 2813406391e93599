// Playing. The page keeps the board and the moves, and the server says what they lead to.

import { resized } from "../grid/rows.js";
import { ask, Latest } from "../lib/api.js";
import { button, chosen, input, part } from "../lib/dom.js";
import { complain, PATIENCE_MS, showVerdict } from "../lib/notice.js";
import { cellName, count, percent, sentence } from "../lib/words.js";
import { reachOf } from "./reach.js";
import { showReasons } from "./reasons.js";
import { fieldScene, timeWaves } from "./scene.js";

/** @import { Grid } from "../grid/grid.js" */
/** @import { Field } from "./scene.js" */
/** @import { Spec } from "./settings.js" */

/**
 * @typedef {object} Game
 * @property {Spec} spec
 * @property {string} deal one of the values of the menu
 * @property {string[]} [board] dealt at the first click
 * @property {boolean} [fromFile] whether the board was opened instead
 * @property {Move[]} moves
 * @property {number} seconds played, up to the last move
 */

/** @type {Record<string, object | undefined>} what each kind of deal asks for, if not a difficulty */
const DEALS = { "no-guess": { no_guess: true }, opening: { opening: true }, safe: {} };

/**
 * Deals a game's board, with a safe first click.
 * @param {Game} game
 * @param {Cell} start
 * @param {{seed?: string, signal?: AbortSignal}} options
 * @returns {Promise<Game>}
 */
export async function dealt(game, start, { seed, signal }) {
  const { grid } = await ask("mines/new", { ...game.spec, ...(DEALS[game.deal] ?? { difficulty: game.deal }), start, seed }, { signal });
  return { ...game, board: grid, moves: [{ action: "open", ...start }] };
}

/** @param {Game} game */
const requestFor = ({ spec: { neighbors, wrap }, board, moves }) => ({ grid: board, neighbors, wrap, moves });

/**
 * @param {Game} game
 * @returns {Promise<Position>}
 */
export async function positionOf(game) {
  if (game.board) return ask("mines/open", requestFor(game));
  return { grid: resized([], game.spec.width, game.spec.height, "?"), state: "playing", waves: [], exploded: [] };
}

/** Shows a game, and turns clicks into moves. */
export class Player {
  #grid;
  #commit;
  #deals = new Latest();
  #advice = new Latest();
  #odds = new Latest();
  /** @type {{game: Game, position: Position, field: Field, movedAt?: number} | undefined} */ #shown;
  /** Moves are made in the order of the clicks, however fast those come. */
  #moving = Promise.resolve();

  /**
   * @param {Grid} grid
   * @param {(game: Game, position: Position) => void} commit called after each move
   */
  constructor(grid, commit) {
    this.#grid = grid;
    this.#commit = commit;
    button("mines-hint").onclick = () => this.advise().catch(complain);
    setInterval(() => this.#showClock(), 500);
  }

  /**
   * @param {Game} game
   * @param {Position} position
   * @param {boolean} moved whether the player has just made the last move
   */
  show(game, position, moved) {
    const { grid: rows, state, waves, exploded } = position;
    const over = state !== "playing";
    /** @type {Field} */
    const field = { rows, hex: game.spec.neighbors === "hex", exploded, won: state === "won", mines: over ? game.board : undefined };
    if (moved) field.opensAt = timeWaves(waves);
    if (input("mines-odds").checked && !over) field.odds = this.#shown?.field.odds; // until the new odds come, so as not to flicker
    this.leave();
    this.#shown = { game, position, field, movedAt: moved ? performance.now() : undefined };
    this.#grid.show(fieldScene(field), { press: (cell, secondary) => this.#press(cell, secondary), key: (key, cell) => this.#key(key, cell) });
    showReasons(this.#grid, field, []);
    this.#showStatus(game, position);
    this.#showClock();
    this.showOdds().catch(complain);
    reachOf(game.spec).then((reach) => Object.assign(field, { reach }), complain).then(() => this.#grid.redraw());
    if (state === "lost") this.advise().catch(complain);
  }

  leave() {
    this.#deals.abandon();
    this.#advice.abandon();
    this.#odds.abandon();
    this.#shown = undefined;
  }

  async showOdds() {
    if (!this.#shown) return;
    const { game: { spec: { mines, neighbors, wrap } }, position, field } = this.#shown;
    const signal = this.#odds.next();
    const wanted = input("mines-odds").checked && position.state === "playing";
    field.odds = wanted ? await ask("mines/analyze", { grid: position.grid, mines, neighbors, wrap, skip_best: true }, { signal }) : undefined;
    this.#grid.redraw();
  }

  /** Gives a hint, or says whether a loss was bad luck. */
  async advise() {
    if (!this.#shown) return;
    const { game, field } = this.#shown;
    if (!game.board) return showVerdict("mines-verdict", "info", "Start anywhere", "The first click is always safe.");
    const { hint, review } = await ask("mines/advise", requestFor(game), { signal: this.#advice.next() });
    const advice = hint ?? review?.instead;
    if (!advice) return;
    if (review) showVerdict("mines-verdict", "bad", review.verdict === "unlucky" ? "Bad luck" : "That was a mine", sentence(review.text));
    else if (!advice.cell) showVerdict("mines-verdict", "warn", "No hint", sentence(advice.text));
    else if (advice.chance > 0) showVerdict("mines-verdict", "warn", `A guess, with ${percent(advice.chance)}% risk`, sentence(advice.text));
    else showVerdict("mines-verdict", "good", `(${cellName(advice.cell)}) is safe`, "Here is why. Choose a step to see it on the board.");
    field.target = advice.cell;
    showReasons(this.#grid, field, advice.reasons, advice.reasons.length - 1);
    if (advice.cell && hint) this.#grid.showCell(advice.cell);
  }

  /**
   * @param {string} key
   * @param {Cell} cell
   */
  #key(key, cell) {
    const control = { h: "mines-hint", o: "mines-odds", n: "mines-new" }[key];
    if (control) part(control).click();
    else if (key === "f") this.#queue(cell, true);
    return control !== undefined || key === "f";
  }

  /**
   * @param {Cell} cell
   * @param {boolean} secondary
   */
  #press(cell, secondary) {
    this.#queue(cell, secondary !== (chosen(part("mines-action")) === "flag"));
  }

  /**
   * @param {Cell} cell
   * @param {boolean} flags
   */
  #queue(cell, flags) {
    const spec = this.#shown?.game.spec; // a new game has another, and takes none of the clicks that still wait
    this.#moving = this.#moving.then(() => (spec === this.#shown?.game.spec ? this.#move(cell, flags) : undefined)).catch(complain);
  }

  /**
   * @param {Cell} cell
   * @param {boolean} flags
   */
  async #move(cell, flags) {
    const shown = this.#shown;
    if (shown?.position.state !== "playing") return;
    const { game, position } = shown;
    const action = /\d/.test(position.grid[cell.y]?.[cell.x] ?? "") ? "chord" : flags ? "flag" : "open";
    /** @type {Game} */
    const next = game.board ? { ...game, moves: [...game.moves, { action, ...cell }], seconds: this.#seconds() } : await this.#deal(game, position, cell);
    const after = await positionOf(next);
    const changed = after.state !== position.state || after.grid.join() !== position.grid.join();
    if (changed && shown === this.#shown) this.#commit(next, after);
  }

  /**
   * A board without guesses can take long to find. Leaving the game ends that search.
   * @param {Game} game
   * @param {Position} position
   * @param {Cell} start
   */
  async #deal(game, position, start) {
    const signal = this.#deals.next();
    const waiting = setTimeout(() => signal.aborted || showVerdict("mines-verdict", "busy", "Dealing", "Looking for such a board."), PATIENCE_MS);
    try {
      return await dealt(game, start, { signal });
    } catch (error) {
      if (!signal.aborted) this.#showStatus(game, position);
      throw error;
    } finally {
      clearTimeout(waiting);
    }
  }

  /**
   * @param {Game} game
   * @param {Position} position
   */
  #showStatus({ spec, board, deal, fromFile }, { grid, state }) {
    const cells = grid.join("");
    const flags = cells.replaceAll(/[^F]/g, "").length;
    const toOpen = cells.replaceAll(/\d/g, "").length - spec.mines;
    const promise = fromFile || deal === "safe" || deal === "opening" ? "This board may need a guess." : "Logic alone clears this board.";
    part("mines-left").textContent = String(state === "won" ? 0 : spec.mines - flags);
    button("mines-hint").disabled = state !== "playing";
    if (state === "won") showVerdict("mines-verdict", "good", "Cleared", `All ${count(spec.mines, "mine")} found.`);
    else if (state === "lost") showVerdict("mines-verdict", "bad", "That was a mine", "Undo takes the move back.");
    else if (board) showVerdict("mines-verdict", "info", `${count(toOpen, "cell")} to open`, promise);
    else showVerdict("mines-verdict", "info", "Click anywhere to start", `The first click is safe. ${promise}`);
  }

  /** The clock runs from the first move after a board is shown. */
  #seconds() {
    if (!this.#shown) return 0;
    const { game, position, movedAt } = this.#shown;
    return game.seconds + (movedAt && position.state === "playing" ? Math.round(performance.now() - movedAt) / 1000 : 0);
  }

  #showClock() {
    const seconds = Math.floor(this.#seconds());
    part("mines-clock").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}
