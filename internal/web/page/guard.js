// A control that has just come under a finger ignores it for a moment.

const guardMs = 400;
let timer = 0;

/** Ignores the next taps, which were meant for what was there before. */
export function guard() {
  document.body.dataset.guarded = "true";
  clearTimeout(timer);
  timer = setTimeout(() => delete document.body.dataset.guarded, guardMs);
}

/** @param {Event} event */
function ignore(event) {
  if (!document.body.dataset.guarded) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", ignore, { capture: true });
