// The one caption of a game of turns: what a move has just done, and then what is awaited.
import { el } from "./dom.js";

/** What a move did keeps the caption for this long after it. */
const toldMs = 2200;
let timer = 0;

/** @param {"said" | "prompt" | undefined} hidden */
function hide(hidden) {
  clearTimeout(timer);
  for (const id of ["said", "prompt"]) el(id).classList.toggle("unseen", id === hidden);
}

export const captionMove = () => { hide("prompt"); };
export const captionPrompt = () => { hide("said"); };
/** Other screens have room for both. */
export const captionBoth = () => { hide(undefined); };

export function captionPromptSoon() {
  timer = setTimeout(captionPrompt, toldMs);
}
