// Dialogs, and the one in which a level, a position or a puzzle is typed or pasted.

import { isCancellation } from "./engine.js";
import { describeError } from "./notice.js";
import { html, signal, useLayoutEffect, useRef, useSignal } from "./ui.js";

/** @import { Children } from "./ui.js" */

/**
 * A modal dialog, which is open for as long as it is drawn. Then the focus goes
 * back to where it was.
 * @param {{id: string, title: string, onClose: () => void, class?: string, children: Children}} props
 */
export function Dialog({ id, title, onClose, children, ...rest }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return html`
    <dialog id=${id} ref=${element} aria-labelledby="${id}-title" onCancel=${onClose} ...${rest}>
      <h2 id="${id}-title">${title}</h2>
      ${children}
    </dialog>`;
}

/**
 * @typedef {object} TextToEdit
 * @property {string} title
 * @property {string} help
 * @property {string} text
 * @property {(text: string, replaced: boolean) => Promise<unknown>} apply is told whether none of the old text is left
 */

const editing = signal(/** @type {TextToEdit | undefined} */ (undefined));

/**
 * Opens the text dialog. It stays open, with the text and the reason, if apply fails.
 * @param {TextToEdit} toEdit
 */
export function editText(toEdit) {
  editing.value = toEdit;
}

function closeText() {
  editing.value = undefined;
}

export const TextDialog = () => editing.value && html`<${TextForm} ...${editing.value} />`;

/** @param {TextToEdit} props */
function TextForm({ title, help, text, apply }) {
  const problem = useSignal("");
  const area = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  // A text area holds only line feeds. Pasted text keeps the line ends that it came with.
  const typed = useRef({ replaced: false, newline: newlineOf(text) }).current;

  /** @param {{currentTarget: HTMLTextAreaElement}} event */
  const onBeforeInput = ({ currentTarget }) => {
    typed.replaced ||= isAllSelected(currentTarget);
  };
  /** @param {ClipboardEvent & {currentTarget: HTMLTextAreaElement}} event */
  const onPaste = ({ currentTarget, clipboardData }) => {
    if (!isAllSelected(currentTarget)) return;
    typed.replaced = true;
    typed.newline = newlineOf(clipboardData?.getData("text/plain") ?? "");
  };
  const onInput = () => {
    problem.value = "";
  };
  const use = async () => {
    const edited = area.current?.value ?? "";
    const untouched = edited === text.replaceAll(/\r\n?/g, "\n") && typed.newline === newlineOf(text);
    try {
      await apply(untouched ? text : edited.replaceAll("\n", typed.newline), typed.replaced);
      closeText();
    } catch (error) {
      if (!isCancellation(error)) problem.value = describeError(error);
    }
  };

  return html`
    <${Dialog} id="text-dialog" title=${title} onClose=${closeText}>
      <p class="note">${help}</p>
      <textarea id="text-area" ref=${area} rows="16" wrap="off" spellcheck=${false} autocapitalize="off" aria-labelledby="text-dialog-title"
        defaultValue=${text} onBeforeInput=${onBeforeInput} onPaste=${onPaste} onInput=${onInput} />
      <p id="text-error" class="problem" role="alert">${problem.value}</p>
      <div class="cluster end">
        <button id="text-cancel" onClick=${closeText}>Cancel</button>
        <button id="text-apply" class="primary" onClick=${use}>Use this text</button>
      </div>
    <//>`;
}

/** @param {HTMLTextAreaElement} area */
const isAllSelected = (area) => area.selectionEnd - area.selectionStart >= area.value.trim().length;

/** @param {string} text */
const newlineOf = (text) => text.match(/\r\n|\r|\n/)?.[0] ?? "\n";
