// The moves that this page has seen. The server does not repeat those that it missed.
import { el, make } from "./dom.js";
import { sentences } from "./words.js";

const movesKept = 200;
let tableId = 0;

export function clearMoves() {
  el("moves").replaceChildren();
}

/** Starts an empty list at a new table or a new deal. @param {number} id @param {number} moves */
export function followMoves(id, moves) {
  if (id !== tableId || moves === 0) clearMoves();
  tableId = id;
}

/** @param {string[]} told */
export function addMove(told) {
  if (told.length) el("moves").prepend(make("li", "", sentences(told)));
  if (el("moves").children.length > movesKept) el("moves").lastElementChild?.remove();
}
