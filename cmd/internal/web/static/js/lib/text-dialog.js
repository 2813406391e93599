// The dialog in which a level, a position or a puzzle is typed or pasted.

import { button, find, part } from "./dom.js";
import { describeError } from "./notice.js";

/**
 * Opens the dialog. It stays open, with the text and the reason, if apply fails.
 * @param {object} options
 * @param {string} options.title
 * @param {string} options.help
 * @param {string} options.text
 * @param {(text: string, replaced: boolean) => Promise<unknown>} options.apply told whether none of the old text is left
 */
export function editText({ title, help, text, apply }) {
  const dialog = find("text-dialog", HTMLDialogElement);
  const area = find("text-area", HTMLTextAreaElement);
  part("text-title").textContent = title;
  part("text-help").textContent = help;
  part("text-error").textContent = "";
  area.value = text;
  let replaced = false;
  area.onbeforeinput = () => {
    replaced ||= area.selectionEnd - area.selectionStart >= area.value.trim().length;
  };
  button("text-cancel").onclick = () => dialog.close();
  button("text-apply").onclick = async () => {
    try {
      await apply(area.value, replaced);
      dialog.close();
    } catch (error) {
      part("text-error").textContent = describeError(error);
    }
  };
  dialog.showModal();
  area.setSelectionRange(0, 0);
  area.scrollTo(0, 0);
}
