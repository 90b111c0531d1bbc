// The dice cup, which follows a finger and throws at a flick or a tap. Keys and screen readers have Roll.
import { el, onClick, styled } from "./dom.js";

const flickPx = 24;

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
  cup.addEventListener("pointerup", (event) => {
    if (grip && Math.hypot(event.clientX - grip.clientX, event.clientY - grip.clientY) >= flickPx) roll();
    letGo();
  });
  cup.addEventListener("pointercancel", letGo);
  onClick("cup", roll);
}
