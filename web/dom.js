// Building elements. Text always goes in as text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes those that are false or undefined are left out
 * @param {Child[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes))
    if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) =>
  furnish(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  furnish(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** @param {string} id */
export const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id of an input, a select or a textarea */
export const field = id => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const dialog = id => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {string} name of a group of radio buttons */
export const chosen = name =>
  /** @type {HTMLInputElement} */ (document.querySelector(`[name="${name}"]:checked`)).value;

/**
 * Replaces an element's children, but leaves alone those that have not changed, and keeps the
 * focus. Live analysis would otherwise take a button away from under the pointer or the keyboard.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const fresh = [...furnish(html('div'), {}, children).childNodes];
  for (const [i, node] of fresh.entries()) {
    const old = parent.childNodes[i];
    if (!old) parent.append(node);
    else if (!old.isEqualNode(node)) old.replaceWith(node);
  }
  while (parent.childNodes.length > fresh.length) parent.lastChild?.remove();
  if (!(focused instanceof HTMLElement) || focused.isConnected) return;
  const {act, value} = focused.dataset;
  const alike = [...parent.querySelectorAll('button')].filter(other => other.dataset.act === act);
  (alike.find(other => other.dataset.value === value) ?? alike[0])?.focus({preventScroll: true});
}

/**
 * What each button does, by its data-act. It is given the button's data-value.
 * @type {Record<string, (value: string) => unknown>}
 */
export const actions = {};

/** @type {(act: string, value: string | number, more: Attributes, ...label: Child[]) => Element} */
export const button = (act, value, more, ...label) =>
  html('button', {type: 'button', 'data-act': act, 'data-value': value, ...more}, ...label);

/**
 * The library's sentences, with no line broken inside a move.
 * @param {string} text
 */
export const prose = text =>
  text.split(/(\S+-\S+\/\w+)/).map((part, i) => (i % 2 ? html('span', {class: 'move'}, part) : part));

/** @param {string} word */
export const capital = word => word[0].toUpperCase() + word.slice(1);

const notice = byId('notice');

/**
 * Shows a message until the user's next action. An empty one clears it.
 * @param {string} text
 */
export function notify(text) {
  // A dialog covers all that is outside it.
  if (text) (document.querySelector('dialog[open]') ?? document.body).append(notice);
  notice.textContent = text && capital(text);
}

// A failure that is no fault of the page's.
export class Refusal extends Error {}
export class NoAnswer extends Refusal {}

/** @param {unknown} error */
export function complain(error) {
  if (!(error instanceof Error) || error.name === 'AbortError') return;
  notify(error.message);
  if (!(error instanceof Refusal)) reportError(error);
}
