// A row of pictures, of which one is picked.
import { el, make } from "./dom.js";

/** @param {string} id @param {{value: string, text: string, picture: HTMLElement}[]} picks @param {string} chosen */
export function offerPicks(id, picks, chosen) {
  el(id).replaceChildren(...picks.map(({ value, text, picture }) => {
    const radio = Object.assign(make("input", ""), { type: "radio", name: id, value, checked: value === chosen });
    return make("label", "pick", radio, picture, text);
  }));
}

/** @param {string} id */
export const picked = (id) => el(id).querySelector(":checked")?.getAttribute("value") ?? "";
