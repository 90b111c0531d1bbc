// The route of Flying Chess, which winds up the sky from a runway, and the planes on it. Lengths are in squares.
import { make, styled } from "./dom.js";
import { facts } from "./facts.js";
import { pictureOf } from "./figure.js";
import { emblem } from "./seats.js";

/** @typedef {{crew: string[], square: number}} Pilot The crew are characters, and the first gives the plane its colour. */

/** The close-up's rows are all bend, so that its road winds straight up. @param {number} lap */
const bendRadiusOf = (lap) => Math.min(lap / Math.PI, 0.96);
const margin = 0.72;
const ground = 1.1;
const headroom = 1.3;
/** On the map a plane flies over its square, and those that share one take its corners. */
const corners = [[-0.42, 0.52], [0.42, 0.52], [-0.42, -0.52], [0.42, -0.52]];

/** A square's middle, from the bottom left. @param {number} square may be a fraction @param {number} lap squares to a row */
export function placeOf(square, lap) {
  const bendRadius = bendRadiusOf(lap);
  const straight = lap - Math.PI * bendRadius;
  const row = Math.floor((square - 1) / lap);
  const along = square - 1 - row * lap;
  const turned = Math.max(0, along - straight) / bendRadius;
  const out = Math.min(along, straight) + bendRadius * Math.sin(turned);
  const way = row % 2 ? -1 : 1;
  return {
    x: margin + bendRadius + (way > 0 ? out : straight - out),
    y: ground + bendRadius * (2 * row + 1 - Math.cos(turned)),
    heading: turned > Math.PI / 2 ? -way : way,
  };
}

/** @param {number} lap */
export function sizeOf(lap) {
  const bendRadius = bendRadiusOf(lap);
  return { width: lap - Math.PI * bendRadius + 2 * (bendRadius + margin), height: placeOf(facts.squares.length, lap).y + headroom };
}

/** @param {string} tag @param {Record<string, string>} attributes @param {...Element} children */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A point beside the road's middle. @param {number} square may be a fraction @param {number} aside @param {number} lap */
function kerbOf(square, aside, lap) {
  const { x, y } = placeOf(square, lap);
  const next = placeOf(square + 0.001, lap);
  const angle = Math.atan2(next.y - y, next.x - x);
  return { x: x - aside * Math.sin(angle), y: y + aside * Math.cos(angle) };
}

/** A tile's outline, less the rim that a round pen adds. @param {number} square @param {number} lap */
function outlineOf(square, lap) {
  const [steps, halfWidth, rim] = [6, 0.37, 0.1];
  const side = (/** @type {number} */ aside) => {
    /** The outside of a bend is longer than its inside. @param {number} way */
    const end = (way) => {
      const [a, b] = [0.5, 0.4].map((reach) => kerbOf(square + way * reach, aside, lap));
      return square + way * (0.5 - rim * 0.1 / Math.hypot(a.x - b.x, a.y - b.y));
    };
    const [from, to] = [end(-1), end(1)];
    return Array.from({ length: steps + 1 }, (_, i) => kerbOf(from + (to - from) * i / steps, aside, lap));
  };
  return [...side(halfWidth), ...side(-halfWidth).reverse()];
}

/** The road of tiles, in layers from its underside to its face. The styles give each its pen and colour. @param {number} lap */
function ribbon(lap) {
  const { width, height } = sizeOf(lap);
  const outlines = facts.squares.map((_, i) => outlineOf(i + 1, lap).map(({ x, y }) => `${x},${height - y}`).join(" "));
  const tiles = () => outlines.map((points, i) => shape("polygon", { points, "data-kind": facts.squares[i] }));
  const layers = ["under", "side", "shade", "edge", "bevel", "shine", "face"].map((name) => shape("g", { class: `road-${name}` }, ...tiles()));
  return shape("svg", { viewBox: `0 0 ${width} ${height}` }, ...layers);
}

/** @param {string} kind @param {string} text */
export function tile(kind, text) {
  const made = make("span", "square", make("b", "", text));
  if (kind) made.dataset.kind = kind;
  return made;
}

/** A landmark floats in the hollow of each bend of the close-up. The map has no room for them. @param {number} lap */
function islets(lap) {
  const kinds = 4;
  const { width } = sizeOf(lap);
  const bends = lap > Math.PI ? 0 : Math.floor(facts.squares.length / lap);
  return Array.from({ length: bends }, (_, i) => {
    const { x, y } = placeOf(1 + (i + 0.5) * lap, lap);
    const place = { x: width / 2 - 1.15 * Math.sign(x - width / 2), y: y - 0.05 };
    return styled(make("span", "islet"), { ...place, picture: `url(art/islet-${(i + kinds - 1) % kinds + 1}.png)` });
  });
}

/** Draws all but the planes. @param {HTMLElement} route @param {number} lap */
export function drawRoute(route, lap) {
  const size = sizeOf(lap);
  const count = Math.round(size.height * 0.9);
  const clouds = Array.from({ length: count }, (_, i) => {
    const place = { x: (((i * 0.618) % 1) * 1.5 - 0.25) * size.width, y: (i / count) * size.height };
    return styled(make("span", "cloud"), place);
  });
  const tiles = facts.squares.map((kind, i) => {
    const last = i + 1 === facts.squares.length;
    return styled(tile(last ? "finish" : kind, String(i + 1)), placeOf(i + 1, lap));
  });
  const goal = placeOf(facts.squares.length, lap);
  const castle = styled(make("span", "castle"), { x: goal.x, y: goal.y + 0.5 });
  styled(route, size).replaceChildren(...clouds, ...islets(lap), castle, ribbon(lap), ...tiles);
}

/** @param {string[]} crew */
export function planeOf(crew) {
  const craft = make("span", "craft", make("span", "cabin", ...crew.map(emblem)));
  return styled(make("span", "plane", craft), { picture: `url(${pictureOf("plane", crew[0])})`, aboard: crew.length });
}

/** Places the planes on the map. @param {HTMLElement[]} planes @param {Pilot[]} pilots @param {number} lap */
export function arrange(planes, pilots, lap) {
  pilots.forEach((pilot, i) => {
    const sharing = pilots.filter((other) => other.square === pilot.square);
    const [aside, above] = sharing.length > 1 ? corners[sharing.indexOf(pilot)] : [0, 0.6];
    const { x, y, heading } = placeOf(pilot.square, lap);
    styled(planes[i], { x: x + aside, y: y + above, heading, size: 1.2 });
  });
}
