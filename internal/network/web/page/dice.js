// The window's dice, which tumble and settle one after another.
import { make } from "./dom.js";
import { facts } from "./facts.js";
import { move, still } from "./motion.js";
import { sound } from "./sound.js";

/** A tumbling die turns up another face this often. */
const faceMs = 110;

/** The style that picks a face from the picture of them all. @param {string} sign */
function showing(sign) {
  const count = facts.dieFaces.length;
  const backgroundPositionX = `${(100 * facts.dieFaces.indexOf(sign)) / (count - 1)}%`;
  return { backgroundPositionX, backgroundSize: `${100 * count}% 100%` };
}

/** A die from above, for a legend. @param {string} sign */
export function flatDie(sign) {
  const made = make("i", "flat-die");
  Object.assign(made.style, showing(sign));
  return made;
}

/** @param {string} sign */
function die(sign) {
  const face = make("span", "face");
  face.dataset.sign = sign;
  Object.assign(face.style, showing(sign));
  return make("span", "die", make("span", "cube", face));
}

/** The faces pass in an order that says nothing of the result. @param {Element} face @param {string} faces @param {number} ms */
function turnFaces(face, faces, ms) {
  const count = Math.max(2, Math.round(ms / faceMs));
  const first = Math.floor(Math.random() * faces.length);
  const frames = Array.from({ length: count }, (_, i) => ({ ...showing(faces.charAt((first + i) % faces.length)), easing: "step-end" }));
  void move(face, frames, ms, "linear");
}

/** @param {Element} cube @param {number} index @param {number} ms @param {number} teeterMs on a corner afterwards */
async function tumble(cube, index, ms, teeterMs) {
  const teeters = teeterMs > 0;
  const way = index % 2 ? -1 : 1;
  /** @param {number} height @param {number} turns */
  const pose = (height, turns) => ({
    transform: `translateY(${-height}em) rotate(${way * turns}turn) scale(${1 + 0.3 * Math.min(height, 0.5)})`,
  });
  const poses = [pose(-1.2, 2.2), pose(0.8, 1.5), pose(0, 0.8), pose(0.3, 0.35), pose(0, 0.04), pose(0, 0)];
  const wobbles = [...[0.13, 0.08, 0.16, 0.1, 0.14].map((turns) => pose(0.15, turns)), pose(0, 0)];
  await move(cube, teeters ? [...poses.slice(0, 4), pose(0.15, 0.13)] : poses, ms, "linear");
  if (teeters) await move(cube, wobbles, teeterMs, "ease-in");
  sound("land");
}

/**
 * Resolves once the last die has landed, which takes `ms`.
 * @param {HTMLElement} row @param {string} roll a sign for each die @param {string} faces the six signs @param {number} ms
 * @param {boolean} teeters whether the last die does
 */
export async function throwDice(row, roll, faces, ms, teeters) {
  row.replaceChildren(...roll.split("").map(die));
  if (!still()) sound("shake");
  const cubes = [...row.querySelectorAll(".cube")];
  await Promise.all(cubes.map((cube, i) => {
    const diceAfter = cubes.length - 1 - i;
    const flightMs = (teeters ? 0.38 : 1) * ms * (1 - 0.16 * diceAfter);
    const teeterMs = teeters && diceAfter === 0 ? ms - flightMs : 0;
    turnFaces(cube.children[0], faces, 0.9 * (flightMs + teeterMs));
    return tumble(cube, i, flightMs, teeterMs);
  }));
}
