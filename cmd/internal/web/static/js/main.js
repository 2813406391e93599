// Starts the page: shows the view that the address names, and hands it the
// files, text and keys that arrive.

import { readAddress, takeAddress, writeAddress } from "./lib/address.js";
import { isStaticSite } from "./lib/engine.js";
import { filesIn, readUploads } from "./lib/files.js";
import { dismiss, showError } from "./lib/notice.js";
import { Shell } from "./lib/shell.js";
import { Tab } from "./lib/tab.js";
import { startTheme } from "./lib/theme.js";
import { html, render, signal } from "./lib/ui.js";
import { capitalize } from "./lib/words.js";
import { maps } from "./maps/view.js";
import { mines } from "./mines/view.js";
import { pieces } from "./pieces/view.js";

const home = new Tab(maps);
export const tabs = [home, new Tab(mines), new Tab(pieces)];
const current = signal(home);
const dropping = signal(false);

function route() {
  const address = takeAddress();
  const named = tabs.find(({ view }) => view.name === address.view);
  current.value = named ?? home;
  if (!named) writeAddress(home.view.name, "");
  document.title = `${capitalize(current.value.view.name)} · gridkit`;
  dismiss();
  current.value.enter(named ? address : readAddress());
}

/** @param {DataTransfer} transfer */
async function receive(transfer) {
  const { view, loaded } = current.value;
  const text = transfer.getData("text/plain");
  const localFiles = await filesIn(transfer);
  if (!loaded.value) return;
  if (view.openFolder && localFiles.some(({ path }) => path.includes("/"))) await view.openFolder(localFiles);
  else if (localFiles.length > 0) await view.open(await readUploads(localFiles));
  else if (text.trim() !== "") await view.open([{ path: "", text }]);
}

/** @type {(event: Event, selector: string) => boolean} */
const isIn = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;

const TEXT_FIELDS = "dialog, textarea, input[type=text]";

/** @param {ClipboardEvent} event */
function onPaste(event) {
  const { clipboardData } = event;
  if (!clipboardData || isIn(event, "dialog")) return;
  // A field has one line, so files and text of several lines are meant for the view.
  const isOneLine = clipboardData.files.length === 0 && !/[\r\n]/.test(clipboardData.getData("text/plain").trim());
  if (isOneLine && isIn(event, "input:not([type=radio], [type=checkbox])")) return;
  event.preventDefault();
  receive(clipboardData).catch(showError);
}

/** @param {DragEvent} event */
function onDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  dropping.value = event.type !== "drop";
  if (event.type === "drop") receive(event.dataTransfer).catch(showError);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.defaultPrevented || event.altKey || isIn(event, TEXT_FIELDS)) return;
  const { view } = current.value;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) view.store.redo();
    else view.store.undo();
  } else if (!isIn(event, "select, [role=menu], input[type=number], input[type=date]") && view.key?.(key)) {
    event.preventDefault();
  }
}

/** @param {Event} event */
function onLeave(event) {
  const kept = tabs.map((tab) => tab.saveNow());
  if (kept.includes(false)) event.preventDefault(); // the browser asks before it drops the work
}

addEventListener("hashchange", route);
addEventListener("paste", onPaste);
addEventListener("dragenter", onDrag);
addEventListener("dragover", onDrag);
addEventListener("drop", onDrag);
addEventListener("keydown", onKey);
addEventListener("beforeunload", onLeave);
addEventListener("pagehide", onLeave);

startTheme();
route();
render(html`<${Shell} tabs=${tabs} current=${current} dropping=${dropping} />`, /** @type {HTMLElement} */ (document.getElementById("page")));

// Without a secure origin there are no service workers, and the site needs its host.
if (isStaticSite) navigator.serviceWorker?.register("offline.js").catch(() => {});
