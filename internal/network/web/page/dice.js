// Dice as cubes, which tumble and settle one after another.
import { make, styled } from "./dom.js";
import { move, still } from "./motion.js";
import { sound } from "./sound.js";

/** Where the pips of a face lie, in a square of three by three. @type {Record<string, number[]>} */
const pips = { ".": [4], 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };

/** @param {string} sign */
function face(sign) {
  const spots = pips[sign]?.map((at) => styled(make("i", ""), { row: Math.floor(at / 3) + 1, column: (at % 3) + 1 }));
  const side = make("span", "face", ...(spots ?? []));
  if (!spots) side.dataset.letter = sign;
  return side;
}

/** @param {string} front @param {string} faces */
function die(front, faces) {
  const others = faces.replace(front, "").split("");
  return make("span", "die", make("span", "cube", ...[front, ...others].map(face)));
}

/** @param {HTMLElement} row @param {string} roll a sign for each die @param {string} faces the six signs */
function layDice(row, roll, faces) {
  row.replaceChildren(...roll.split("").map((sign) => die(sign, faces)));
}

/** @param {Element} cube @param {number} index @param {number} ms @param {number} teeterMs on a corner afterwards */
async function tumble(cube, index, ms, teeterMs) {
  const teeters = teeterMs > 0;
  const way = index % 2 ? -1 : 1;
  /** @param {number} height @param {number} turns */
  const pose = (height, turns) => ({
    transform: `translateY(${-height}em) rotateX(${turns * 360 - 14}deg) rotateY(${way * turns * 270 - 16}deg)`,
  });
  const poses = [pose(0.2, 2.2), pose(0.9, 1.5), pose(0, 0.8), pose(0.3, 0.35), pose(0, 0.06), pose(0, 0)];
  const wobbles = [0.13, 0.08, 0.16, 0.1, 0.14, 0].map((turns) => pose(0, turns));
  await move(cube, teeters ? [...poses.slice(0, 4), pose(0, 0.13)] : poses, ms, "linear");
  if (teeters) await move(cube, wobbles, teeterMs, "ease-in");
  sound("land");
}

/**
 * Resolves once the last die has landed, which takes `ms`.
 * @param {HTMLElement} row @param {string} roll @param {string} faces @param {number} ms
 * @param {boolean} teeters whether the last die does
 */
export async function throwDice(row, roll, faces, ms, teeters) {
  layDice(row, roll, faces);
  if (!still()) sound("shake");
  const cubes = [...row.querySelectorAll(".cube")];
  const teeterMs = teeters ? 0.62 * ms : 0;
  await Promise.all(cubes.map((cube, i) => {
    const diceAfter = cubes.length - 1 - i;
    const flightMs = (ms - teeterMs) * (1 - 0.16 * diceAfter);
    return tumble(cube, i, flightMs, diceAfter === 0 ? teeterMs : 0);
  }));
}
