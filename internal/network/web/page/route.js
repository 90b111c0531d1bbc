// The route of Flying Chess, a chain of floating isles, and the planes on it. Lengths are in isles.
import { make, styled } from "./dom.js";
import { facts } from "./facts.js";
import { pictureOf } from "./figure.js";
import { emblem } from "./seats.js";

/** @typedef {{crew: string[], square: number}} Pilot The crew are characters, and the first gives the plane its colour. */

/** @typedef {(square: number) => {x: number, y: number, heading: number}} Course Where each square's ground is. Up is positive. */

const lands = 4;
const isleShapes = 4;
/** On the map a plane flies over its square, and those that share one take its corners. */
const corners = [[-0.28, 0], [0.28, 0], [-0.28, 0.5], [0.28, 0.5]];

/** @param {number} square */
export const landOf = (square) => Math.ceil(lands * square / facts.squares.length);

/** Upright, the isles wind up from the airfield. @type {Course} */
export function climbing(square) {
  if (square === 1) return { x: 0, y: -1.55, heading: 1 };
  const flight = [[1.52, 0], [0.53, 0.78], [-0.53, 1.06]];
  const row = Math.floor((square - 2) / flight.length);
  const [x, y] = flight[(square - 2) % flight.length];
  const way = row % 2 ? -1 : 1;
  return { x: way * x, y: y + 1.9 * row, heading: -way };
}

/** Sideways, they run to the right as on the big screen. @type {Course} */
export function level(square) {
  if (square === 1) return { x: -0.2, y: -0.1, heading: 1 };
  return { x: 1.12 * square, y: 0.14 * Math.sin(1.1 * square), heading: 1 };
}

/** On the map they lie in rows, to and fro. @param {number} lap squares to a row @returns {Course} */
export const inRows = (lap) => (square) => {
  const row = Math.floor((square - 1) / lap);
  const along = (square - 1) % lap;
  return { x: 0.8 + 1.05 * (row % 2 ? lap - 1 - along : along), y: 0.85 + 1.4 * row, heading: row % 2 ? -1 : 1 };
};

/** The size of the map. @param {number} lap */
export function sizeOf(lap) {
  const course = inRows(lap);
  return { width: course(lap).x + course(1).x, height: course(facts.squares.length).y + 1.3 };
}

/** @param {string} tag @param {Record<string, string>} attributes @param {...Element} children */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A dotted line from isle to isle. @param {Course} course */
function trail(course) {
  const points = facts.squares.map((_, i) => course(i + 1)).map(({ x, y }) => `${x},${0.1 - y}`).join(" ");
  return shape("svg", { viewBox: "0 -1 1 1" }, shape("polyline", { points }), shape("polyline", { points }));
}

/** An isle, with what stands on it. @param {number} square */
function isle(square) {
  const made = make("span", "square", make("b", "", String(square)));
  const kind = square === facts.squares.length ? "finish" : facts.squares[square - 1];
  if (kind) made.dataset.kind = kind;
  return styled(made, { isle: `url(art/isle-${landOf(square)}-${square % isleShapes + 1}.png)` });
}

/** Draws all but the planes. @param {HTMLElement} route @param {Course} course */
export function drawRoute(route, course) {
  route.replaceChildren(trail(course), ...facts.squares.map((_, i) => styled(isle(i + 1), course(i + 1))));
}

/** @param {string[]} crew */
export function planeOf(crew) {
  const craft = make("span", "craft", make("span", "cabin", ...crew.map(emblem)));
  return styled(make("span", "plane", craft), { picture: `url(${pictureOf("plane", crew[0])})`, aboard: crew.length });
}

/** Places the planes on the map. @param {HTMLElement[]} planes @param {Pilot[]} pilots @param {Course} course */
export function arrange(planes, pilots, course) {
  pilots.forEach((pilot, i) => {
    const sharing = pilots.filter((other) => other.square === pilot.square);
    const [aside, above] = sharing.length > 1 ? corners[sharing.indexOf(pilot)] : [0, 0];
    styled(planes[i], { ...course(pilot.square), aside, above, size: 1.2 });
  });
}
