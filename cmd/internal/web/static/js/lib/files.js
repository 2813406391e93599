// Moves files between the user's disk and the page.

const MAX_UPLOAD = 12 << 20; // bytes; in base64 this fills a request
const MAX_FILES = 50_000;
/** Pictures and sounds, which lie beside a level but which no reader opens. */
const MEDIA = /\.(png|jpe?g|gif|webp|bmp|xpm|aseprite|psd|ogg|wav|mp3)$/i;
/** The folders, inside the one that was chosen, that gridkit check does not enter either. */
const SKIPPED_FOLDER = /\/(\.[^/]*|node_modules)\//;

/** @typedef {{path: string, file: File}} LocalFile A file that has not been read yet. */

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  const chunk = 8192; // a call takes only so many arguments
  let text = "";
  for (let start = 0; start < bytes.length; start += chunk) text += String.fromCharCode(...bytes.subarray(start, start + chunk));
  return btoa(text);
}

/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (char) => char.charCodeAt(0));

/** @param {FileList | null} files */
function fromFileList(files) {
  const localFiles = [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  return localFiles.filter(({ path }) => !SKIPPED_FOLDER.test(path));
}

/**
 * If the user chooses nothing, the promise is never settled.
 * @param {boolean} folder
 * @returns {Promise<LocalFile[]>}
 */
function pick(folder) {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true, webkitdirectory: folder, hidden: true });
  document.body.append(picker); // Safari forgets a picker that is not on the page
  picker.oncancel = () => picker.remove();
  return new Promise((resolve) => {
    picker.onchange = () => {
      resolve(fromFileList(picker.files));
      picker.remove();
    };
    picker.click();
  });
}

export const pickFiles = () => pick(false).then(readUploads);

export const pickFolder = () => pick(true);

/**
 * Lists the files that were dropped or pasted, and those in any folders.
 * @param {DataTransfer} transfer
 * @returns {Promise<LocalFile[]>}
 */
export async function filesIn(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return fromFileList(transfer.files);
  for (const entry of entries) { // which grows as folders are listed
    const isEntered = entry.isDirectory && !SKIPPED_FOLDER.test(`${entry.fullPath.slice(1)}/`);
    if (isEntered) entries.push(...(await listFolder(/** @type {FileSystemDirectoryEntry} */ (entry))));
    if (entries.length > MAX_FILES) throw new Error(`that folder has over ${MAX_FILES} files: drop the folder of the maps alone`);
  }
  const files = /** @type {FileSystemFileEntry[]} */ (entries.filter((entry) => entry.isFile));
  return Promise.all(files.map(async (entry) => ({ path: entry.fullPath.slice(1), file: await new Promise(entry.file.bind(entry)) })));
}

/** @param {FileSystemDirectoryEntry} folder */
async function listFolder(folder) {
  const reader = folder.createReader();
  const entries = [];
  for (;;) {
    const batch = await new Promise(reader.readEntries.bind(reader));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

/**
 * Reads files as the API takes them. Telling encodings apart is left to the engine.
 * @param {LocalFile[]} localFiles
 * @returns {Promise<Uploads>}
 */
export async function readUploads(localFiles) {
  const needed = localFiles.filter(({ path }) => !MEDIA.test(path));
  const [first, ...others] = needed;
  if (!first) throw new Error("there is nothing to read there: the page takes text files, not pictures");
  if (needed.reduce((sum, { file }) => sum + file.size, 0) > MAX_UPLOAD) {
    throw new Error(`the page takes at most ${MAX_UPLOAD >> 20} MiB of files: use the command line for more`);
  }
  return Promise.all([readUpload(first), ...others.map(readUpload)]);
}

/** @param {LocalFile} localFile */
export async function readUpload({ path, file }) {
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
