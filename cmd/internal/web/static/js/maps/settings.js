// The lower part of the Maps panel: files, rules and keys.

import { FileButtons, InputField, Menu, menuItems, SelectField } from "../lib/controls.js";
import { catalog } from "../lib/engine.js";
import { download, pickFolder } from "../lib/files.js";
import { showError } from "../lib/notice.js";
import { html } from "../lib/ui.js";
import { Icon, IconButton, KeyHelp } from "../lib/widgets.js";
import { capitalize, count } from "../lib/words.js";
import { downloadLevel, editConfig, editLevel, open, openExample, openFolder } from "./commands.js";
import { baseName, fileAt, withRules } from "./document.js";
import { EXAMPLES } from "./examples.js";
import { project, store } from "./state.js";
import { RULE_LABELS } from "./wording.js";

/** @import { Rules } from "./document.js" */

export function Files() {
  /** @param {string} name */
  const startFrom = (name) => openExample(EXAMPLES[name]?.files ?? []).catch(showError);
  return html`
    <section>
      <h2 class="heading">File <span id="maps-name" class="aside" title=${store.doc.path}>${baseName(store.doc.path)}</span></h2>
      <${FileButtons} view="maps" onOpen=${open} onText=${editLevel} onDownload=${downloadLevel} />
      <div class="cluster halves">
        <button id="maps-folder" onClick=${() => pickFolder().then(openFolder).catch(showError)}><${Icon} name="open" />Open a folder</button>
        <${Menu} id="maps-example" label="Start from…" items=${menuItems(EXAMPLES)} onPick=${startFrom} />
      </div>
      ${project.value?.configs.map((path) => html`
        <div class="cluster config">
          <span title=${path}>${path}</span>
          <button id="maps-config" class="quiet" onClick=${() => editConfig(path)}>Edit</button>
          <${IconButton} id="maps-config-download" icon="download" title="Download ${baseName(path)}"
            onClick=${() => download(fileAt(store.doc, path) ?? { path })} />
        </div>`)}
      <p class="note">Or paste a level, or drop its file or a game's whole folder: plain text, cub3D, so_long, Sokoban, Tiled, LDtk or RPG Maker.</p>
    </section>`;
}

/** @type {(name: keyof Rules, parse?: (text: string) => unknown) => (text: string) => void} */
const ruleSetter = (name, parse = String) => (text) => store.edit((doc) => withRules(doc, { [name]: parse(text) }));

export function RuleFields() {
  const { rules, starts } = store.doc;
  /** @param {keyof Rules} name */
  const common = (name) => ({ id: `maps-${name}`, label: RULE_LABELS[name], value: [rules[name] ?? ""].flat().join("; ") });
  /** @type {(name: keyof Rules, options: string[][]) => unknown} */
  const menu = (name, options) => html`<${SelectField} ...${common(name)} options=${options} onChange=${ruleSetter(name)} />`;
  /** @type {(name: keyof Rules, placeholder?: string) => unknown} */
  const word = (name, placeholder) => html`<${InputField} ...${common(name)} placeholder=${placeholder} onCommit=${ruleSetter(name)} />`;
  /** @type {(name: keyof Rules, placeholder: string) => unknown} */
  const list = (name, placeholder) => html`<${InputField} ...${common(name)} placeholder=${placeholder} onCommit=${ruleSetter(name, splitList)} />`;
  /** @param {keyof Rules} name */
  const number = (name) => html`<${InputField} ...${common(name)} type="number" min="0" max="1000" placeholder="Detect" onCommit=${ruleSetter(name)} />`;
  const set = Object.keys(rules).length + starts.length;

  return html`
    <details id="maps-rules">
      <summary class="heading">Rules <span class="aside">${set > 0 && `${set} set`}</span></summary>
      <div class="fields">
        ${menu("format", [["", "Detect"], ...catalog.maps.formats.map(({ name, title }) => [name, title])])}
        ${menu("neighbors", [["", "As is usual"], ["4", "Sides only"], ["8", "Corners too"]])}
        ${word("wall")}${word("floor")}${word("start", "name or X,Y")}
        ${list("reach", "key; exit")}${list("solid", "layer:Walls")}${list("gate", "door:treasure")}
        ${number("skip_lines")}${number("skip_columns")}
        ${menu("separator", [["", "Detect"], ...catalog.maps.separators.map((name) => [name, capitalize(name)])])}
        ${starts.length > 0 && html`
          <button id="maps-reset-starts" class="whole" onClick=${() => store.edit((doc) => ({ ...doc, starts: [] }))}>
            Put back ${count(starts.length, "moved spawn")}
          </button>`}
      </div>
    </details>`;
}

/** @param {string} text */
const splitList = (text) => text.split(";").map((item) => item.trim()).filter(Boolean);

export const Keys = () => html`
  <${KeyHelp} view="maps">
    <p>Drag to paint, and drag with the right button to erase. Two fingers scroll. In an editor's map, click a warp to follow it.</p>
    <p><kbd>Arrows</kbd> move, <kbd>Space</kbd> paints or follows, <kbd>Shift</kbd> with an arrow draws a line, and <kbd>Delete</kbd> erases.</p>
    <p><kbd>1</kbd> to <kbd>6</kbd> pick a brush. <kbd>N</kbd> and <kbd>P</kbd> step through a route, and <kbd>M</kbd> shows all the maps.</p>
    <p><kbd>+</kbd> and <kbd>-</kbd> zoom. <kbd>Ctrl</kbd> <kbd>Z</kbd> undoes.</p>
  <//>`;
