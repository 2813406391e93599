// Maps: a level is painted, pasted or dropped, and checked at every change.

import { GridView } from "../grid/grid-view.js";
import { Grid } from "../grid/grid.js";
import { FileButtons, Input, Menu } from "../lib/controls.js";
import { editText } from "../lib/dialog.js";
import { ask } from "../lib/engine.js";
import { download } from "../lib/files.js";
import { query } from "../lib/query.js";
import { Store } from "../lib/store.js";
import { html } from "../lib/ui.js";
import { History, Verdict } from "../lib/widgets.js";
import { EXAMPLES, FIRST_EXAMPLE } from "./examples.js";

const store = new Store({ files: [FIRST_EXAMPLE], start: "" });
const checked = query(() => ({ ...store.doc, draw: 0 }), (request, signal) => ask("check", request, { signal }));
const grid = new Grid("maps", { least: 2, most: 56 });

/** @param {Uploads} files */
async function open(files) {
  store.edit((doc) => ({ ...doc, files }));
}

function Page() {
  const { drawing } = checked.value.answer ?? {};
  const scene = drawing && {
    bounds: { x: 0, y: 0, width: drawing.terrain[0].length, height: drawing.terrain.length },
    draw: (pen) => pen.flood((x, y) => (drawing.terrain[y][x] === "#" ? "wall" : undefined)),
    describe: () => "",
  };
  const text = () => editText({ title: "The level as text", help: "", text: store.doc.files[0].text, apply: (edited) => open([{ path: "", text: edited }]) });
  return html`
    <div class="stage">
      <div class="toolbar"><${History} view="maps" store=${store} /></div>
      <${GridView} grid=${grid} scene=${scene} tool=${{}} />
    </div>
    <div class="panel">
      <section>
        <${Verdict} id="maps-verdict" tone="info" title="${drawing?.errors} error" />
        <${FileButtons} view="maps" onOpen=${open} onText=${text} onDownload=${() => download(store.doc.files[0])} />
        <${Menu} id="maps-example" label="Start from…" items=${Object.keys(EXAMPLES).map((name) => [name, name])} onPick=${(name) => open([EXAMPLES[name]])} />
        <label class="field">Start <${Input} id="maps-start" value=${store.doc.start} onCommit=${(start) => store.edit((doc) => ({ ...doc, start }))} /></label>
      </section>
    </div>`;
}

export const maps = { name: "maps", store, example: () => store.doc, revive: (saved) => saved, open, Page };
