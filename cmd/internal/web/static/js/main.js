// Starts the page: shows the view that the address names, and hands it the
// files, text and shortcuts that arrive.

import { pack, readAddress, recall, remember, unpack, writeAddress } from "./lib/address.js";
import { ApiError } from "./lib/api.js";
import { button, input, isTyping, part } from "./lib/dom.js";
import { dropped, listed, readUploads } from "./lib/files.js";
import { complain, dismiss, notify } from "./lib/notice.js";
import { startTheme } from "./lib/theme.js";
import { capital } from "./lib/words.js";
import { MapsView } from "./maps/view.js";
import { MinesView } from "./mines/view.js";
import { PiecesView } from "./pieces/view.js";

/**
 * @typedef {object} View
 * @property {() => Promise<void>} start shows the example
 * @property {(state: any) => Promise<void>} restore fails if the state is not sound
 * @property {(files: Uploads) => Promise<void>} open takes files; pasted text has no path
 */

/** A view, and its state as the address holds it. */
class Tab {
  packed = "";
  #saving = Promise.resolve();

  /**
   * @param {string} name
   * @param {new (save: (state: unknown) => void) => View} type
   */
  constructor(name, type) {
    this.name = name;
    this.view = new type((state) => {
      this.#saving = this.#saving.then(() => this.#save(state)).catch(complain);
    });
    const picker = input(`${name}-picker`);
    button(`${name}-open`).onclick = () => picker.click();
    picker.onchange = () => {
      readUploads(listed(picker.files)).then((files) => this.view.open(files)).catch(complain);
      picker.value = ""; // so that the same file can be opened again
    };
  }

  /** @param {string} linked the packed state in the address, if any */
  async enter(linked) {
    if (this.packed && (linked === "" || linked === this.packed)) return writeAddress(this.name, this.packed);
    const packed = linked || recall(this.name);
    if (!packed) return this.view.start();
    try {
      await this.view.restore(await unpack(packed));
    } catch (error) {
      if (error instanceof ApiError && ["offline", "busy"].includes(error.code)) throw error;
      if (this.packed) writeAddress(this.name, this.packed);
      else await this.view.start();
      notify("This link is damaged or cut short, so it could not be opened.", "bad");
    }
  }

  /** @param {unknown} state */
  async #save(state) {
    this.packed = await pack(state);
    remember(this.name, this.packed);
    if (this === current) writeAddress(this.name, this.packed);
  }
}

startTheme();
const home = new Tab("maps", MapsView);
const tabs = [home, new Tab("mines", MinesView), new Tab("pieces", PiecesView)];
let current = home;

function route() {
  const { view, packed } = readAddress();
  current = tabs.find((tab) => tab.name === view) ?? home;
  document.title = `${capital(current.name)} · gridkit`;
  for (const tab of tabs) {
    part(`${tab.name}-view`).hidden = tab !== current;
    part(`${tab.name}-link`).ariaCurrent = tab === current ? "page" : null;
  }
  dismiss();
  current.enter(packed).catch(complain);
}

/** @param {DataTransfer} transfer */
async function receive(transfer) {
  const text = transfer.getData("text/plain");
  if (transfer.files.length > 0) await current.view.open(await readUploads(await dropped(transfer)));
  else if (text.trim() !== "") await current.view.open([{ path: "", text }]);
}

addEventListener("hashchange", route);

addEventListener("paste", (event) => {
  if (event.clipboardData && !isTyping(event)) receive(event.clipboardData).catch(complain);
});

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  part("drop-zone").hidden = false;
});

part("drop-zone").ondragleave = () => (part("drop-zone").hidden = true);

addEventListener("drop", (event) => {
  part("drop-zone").hidden = true;
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  receive(event.dataTransfer).catch(complain);
});

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isTyping(event)) return;
  event.preventDefault();
  button(`${current.name}-${key === "y" || event.shiftKey ? "redo" : "undo"}`).click();
});

button("share").onclick = async () => {
  if (readAddress().packed === "") return notify("This is too large for a link. Download it instead.", "warn");
  try {
    await navigator.clipboard.writeText(location.href);
    notify("Link copied. It opens wherever gridkit serves this address.");
  } catch {
    notify("Copy the link from the address bar: it holds all that you see.", "info");
  }
};

route();
