// The dialog in which one piece is drawn, named and counted.

import { Grid } from "../grid/grid.js";
import { boundsOf } from "../grid/layout.js";
import { resized, strokeRows } from "../grid/rows.js";
import { button, find, input, isValid, part } from "../lib/dom.js";
import { describeError } from "../lib/notice.js";
import { pieceScene } from "./scene.js";
import { cellsWith, copiesOf, pieceColor } from "./shapes.js";

const SMALLEST_SHEET = 6;

export class PieceEditor {
  #dialog = find("piece-dialog", HTMLDialogElement);
  #grid = new Grid("piece", { least: 8, most: 48 });
  /** @type {string[]} */ #rows = [];
  #fill = "";

  /**
   * The dialog stays open, with the drawing and the reason, if apply fails.
   * @param {Piece} piece with no rows if it is new
   * @param {number} index
   * @param {(piece: Piece | undefined) => Promise<void>} apply takes undefined to remove the piece
   */
  open(piece, index, apply) {
    const [least, most] = copiesOf(piece);
    const isNew = piece.rows.length === 0;
    part("piece-title").textContent = isNew ? "Draw a piece" : "Change the piece";
    part("piece-error").textContent = "";
    input("piece-name").value = piece.name;
    input("piece-least").value = String(least);
    input("piece-most").value = most === Infinity ? "" : String(most);

    /** @param {Piece | undefined} result */
    const finish = (result) => apply(result).then(
      () => this.#dialog.close(),
      (error) => (part("piece-error").textContent = describeError(error).replace(/^Pieces\[\d+]: p/, "P")));
    button("piece-save").onclick = () => isValid(this.#dialog) && finish(this.#read());
    button("piece-remove").onclick = () => finish(undefined);
    button("piece-remove").hidden = isNew;
    button("piece-cancel").onclick = () => this.#dialog.close();

    this.#fill = pieceColor(index);
    this.#dialog.showModal();
    this.#grid.fit();
    this.#widen(piece.rows);
  }

  /** @returns {Piece} */
  #read() {
    const [least, most] = [input("piece-least").valueAsNumber, input("piece-most").valueAsNumber];
    return { name: input("piece-name").value, rows: this.#rows, count: [least, Number.isNaN(most) ? "any" : most] };
  }

  /**
   * Shows the rows with an empty line to the right and below, to draw on.
   * @param {string[]} rows
   */
  #widen(rows) {
    const { width, height } = boundsOf(rows);
    const cells = cellsWith(rows, "#");
    const across = Math.max(SMALLEST_SHEET, width, ...cells.map(({ x }) => x + 2));
    const down = Math.max(SMALLEST_SHEET, height, ...cells.map(({ y }) => y + 2));
    this.#show(resized(rows, across, down, "."));
  }

  /** @param {string[]} rows */
  #show(rows) {
    this.#rows = rows;
    this.#grid.show(pieceScene(rows, cellsWith(rows, "#"), this.#fill), {
      stroke: ({ x, y }, erases) => strokeRows(rows, erases || rows[y]?.[x] === "#" ? "." : "#", (now) => this.#show(now), (now) => this.#widen(now)),
    });
  }
}
