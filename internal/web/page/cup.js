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
  // A browser that took the flick for a scroll would spend the next tap on stopping it.
  cup.addEventListener("touchmove", (event) => {
    if (event.cancelable) event.preventDefault();
  }, { passive: false });
}
