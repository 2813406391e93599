// Keeps a view's document in the address and in the browser tab's storage, and
// loads it from there.

import { pack, readAddress, readSession, unpack, writeAddress, writeSession } from "./address.js";
import { isTransient, RETRY_MS } from "./engine.js";
import { notify, showError } from "./notice.js";
import { effect, signal } from "./ui.js";

/** @import { LocalFile } from "./files.js" */
/** @import { Store } from "./store.js" */
/** @import { Children } from "./ui.js" */

/**
 * @template Doc
 * @typedef {object} View
 * @property {string} name as in the address, and at the start of the view's ids
 * @property {Store<Doc>} store
 * @property {() => Doc | Promise<Doc>} example the document to begin with
 * @property {(saved: any, version: number) => Doc | Promise<Doc>} revive returns the document that a
 *   link holds, brought up to date. It throws if that is not sound.
 * @property {(files: Uploads) => Promise<void>} open takes files; pasted text has no path
 * @property {(localFiles: LocalFile[]) => Promise<void>} [openFolder] takes a folder, and reads what it needs of it
 * @property {(key: string) => boolean} [key] takes a key, in lower case, wherever the focus is, or returns false
 * @property {() => Children} Page draws the stage and the panel
 */

/** A link of version 1 holds a bare document, and a later one {version, document}. */
const LINK_VERSION = 2;
/** Safari refuses over 100 changes of the address in 30 seconds. */
const SAVE_DELAY_MS = 350;

class NewerLink extends Error {}

export class Tab {
  /** Whether the view has a document of its own yet. */
  loaded = signal(false);
  /** @type {unknown} the document that the address and the storage were last given */ #saved;
  #stored = true;
  #packed = "";
  #timer = 0;
  /** @type {Promise<void>} */ #entering = Promise.resolve();

  /** @param {View<any>} view */
  constructor(view) {
    this.view = view;
    effect(() => {
      if (!this.loaded.value || view.store.doc === this.#saved) return;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.save(), SAVE_DELAY_MS);
    });
  }

  /**
   * Shows the view. An entry of the browser's history that this page wrote may be
   * older than the work, so Back and Forward never load one. Only a link does.
   * @param {{packed: string, own: boolean}} address
   */
  enter(address) {
    /** @param {unknown} error */
    const retry = (error) => {
      showError(error);
      if (isTransient(error)) setTimeout(() => this.enter(address), RETRY_MS);
    };
    this.#entering = this.#entering.then(() => this.#enter(address)).catch(retry);
  }

  /** @param {{packed: string, own: boolean}} address */
  async #enter({ packed, own }) {
    const stored = this.loaded.value ? "" : readSession(this.view.name);
    if (stored) await this.#load(stored);
    const isLink = packed !== "" && packed !== this.#packed && packed !== stored;
    if (isLink && !(own && this.loaded.value)) await this.#load(packed);
    if (!this.loaded.value) await this.#loadExample();
    await this.save();
  }

  /** @param {string} saved a document, packed or as JSON */
  async #load(saved) {
    try {
      const contents = saved.startsWith("{") ? JSON.parse(saved) : await unpack(saved);
      const { version = 1 } = contents;
      if (version > LINK_VERSION) throw new NewerLink();
      this.#adopt(await this.view.revive(version === 1 ? contents : contents.document, version));
    } catch (error) {
      if (isTransient(error)) throw error;
      if (!this.loaded.value) await this.#loadExample();
      const reason = error instanceof NewerLink ? "was made by a newer gridkit" : "is damaged or cut short";
      notify(`This link ${reason}, so it could not be opened.`, "bad");
    }
  }

  async #loadExample() {
    this.#adopt(await this.view.example());
  }

  /** @param {unknown} doc takes the place of any work, which Undo brings back */
  #adopt(doc) {
    const { store } = this.view;
    store.cancel();
    if (this.loaded.value) store.edit(() => doc);
    else store.load(doc);
    this.loaded.value = true;
  }

  /** Brings the address and the storage up to date. */
  async save() {
    const { name, store } = this.view;
    const { doc } = store;
    if (doc !== this.#saved) {
      const packed = await pack({ version: LINK_VERSION, document: doc });
      if (doc !== store.doc) return; // another save is on its way
      this.#saved = doc;
      this.#packed = packed;
      this.#stored = writeSession(name, packed);
    }
    const address = readAddress();
    // An address that is not the page's own is a link that it has yet to hear of.
    if (address.own && address.view === name) writeAddress(name, this.#packed);
  }

  /** Stores the document at once, as the page closes. Returns whether a reload will find it. */
  saveNow() {
    const { name, store } = this.view;
    clearTimeout(this.#timer); // a change of the address would disturb a reload
    if (!this.loaded.value) return true;
    if (store.doc === this.#saved) return this.#stored || readAddress().packed === this.#packed;
    if (writeSession(name, JSON.stringify({ version: LINK_VERSION, document: store.doc }))) return true;
    this.#stored = writeSession(name, this.#packed); // too large unless packed, so the last save must do
    this.save(); // in case the user stays
    return false;
  }
}
