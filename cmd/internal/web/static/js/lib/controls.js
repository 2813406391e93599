// The controls that every view takes input with. Each shows a value from the
// document and reports a new one; none keeps a copy that could be written back.

import { pickFiles } from "./files.js";
import { notify, showError } from "./notice.js";
import { html, useLayoutEffect, useRef, useSignal } from "./ui.js";
import { Icon } from "./widgets.js";

/** @import { Children } from "./ui.js" */

/**
 * A text, number or date input. What is typed is reported on Enter, or when the
 * focus leaves, which a press on a grid makes it do first. Until then no redraw
 * disturbs it. Its other properties go to the element.
 * @param {{value: string | number, onCommit: (text: string) => void, type?: string}} props
 */
export function Input({ value, onCommit, type = "text", ...rest }) {
  const draft = useSignal(/** @type {string | undefined} */ (undefined));
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onInput = ({ currentTarget }) => {
    draft.value = currentTarget.value;
  };
  /** @param {{currentTarget: HTMLInputElement}} event */
  const commit = ({ currentTarget: field }) => {
    const typed = draft.value;
    if (typed === undefined) return;
    draft.value = undefined;
    if (field.validity.valid) onCommit(typed);
    else notify(`${field.ariaLabel ?? field.labels?.[0]?.innerText.trim()}: ${field.validationMessage}`, "bad");
  };
  return html`<input type=${type} value=${draft.value ?? value} autocapitalize="off" autocomplete="off" spellcheck=${false}
    onInput=${onInput} onChange=${commit} onBlur=${commit} ...${rest} />`;
}

/**
 * A select element. Its other properties go to the element.
 * @param {{value: string, options: [value: string, label: string][], onChange: (value: string) => void}} props
 */
export function Select({ value, options, onChange, ...rest }) {
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const change = ({ currentTarget }) => onChange(currentTarget.value);
  return html`
    <select value=${value} onChange=${change} ...${rest}>
      ${options.map(([option, label]) => html`<option value=${option}>${label}</option>`)}
    </select>`;
}

/** @param {{label: string, class?: string} & Parameters<typeof Input>[0]} props */
export const InputField = ({ label, class: more = "", ...rest }) => html`<label class="field ${more}">${label}<${Input} ...${rest} /></label>`;

/** @param {{label: string, class?: string} & Parameters<typeof Select>[0]} props */
export const SelectField = ({ label, class: more = "", ...rest }) => html`<label class="field ${more}">${label}<${Select} ...${rest} /></label>`;

/** @param {{label: string, class?: string, title?: string}} props and those of an input element */
export const Checkbox = ({ label, class: look = "check", title, ...rest }) =>
  html`<label class=${look} title=${title}><input type="checkbox" ...${rest} />${label}</label>`;

/**
 * Radio buttons drawn as one bar.
 * @param {{id: string, label: string, value: string, options: [value: string, label: Children][],
 *   onChange: (value: string) => void, class?: string}} props
 */
export const Segments = ({ id, label, value, options, onChange, class: more = "" }) => html`
  <div id=${id} class="segments ${more}" role="radiogroup" aria-label=${label}>
    ${options.map(([option, content]) => html`
      <label key=${option}>
        <input type="radio" name=${id} value=${option} checked=${option === value} onChange=${() => onChange(option)} />
        ${content}
      </label>`)}
  </div>`;

/** @type {Record<string, number | undefined>} */
const MENU_STEPS = { ArrowDown: 1, ArrowUp: -1 };

/** @type {(choices: Record<string, {title: string}>) => string[][]} */
export const menuItems = (choices) => Object.entries(choices).map(([name, { title }]) => [name, title]);

/**
 * A menu of actions. Unlike a select element, it does nothing until an item is picked.
 * @param {{id: string, label: string, items: [value: string, label: string][], onPick: (value: string) => void}} props
 */
export function Menu({ id, label, items, onPick }) {
  const open = useSignal(false);
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const buttons = () => [...(root.current?.querySelectorAll("button") ?? [])];
  useLayoutEffect(() => {
    if (!open.value) return;
    buttons()[1]?.focus({ preventScroll: true });
    root.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [open.value]);

  const close = () => {
    open.value = false;
    buttons()[0]?.focus({ preventScroll: true });
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const step = MENU_STEPS[event.key];
    if (event.key === "Escape") close();
    if (!step) return;
    event.preventDefault();
    const choices = buttons().slice(1);
    const focused = choices.findIndex((choice) => choice === document.activeElement);
    choices.at((focused + step) % choices.length)?.focus();
    open.value = true;
  };
  /** @param {FocusEvent} event */
  const onFocusOut = ({ relatedTarget }) => {
    if (!root.current?.contains(/** @type {Node | null} */ (relatedTarget))) open.value = false;
  };
  // Safari gives a clicked button no focus, which would close the menu before the click.
  /** @param {MouseEvent} event */
  const keepFocus = (event) => open.value && event.preventDefault();
  const toggle = () => {
    open.value = !open.value;
  };
  /** @param {string} value */
  const pick = (value) => {
    close();
    onPick(value);
  };

  return html`
    <div class="menu" ref=${root} onKeyDown=${onKeyDown} onFocusOut=${onFocusOut} onMouseDown=${keepFocus}>
      <button id=${id} aria-haspopup="menu" aria-expanded=${String(open.value)} onClick=${toggle}>${label}</button>
      ${open.value && html`
        <div id="${id}-items" role="menu" aria-labelledby=${id}>
          ${items.map(([value, text]) => html`<button role="menuitem" tabindex="-1" value=${value} onClick=${() => pick(value)}>${text}</button>`)}
        </div>`}
    </div>`;
}

/**
 * Open, Text and Download.
 * @param {{view: string, onOpen: (files: Uploads) => Promise<void>, onText: () => void, onDownload: () => void}} props
 */
export const FileButtons = ({ view, onOpen, onText, onDownload }) => html`
  <div class="cluster even">
    <button id="${view}-open" onClick=${() => pickFiles().then(onOpen).catch(showError)}><${Icon} name="open" />Open</button>
    <button id="${view}-text" onClick=${() => onText()}><${Icon} name="text" />Text</button>
    <button id="${view}-download" onClick=${() => onDownload()}><${Icon} name="download" />Download</button>
  </div>`;
