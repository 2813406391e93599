// Finds and builds elements. Text only ever enters the page as a text node.

/**
 * Returns the element of the page that has this id and type.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);
/** @param {string} id */
export const button = (id) => find(id, HTMLButtonElement);
/** @param {string} id */
export const input = (id) => find(id, HTMLInputElement);
/** @param {string} id */
export const select = (id) => find(id, HTMLSelectElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function create(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...Node} children
 */
export function createSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} name one of the symbols in templates/icons.html */
export function icon(name) {
  return createSvg("svg", { class: "icon", "aria-hidden": "true" }, createSvg("use", { href: `#icon-${name}` }));
}

/**
 * Returns the value of the checked radio button in a group.
 * @param {HTMLElement} group
 */
export function chosen(group) {
  return [...group.querySelectorAll("input")].find((radio) => radio.checked)?.value ?? "";
}

/**
 * Checks the radio button that has this value.
 * @param {HTMLElement} group
 * @param {string} value
 */
export function choose(group, value) {
  for (const radio of group.querySelectorAll("input")) radio.checked = radio.value === value;
}

/**
 * Reports whether an event is meant for a text field or a dialog, not the view.
 * @param {Event} event
 */
export function isTyping({ target }) {
  return target instanceof Element && target.closest("dialog, textarea, input[type=text], input[type=number]") !== null;
}

/**
 * Makes a menu of actions out of a select element, whose first option is its title.
 * @param {string} id
 * @param {(value: string) => void} act
 */
export function onPick(id, act) {
  const menu = select(id);
  menu.onchange = () => {
    const { value } = menu;
    menu.selectedIndex = 0;
    if (value) act(value);
  };
}

/**
 * Reports whether all the fields in sight hold allowed values, and points at one that does not.
 * @param {HTMLElement} group
 */
export const isValid = (group) => [...group.querySelectorAll("input")].every((field) => !field.offsetParent || field.reportValidity());
