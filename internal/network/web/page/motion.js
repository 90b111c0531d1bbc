// Animations, which give way at once when there is newer news to show.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Set<Animation>} */
const running = new Set();
let hurried = false;

export const still = () => hurried || reduced.matches || document.hidden;

/** Ends what is moving and skips what follows, or lets things move again. @param {boolean} on */
export function hurry(on) {
  hurried = on;
  if (on) for (const animation of running) animation.finish();
}

/** @param {Element} target @param {Keyframe[]} frames @param {number} duration in ms @param {string} easing */
export async function move(target, frames, duration, easing = "ease-out") {
  if (still()) return;
  const animation = target.animate(frames, { duration, easing });
  running.add(animation);
  await animation.finished.catch(() => undefined);
  running.delete(animation);
}

/** @param {number} ms */
export const rest = (ms) => move(document.head, [], ms);

/** @param {Element} target */
export function pop(target) {
  void move(target, [{ transform: "scale(1.5)" }, { transform: "none" }], 300);
}
