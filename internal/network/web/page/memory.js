// What outlasts a reload. Where a browser forbids storage, it lasts for the visit.

/** @typedef {"name" | "character" | "token" | "muted" | "no-vibration" | "language" | "farewell" | "leaving" | "stamps"} Key */

/** @type {Map<Key, string>} */
const visit = new Map();

/** @param {Key} key */
export function recall(key) {
  try {
    return visit.get(key) ?? localStorage.getItem(`lcr-${key}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {Key} key @param {string} value */
export function keep(key, value) {
  try {
    localStorage.setItem(`lcr-${key}`, value);
  } catch {
    visit.set(key, value);
  }
}
