// A row of pictures, of which one is picked.
import { el, make } from "./dom.js";

/** @typedef {{value: string, text: string, picture: HTMLElement, about?: string}} Pick */

/** @param {string} name the group's @param {Pick[]} picks @param {unknown} chosen */
export function pickCards(name, picks, chosen) {
  return picks.map(({ value, text, picture, about = "" }) => {
    const radio = Object.assign(make("input", ""), { type: "radio", name, value, checked: value === chosen });
    return make("label", "pick", radio, picture, text, make("small", "", about));
  });
}

/** @param {string} id @param {Pick[]} picks @param {string} chosen */
export function offerPicks(id, picks, chosen) {
  el(id).replaceChildren(...pickCards(id, picks, chosen));
}

/** @param {Element} group */
export const picked = (group) => group.querySelector(":checked")?.getAttribute("value") ?? "";
