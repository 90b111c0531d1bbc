// Claiming a Lotto piece: two presses on one call, once it has rolled in.
import { button, onSpace } from "./dom.js";
import { facts } from "./facts.js";
import { send } from "./link.js";

const doubleMs = 500;
/** A screen reader needs a double tap of its own for each press. */
const assistedMs = 2000;

const piece = button("piece");
let call = 0;
let claimed = false;
let pressedAt = -Infinity;
let rollIn = 0;

/** Starts on a new call, or with 0 takes no claims. @param {number} next */
export function offer(next) {
  if (next === call) return;
  call = next;
  claimed = false;
  pressedAt = -Infinity;
  clearTimeout(rollIn);
  piece.setAttribute("aria-disabled", "true");
  if (!call) return;
  rollIn = setTimeout(() => {
    piece.setAttribute("aria-disabled", "false");
  }, facts.rollInMs);
}

/** @param {number} withinMs */
function press(withinMs) {
  if (claimed || piece.getAttribute("aria-disabled") !== "false") return;
  const now = performance.now();
  if (now - pressedAt <= withinMs) claimed = send({ type: "claim", call });
  pressedAt = now;
}

piece.addEventListener("pointerdown", (event) => {
  if (event.button === 0) press(event.width > 1 || event.pointerType === "mouse" ? doubleMs : assistedMs);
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
