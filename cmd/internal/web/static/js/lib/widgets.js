// The parts that every view shows results with.

import { html } from "./ui.js";

/** @import { Store } from "./store.js" */
/** @import { Children } from "./ui.js" */

/** @param {{name: string}} props one of the symbols in templates/icons.html */
export const Icon = ({ name }) => html`<svg class="icon" aria-hidden="true"><use href="#icon-${name}" /></svg>`;

/**
 * A button with only an icon. Its other properties go to the element.
 * @param {{icon: string, title: string}} props
 */
export const IconButton = ({ icon, title, ...rest }) =>
  html`<button class="quiet square" title=${title} aria-label=${title} ...${rest}><${Icon} name=${icon} /></button>`;

/**
 * The headline of a view's panel, which screen readers announce.
 * @param {Headline & {id: string}} props
 */
export const Verdict = ({ id, tone, title, detail }) => html`
  <div id=${id} class="verdict ${tone}" role="status">
    <${Icon} name=${tone} />
    <h2>${title}</h2>
    <p>${detail}</p>
  </div>`;

/** @param {{view: string, store: Store<any>}} props */
export const History = ({ view, store }) => html`
  <div class="cluster history">
    <${IconButton} id="${view}-undo" icon="undo" title="Undo" disabled=${!store.canUndo} onClick=${() => store.undo()} />
    <${IconButton} id="${view}-redo" icon="redo" title="Redo" disabled=${!store.canRedo} onClick=${() => store.redo()} />
  </div>`;

/**
 * The help at the foot of a view's panel. Screen readers take it as the description of the view's grid.
 * @param {{view: string, children: Children}} props
 */
export const KeyHelp = ({ view, children }) => html`
  <details>
    <summary class="heading">Mouse, touch and keys</summary>
    <div id="${view}-keys" class="note keys">${children}</div>
  </details>`;

/** @typedef {{tone: Tone, caption: string, aside?: string, text: string, excerpt?: string, more?: string}} Entry */

/**
 * A list of findings or reasons. The chosen one also shows its excerpt and its more.
 * @param {{id: string, label: string, entries: Entry[], chosen: number, onChoose: (index: number) => void}} props
 */
export const Entries = ({ id, label, entries, chosen, onChoose }) => html`
  <ul id=${id} class="entries" aria-label=${label}>
    ${entries.map(({ tone, caption, aside, text, excerpt, more }, index) => html`
      <li>
        <button class=${tone} aria-pressed=${String(index === chosen)} onClick=${() => onChoose(index)}>
          <span class="caption"><b>${caption}</b>${aside}</span>
          <span>${text}</span>
          ${excerpt && html`<span class="note excerpt">${excerpt}</span>`}
          ${more && html`<span class="note">${more}</span>`}
        </button>
      </li>`)}
  </ul>`;
