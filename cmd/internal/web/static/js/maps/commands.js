// The edits that need the engine: opening files, typing them and sealing a map.
// Each has the new document checked first, so that a file that cannot be read
// leaves the work in place, and one that can is ready to paint at once.

import { editText } from "../lib/dialog.js";
import { ask, catalog } from "../lib/engine.js";
import { download, readUpload } from "../lib/files.js";
import { notify } from "../lib/notice.js";
import { focusOn } from "../lib/ui.js";
import { count, sentence } from "../lib/words.js";
import { baseName, endingsOf, fileAt, hasEnding, newDoc, requestOf, UNNAMED, withFile } from "./document.js";
import { cacheAnswer, check, picture, project, repair, store } from "./state.js";
import { decode } from "./text.js";
import { asksForRule, describeFailure } from "./wording.js";

/** @import { LocalFile } from "../lib/files.js" */
/** @import { Doc } from "./document.js" */

const MAX_PROJECT_SIZE = 64 << 20; // bytes
/** Files that levels refer to, and that are no levels themselves. */
const COMPANION = /\.(tsx|tsj|tx|tj|ldtkl|toml)$|(^|\/)gridkit[^/]*$/i;
/** Files that may be levels or part of one, and so are read before the engine asks for them. */
const DATA_FILE = /\.(json|xml)$/i;
/** The failures that the user can mend here, by choosing walls or by adding a file. */
const FIXABLE_HERE = ["no-solid", "missing-file"];

const lacksFile = () => project.value?.failures.some(({ code }) => code === "missing-file");

/**
 * Opens loose files. New versions of files that are here, and files that those
 * refer to, join the project. Anything else takes its place.
 * @param {Uploads} files
 */
export function open(files) {
  return store.request(async (doc, cancelled) => {
    if (files[0].path === "") return showNewProject(await namePasted(files[0], cancelled), cancelled);
    /** @param {Upload} file */
    const belongs = (file) => pathIn(doc, file) !== undefined || COMPANION.test(file.path) || (lacksFile() && DATA_FILE.test(file.path));
    if (!files.every(belongs)) return showNewProject(newDoc(files), cancelled);
    const renamed = files.map((file) => ({ ...file, path: pathIn(doc, file) ?? file.path }));
    return showChangedProject(renamed.reduce(withFile, doc), cancelled);
  });
}

/**
 * Returns the path of the one file in the project that has this one's name.
 * @param {Doc} doc
 * @param {Upload} file
 */
function pathIn({ files }, { path }) {
  const namesakes = files.filter((file) => baseName(file.path) === path);
  return namesakes.length === 1 ? namesakes[0]?.path : undefined;
}

/** @param {ProjectFile[]} files */
export const openExample = (files) => store.request((_, cancelled) => showNewProject(newDoc(files), cancelled));

/**
 * Opens a folder. Most of a game is pictures, sounds and code, so the engine is
 * told every name, and is sent the other files only if it asks for them.
 * @param {LocalFile[]} localFiles
 */
export function openFolder(localFiles) {
  const endings = catalog.maps.formats.flatMap((format) => format.endings);
  const paths = localFiles.map(({ path }) => path);
  const wanted = new Set(paths.filter((path) => hasEnding(path, endings) || COMPANION.test(path) || DATA_FILE.test(path)));

  return store.request(async (doc, cancelled) => {
    const joinsProject = lacksFile() && !paths.some((path) => hasEnding(path, endings));
    for (;;) {
      const files = await readWanted(localFiles, wanted);
      const whole = joinsProject ? files.reduce(withFile, doc) : newDoc(files);
      const answer = await ask("project", requestOf(whole), { signal: cancelled });
      const asked = answer.wanted.filter((path) => !wanted.has(path));
      for (const path of asked) wanted.add(path);
      if (asked.length > 0) continue;

      // What no check needs is dropped, and so is in no link.
      const unused = new Set(answer.unused);
      const needed = { ...whole, files: whole.files.filter(({ path }) => !unused.has(path)) };
      cacheAnswer(requestOf(needed), answer);
      return showNewProject(needed, cancelled);
    }
  });
}

/**
 * @param {LocalFile[]} localFiles
 * @param {Set<string>} wanted
 * @returns {Promise<ProjectFile[]>}
 */
function readWanted(localFiles, wanted) {
  const size = localFiles.reduce((sum, { path, file }) => sum + (wanted.has(path) ? file.size : 0), 0);
  if (size > MAX_PROJECT_SIZE) {
    throw new Error(`that folder has over ${MAX_PROJECT_SIZE >> 20} MiB of maps and data: drop the folder of the maps alone, or use the command line`);
  }
  return Promise.all(localFiles.map((entry) => (wanted.has(entry.path) ? readUpload(entry) : { path: entry.path, unread: true })));
}

/**
 * Gives pasted text the name that goes with its format.
 * @param {Upload} file
 * @param {AbortSignal} cancelled
 */
