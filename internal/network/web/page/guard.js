// A control that has just come under a finger ignores it for a moment, and for as long as it drums on that spot.

const guardMs = 400;
/** A tap this soon after the last, and this near it, is part of the same drumming. */
const drumMs = 900;
const drumPx = 80;
let timer = 0;
let guardedAt = 0;
let lastTap = { x: 0, y: 0, at: -Infinity };

function release() {
  delete document.body.dataset.guarded;
}

/** @param {number} ms */
function releaseIn(ms) {
  clearTimeout(timer);
  timer = setTimeout(release, ms);
}

/** Ignores the next taps, which were meant for what was there before. */
export function guard() {
  guardedAt = performance.now();
  document.body.dataset.guarded = "true";
  releaseIn(Math.max(guardMs, lastTap.at + drumMs - guardedAt));
}

/** @param {PointerEvent} event */
function noteTap(event) {
  const tap = { x: event.clientX, y: event.clientY, at: performance.now() };
  const drums = tap.at - lastTap.at < drumMs && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < drumPx;
  const rolls = event.target instanceof Element && event.target.closest("#roll, #cup"); // What drumming is for.
  lastTap = tap;
  if (drums && !rolls) releaseIn(drumMs);
  else if (tap.at - guardedAt >= guardMs) release();
}

/** @param {MouseEvent} event */
function ignore(event) {
  const byKey = event.detail === 0;
  if (!document.body.dataset.guarded || (byKey && performance.now() - guardedAt >= guardMs)) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", noteTap, { capture: true });
addEventListener("click", ignore, { capture: true });
