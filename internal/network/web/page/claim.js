// Claiming a Lotto piece: two presses on it or on its box in the grid, once it has rolled in.
import { button, el, onSpace } from "./dom.js";
import { facts } from "./facts.js";
import { send } from "./link.js";

const doubleMs = 500;
/** A screen reader needs a double tap of its own for each press. */
const assistedMs = 2000;

const piece = button("piece");
let call = 0;
/** The call and the piece of the last press. */
let pressedOn = 0;
/** @type {string | undefined} */
let pressedPiece;
let claimed = false;
let pressedAt = -Infinity;
let rollIn = 0;

/** Starts on a new call, or with 0 takes no claims. @param {number} next */
export function offer(next) {
  if (next === call) return;
  call = next;
  if (claimed || !call) pressedAt = -Infinity;
  claimed = false;
  clearTimeout(rollIn);
  piece.setAttribute("aria-disabled", "true");
  if (!call) return;
  rollIn = setTimeout(() => {
    piece.setAttribute("aria-disabled", "false");
  }, facts.rollInMs);
}

/** @param {number} withinMs */
function press(withinMs) {
  const now = performance.now();
  const second = now - pressedAt <= withinMs;
  if (piece.getAttribute("aria-disabled") !== "false") {
    // The next call has come between the two presses. The server's answer says so.
    if (second) send({ type: "claim", call: pressedOn });
    pressedAt = -Infinity;
  } else if (!claimed) {
    if (second && pressedOn === call) claimed = send({ type: "claim", call });
    pressedAt = now;
    pressedOn = call;
    pressedPiece = piece.dataset.number;
  }
}

/** @param {PointerEvent} event */
function point(event) {
  if (event.button === 0) press(event.width > 1 || event.pointerType === "mouse" ? doubleMs : assistedMs);
}

piece.addEventListener("pointerdown", point);
el("grid").addEventListener("pointerdown", (event) => {
  const box = event.target instanceof Element && event.target.closest("li");
  const wanted = piece.getAttribute("aria-disabled") === "false" ? piece.dataset.number : pressedPiece;
  if (box && box.dataset.number === wanted) point(event);
});
piece.addEventListener("click", (event) => {
  // No pointer: Enter, or a screen reader.
  if (event.detail === 0 && performance.now() - pressedAt > 50) press(assistedMs);
});
piece.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
onSpace(piece, () => {
  press(doubleMs);
});
