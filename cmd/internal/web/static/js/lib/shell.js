// Draws what lies around the views: the masthead, notices and the text dialog.

import { readAddress } from "./address.js";
import { TextDialog } from "./dialog.js";
import { isStaticSite } from "./engine.js";
import { dismiss, notice, notify } from "./notice.js";
import { switchTheme } from "./theme.js";
import { html } from "./ui.js";
import { Icon, IconButton } from "./widgets.js";
import { capitalize } from "./words.js";

/** @import { Tab } from "./tab.js" */
/** @import { Signal } from "./ui.js" */

/** @param {{tabs: Tab[], current: Signal<Tab>, dropping: Signal<boolean>}} props */
export const Shell = ({ tabs, current, dropping }) => html`
  <header class="masthead">
    <span class="brand"><img src="logo.svg" alt="" width="26" height="26" /><span>gridkit</span></span>
    <nav aria-label="Views">
      ${tabs.map((tab) => html`
        <a id="${tab.view.name}-link" href="#${tab.view.name}" aria-current=${tab === current.value ? "page" : undefined}>${capitalize(tab.view.name)}</a>`)}
    </nav>
    <div class="cluster">
      ${isStaticSite && html`<span class="note hide-if-narrow">Your files stay in this browser.</span>`}
      <button id="share" class="quiet" title="Copy a link to what you see" onClick=${() => copyLink(current.value)}>
        <${Icon} name="link" /><span class="hide-on-phone">Copy link</span>
      </button>
      <${IconButton} id="theme" icon="theme" title="Switch between light and dark" onClick=${switchTheme} />
    </div>
  </header>
  <main>${tabs.map((tab) => html`<${Section} tab=${tab} hidden=${tab !== current.value} />`)}</main>
  <${Notice} />
  <${DropZone} dropping=${dropping} />
  <${TextDialog} />`;

/**
 * A view stays drawn while another is on show, and so keeps its zoom and its searches.
 * @param {{tab: Tab, hidden: boolean}} props
 */
const Section = ({ tab: { view, loaded }, hidden }) => html`
  <section id="${view.name}-view" class="view" hidden=${hidden} aria-busy=${String(!loaded.value)}>
    ${loaded.value ? html`<${view.Page} />` : html`<p class="loading busy"><${Icon} name="busy" />Loading…</p>`}
  </section>`;

const Notice = () => html`
  <div id="notice" role="alert">
    ${notice.value && html`
      <div class="notice ${notice.value.tone}">
        <${Icon} name=${notice.value.tone} />
        <p>${notice.value.text}</p>
        <${IconButton} icon="close" title="Dismiss" onClick=${dismiss} />
      </div>`}
  </div>`;

/** @param {{dropping: Signal<boolean>}} props */
function DropZone({ dropping }) {
  const leave = () => {
    dropping.value = false;
  };
  return html`<div id="drop-zone" hidden=${!dropping.value} onDragLeave=${leave}><p>Drop to open</p></div>`;
}

/** @param {Tab} tab */
async function copyLink(tab) {
  await tab.save();
  if (readAddress().packed === "") return notify("This is too large for a link. Download it instead.", "warn");
  try {
    await navigator.clipboard.writeText(location.href);
    notify(isStaticSite ? "Link copied. It holds all that you see." : "Link copied. It opens wherever gridkit serves this address.");
  } catch {
    notify("Copy the link from the address bar: it holds all that you see.", "info");
  }
}