async function namePasted(file, cancelled) {
  const { maps } = await check(requestOf(newDoc([{ ...file, path: UNNAMED }])), cancelled);
  return newDoc([{ ...file, path: maps[0] ? nameFor(file, maps[0].format) : UNNAMED }]);
}

/**
 * @param {Upload} file
 * @param {string} format
 */
function nameFor({ text = "" }, format) {
  const isJSON = text.trimStart().startsWith("{"); // a format's ending for JSON comes last
  return UNNAMED + (endingsOf(format).at(isJSON ? -1 : 0) ?? ".txt");
}

/**
 * Returns an action that shows a new project, at its first error.
 * @param {Doc} doc
 * @param {AbortSignal} cancelled
 */
async function showNewProject(doc, cancelled) {
  const { maps, failures, warps } = await checkReadable(doc, cancelled);
  const first = maps.find(({ errors }) => errors > 0) ?? maps[0];
  const overview = warps.length > 0 ? maps.length > 1 : new Set(maps.map(({ path }) => path)).size > 1;
  return () => ({ ...doc, path: first?.path ?? failures[0]?.path ?? doc.path, level: first?.level ?? 0, overview });
}

/**
 * Returns an action that shows a changed project, at the same level if that is still there.
 * @param {Doc} doc
 * @param {AbortSignal} cancelled
 */
async function showChangedProject(doc, cancelled) {
  const { maps } = await checkReadable(doc, cancelled);
  const inFile = maps.filter(({ path }) => path === doc.path);
  const shown = inFile[doc.level] ?? inFile.at(-1) ?? maps[0] ?? doc;
  return () => ({ ...doc, path: shown.path, level: shown.level });
}

/**
 * Checks a document, and throws if it has nothing to show and nothing to mend.
 * @param {Doc} doc
 * @param {AbortSignal} cancelled
 */
async function checkReadable(doc, cancelled) {
  const answer = await check(requestOf(doc), cancelled);
  const [failure] = answer.failures;
  if (answer.maps.length > 0) return answer;
  if (!failure) throw new Error("there is no level there: drop .cub, .ber, Sokoban, Tiled, LDtk or RPG Maker files, or a plain map by itself");
  // The fault may lie in the rules or in the configuration, which can be changed here.
  const canMend = FIXABLE_HERE.includes(failure.code) || asksForRule(failure) || answer.configs.length > 0 || Object.keys(doc.rules).length > 0;
  if (!canMend) throw new Error(describeFailure(failure));
  return answer;
}

export async function seal() {
  /** @type {{file: Upload, walls: Cell[]} | undefined} */
  let made;
  await store.request(async (doc, cancelled) => {
    const { sealed, files: [{ fixed = [], refusal }] } = await ask("fix", { ...requestOf(doc), path: doc.path }, { signal: cancelled });
    if (refusal) throw new Error(`Not sealed. ${sentence(refusal)}`);
    made = { file: sealed, walls: fixed };
    return showChangedProject(withFile(doc, sealed), cancelled);
  });
  repair.value = made;
  focusOn("maps-grid"); // the button has gone
  notify(`Sealed with ${count(made?.walls.length ?? 0, "new wall")}, in green.`);
}

/** Adds the gridkit.toml that gridkit init would write. */
export async function proposeConfig() {
  await store.request(async (doc, cancelled) => {
    const { file } = await ask("project/init", { files: doc.files }, { signal: cancelled });
    return showNewProject(withFile(doc, file), cancelled);
  });
  notify("This gridkit.toml was proposed from the maps. Read it under Edit, and download it to keep it.", "info");
}

/** @param {string} path of a configuration */
export function editConfig(path) {
  editFile(path, "It holds the project's walls, warps, locks and goal, as for gridkit check.", false);
}

export function editLevel() {
  editFile(store.doc.path, "Edit it, or paste a level of any format in its place.", true);
}

/**
 * @param {string} path
 * @param {string} help
 * @param {boolean} replaceable whether wholly new text is a new level, of any format
 */
function editFile(path, help, replaceable) {
  const { text, encode } = decode(fileAt(store.doc, path) ?? { path });
  /** @type {(edited: string, replaced: boolean) => Promise<void>} */
  const apply = (edited, replaced) => {
    if (replaced && replaceable && store.doc.files.length === 1) return open([{ path: "", text: edited }]);
    return store.request((doc, cancelled) => showChangedProject(withFile(doc, encode(edited)), cancelled));
  };
  editText({ title: `${baseName(path)} as text`, help, text, apply });
}

/** Downloads the level on show. If the page named it, the name follows its format. */
export function downloadLevel() {
  const { path, rules } = store.doc;
  const file = fileAt(store.doc, path) ?? { path };
  const format = rules.format ?? picture.value?.map?.format;
  const isOurName = path === UNNAMED || path === `${UNNAMED}.txt`;
  download(isOurName && format ? { ...file, path: nameFor(file, format) } : file);
}
