// People in their chairs: round the table if they are few, and otherwise in rows.
import { make, styled } from "./dom.js";
import { toy } from "./figure.js";

const mostRoundTheTable = 7;

/** @param {string} character @param {boolean} own */
export const seated = (character, own) => make("span", "seated", toy(character, own ? "hopeful" : "idle"));

/** Places from your left round to your right, as shares of the scene. @param {number} others */
function placesFor(others) {
  const far = others > 3 ? others - 2 : others;
  const behind = Array.from({ length: far }, (_, i) => {
    const x = (i + 0.5) / far;
    return { x, y: 0.29 + 0.24 * (x - 0.5) ** 2, share: Math.min(1 / far, 0.4) };
  });
  return others > far ? [{ x: 0.14, y: 0.79, share: 0.28 }, ...behind, { x: 0.86, y: 0.79, share: 0.28 }] : behind;
}

/** Gives chairs their places, with your own at the front. @param {HTMLElement[]} chairs in order round the table @param {number} own index, or -1 */
export function seatAll(chairs, own) {
  if (chairs.length === 0 || chairs.length > mostRoundTheTable) return chairs;
  const front = Math.max(own, 0);
  const others = [...chairs.slice(front + 1), ...chairs.slice(0, front)];
  chairs[front].classList.add("front");
  placesFor(others.length).forEach((place, i) => styled(others[i], place));
  return chairs;
}
