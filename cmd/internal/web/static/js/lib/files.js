// Moves files between the user's disk and the page.

const LARGEST_UPLOAD = 12 << 20; // bytes; in base64 this fills a request
const MOST_FILES = 1000;
/** Pictures, sounds and hidden folders, which lie beside a level but which no reader opens. */
const UNNEEDED = /\.(png|jpe?g|gif|webp|bmp|xpm|aseprite|psd|ogg|wav|mp3)$|(^|\/)\.[^/]*\//i;

/** @typedef {{path: string, file: File}} Offered */

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (char) => char.charCodeAt(0));

/** @param {FileList | null} files */
const listed = (files) => [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/**
 * Lets the user choose files, or a folder. If they choose none, the promise is never settled.
 * @returns {Promise<Uploads>}
 */
export function pickFiles({ folder = false } = {}) {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true, webkitdirectory: folder });
  return new Promise((resolve) => {
    picker.onchange = () => resolve(readUploads(listed(picker.files)));
    picker.click();
  });
}

/**
 * Returns what was dropped or pasted, if anything. Text is a file with no path.
 * @param {DataTransfer} transfer
 * @returns {Promise<Uploads | undefined>}
 */
export async function readTransfer(transfer) {
  if (transfer.files.length > 0) return readUploads(await dropped(transfer));
  const text = transfer.getData("text/plain");
  return text.trim() === "" ? undefined : [{ path: "", text }];
}

/**
 * Lists the files that were dropped or pasted, and those in any folders.
 * @param {DataTransfer} transfer
 * @returns {Promise<Offered[]>}
 */
async function dropped(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return listed(transfer.files);
  const files = [];
  for (const entry of entries) {
    if (entry.isDirectory) {
      entries.push(...(await listFolder(/** @type {FileSystemDirectoryEntry} */ (entry))));
    } else if (!UNNEEDED.test(entry.fullPath)) {
      const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
      files.push({ path: entry.fullPath.slice(1), file: await new Promise(fileEntry.file.bind(fileEntry)) });
    }
    if (files.length > MOST_FILES) throw new Error(`that folder has over ${MOST_FILES} files: drop only those that the level needs`);
  }
  return files;
}

/** @param {FileSystemDirectoryEntry} folder */
async function listFolder(folder) {
  const reader = folder.createReader();
  const entries = [];
  for (let batch; (batch = await new Promise(reader.readEntries.bind(reader))).length > 0; ) entries.push(...batch);
  return entries;
}

/**
 * Reads files as the API takes them. Telling encodings apart is left to the server.
 * @param {Offered[]} offered
 * @returns {Promise<Uploads>}
 */
async function readUploads(offered) {
  const needed = offered.filter(({ path }) => !UNNEEDED.test(path));
  const [first, ...others] = needed;
  if (!first) throw new Error("there is nothing to read there: the page takes text files, not pictures");
  if (needed.reduce((sum, { file }) => sum + file.size, 0) > LARGEST_UPLOAD) {
    throw new Error(`the page takes at most ${LARGEST_UPLOAD >> 20} MiB of files: use the command line for more`);
  }
  return Promise.all([readUpload(first), ...others.map(readUpload)]);
}

/** @param {Offered} offered */
async function readUpload({ path, file }) {
  return toUpload(path, new Uint8Array(await file.arrayBuffer()));
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 * @returns {Upload}
 */
export function toUpload(path, bytes) {
  try {
    return { path, text: new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes) };
  } catch {
    return { path, base64: toBase64(bytes) };
  }
}

/** @param {Upload} file */
export function download({ path, text, base64 }) {
  const blob = new Blob([base64 ? fromBase64(base64) : (text ?? "")], { type: "application/octet-stream" });
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: path.split("/").at(-1) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
