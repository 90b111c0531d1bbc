// The dice cup, which follows a finger and throws at a flick or a tap. Keys and screen readers have Roll.
import { el, styled } from "./dom.js";

/** @param {() => void} roll */
export function onThrow(roll) {
  const cup = el("cup");
  /** @type {PointerEvent | undefined} */
  let grip;
  const letGo = () => {
    grip = undefined;
    styled(cup, { dx: 0, dy: 0 });
  };
  cup.addEventListener("pointerdown", (event) => {
    grip = event;
    cup.setPointerCapture(event.pointerId);
  });
  cup.addEventListener("pointermove", (event) => {
    if (grip) styled(cup, { dx: event.clientX - grip.clientX, dy: event.clientY - grip.clientY });
  });
  cup.addEventListener("pointerup", () => {
    if (grip) roll();
    letGo();
  });
  cup.addEventListener("pointercancel", letGo);
  // Chromium takes a flick for a scroll, and would spend the next tap on stopping it.
  // A listener on the cup itself gets touches that cannot be cancelled.
  document.addEventListener("touchmove", (event) => {
    if (grip && event.cancelable) event.preventDefault();
  }, { passive: false });
}
