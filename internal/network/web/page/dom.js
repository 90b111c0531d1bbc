// Finding and making elements. Strings only ever become text nodes, so a name cannot run as markup.

/** @template {HTMLElement} T @param {string} id @param {new () => T} kind @returns {T} */
function find(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page lacks #${id}.`);
}

/** @param {string} id */
export const el = (id) => find(id, HTMLElement);
/** @param {string} id */
export const button = (id) => find(id, HTMLButtonElement);
/** @param {string} id */
export const input = (id) => find(id, HTMLInputElement);
/** @param {string} id */
export const select = (id) => find(id, HTMLSelectElement);
/** @param {string} id */
export const dialog = (id) => find(id, HTMLDialogElement);

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {string} classes @param {...(Node | string)} children
 */
export function make(tag, classes, ...children) {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  made.append(...children);
  return made;
}

/** Sets CSS variables. @template {HTMLElement} T @param {T} target @param {Record<string, string | number>} values */
export function styled(target, values) {
  for (const [name, value] of Object.entries(values)) target.style.setProperty(`--${name}`, String(value));
  return target;
}

/** A name with a note under it, for a row of a list. @param {string} name @param {string} note */
export const titled = (name, note) => make("span", "grow", make("b", "", make("bdi", "", name)), make("small", "", note));

/** Shows something brief, and tells a screen reader the whole. @param {HTMLElement} brief @param {string} whole */
export function abridged(brief, whole) {
  brief.setAttribute("aria-hidden", "true");
  return [brief, make("span", "unseen", whole)];
}

/** @param {string} text @param {string} label its name for a screen reader @param {() => void} act */
export function action(text, label, act) {
  const made = make("button", "", text);
  made.setAttribute("aria-label", label);
  made.addEventListener("click", act);
  return made;
}

/** What tells a list's control from the others. @param {Element | null} one */
const keyOf = (one) => one?.getAttribute("data-key") ?? one?.getAttribute("aria-label") ?? one?.id;

/** @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();

/**
 * Rebuilds a list only when its data or the language has changed, so that a tap in progress lands, and keeps the focus.
 * @param {HTMLElement} list @param {unknown} data @param {() => (Node | string)[]} build
 */
export function fill(list, data, build) {
  const key = JSON.stringify([document.documentElement.lang, data]);
  if (drawn.get(list) === key) return;
  drawn.set(list, key);
  const focused = list.contains(document.activeElement) && keyOf(document.activeElement);
  list.replaceChildren(...build());
  if (focused) [...list.querySelectorAll("button"), ...list.querySelectorAll("select")].find((b) => keyOf(b) === focused)?.focus();
}

/** Moves an element, unless it is there: a move loses the focus. @param {string} id @param {string} parent */
export function place(id, parent) {
  if (el(id).parentElement !== el(parent)) el(parent).append(el(id));
}

/** @param {string} id @param {() => void} act */
export function onClick(id, act) {
  el(id).addEventListener("click", act);
}

/** @param {string} id @param {() => void} act */
export function onSubmit(id, act) {
  el(id).addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });
}

/**
 * Makes Space press a button from anywhere that has no use for the key.
 * @param {HTMLButtonElement} target @param {() => void} act
 */
export function onSpace(target, act) {
  document.addEventListener("keydown", (event) => {
    const control = event.target instanceof Element && event.target.closest("button, input, select, summary, dialog");
    if (event.key !== " " || !target.offsetParent || (control && control !== target)) return;
    event.preventDefault();
    if (!event.repeat) act();
  });
  target.addEventListener("keyup", (event) => {
    if (event.key === " ") event.preventDefault(); // Firefox would click as well.
  });
}

/** Acts on all that lets a page make sound. A flick ends with no click. @param {() => void} act */
export function onGesture(act) {
  for (const type of ["click", "touchend", "keydown"]) addEventListener(type, act, { capture: true, passive: true });
}
