// The route of Flying Chess, which winds up the sky from a runway, and the planes on it. Lengths are in squares.
import { make, styled } from "./dom.js";
import { facts } from "./facts.js";
import { pictureOf } from "./figure.js";
import { emblem } from "./seats.js";

/** @typedef {{crew: string[], square: number}} Pilot The crew are characters, and the first gives the plane its colour. */

/** Short rows are seen from close by, and leave room for a plane between them. @param {number} lap */
const bendRadiusOf = (lap) => (lap < 8 ? 1.1 : 0.85);
const margin = 0.85;
const ground = 1.1;
const headroom = 1.3;
/** A plane flies over its square. Those that share one take its corners, and leave its number in sight. */
const alone = { aside: 0, above: 0.7, size: 1.1 };
const corners = [[-0.42, 0.52], [0.42, 0.52], [-0.42, -0.52], [0.42, -0.52]]
  .map(([aside = 0, above = 0]) => ({ aside, above, size: 0.9 }));
/** Those on the first square wait on the runway, each in its own place. */
const apron = [[-0.1, 0.62], [-1.1, 0.5], [-0.2, -0.52], [-1.15, -0.5]].map(([aside = 0, above = 0]) => ({ aside, above, size: 0.95 }));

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

/** The styles make a bank of cloud of it: an edge, a shaded side and a lit one. @param {number} lap */
function ribbon(lap) {
  const steps = 5;
  const { width, height } = sizeOf(lap);
  const places = Array.from({ length: (facts.squares.length - 1) * steps + 1 }, (_, i) => placeOf(1 + i / steps, lap));
  const line = document.createElementNS("http://www.w3.org/2000/svg", "polyline");
  line.setAttribute("points", places.map(({ x, y }) => `${x},${height - y}`).join(" "));
  const picture = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
  picture.append(line, line.cloneNode(), line.cloneNode());
  return picture;
}

/** @param {string} kind @param {string} text */
export function tile(kind, text) {
  const made = make("span", "square", make("b", "", text));
  if (kind) made.dataset.kind = kind;
  return made;
}

/** Draws all but the planes. @param {HTMLElement} route @param {number} lap */
export function drawRoute(route, lap) {
  const size = sizeOf(lap);
  const clouds = Array.from({ length: 16 }, (_, i) => {
    const place = { x: ((i * 0.618) % 1) * size.width, y: 2 + (i / 16) * (size.height - 2) };
    return styled(make("span", "cloud"), place);
  });
  const tiles = facts.squares.map((kind, i) => {
    const last = i + 1 === facts.squares.length;
    const made = styled(tile(last ? "finish" : kind, String(i + 1)), placeOf(i + 1, lap));
    made.classList.toggle("tenth", (i + 1) % 10 === 0);
    return made;
  });
  styled(route, size).replaceChildren(make("span", "runway"), ...clouds, ribbon(lap), ...tiles);
}

/** @param {string[]} crew */
export function planeOf(crew) {
  const craft = make("span", "craft", make("span", "cabin", ...crew.map(emblem)));
  return styled(make("span", "plane", craft), { picture: `url(${pictureOf("plane", crew[0])})`, aboard: crew.length });
}

/** @param {HTMLElement[]} planes @param {Pilot[]} pilots @param {number} lap */
export function arrange(planes, pilots, lap) {
  pilots.forEach((pilot, i) => {
    const plane = planes[i];
    if (!plane) return;
    const sharing = pilots.filter((other) => other.square === pilot.square);
    const aloft = sharing.length > 1 ? corners[sharing.indexOf(pilot)] : alone;
    const { aside, above, size } = pilot.square === 1 ? apron[i] : aloft;
    const { x, y, heading } = placeOf(pilot.square, lap);
    styled(plane, { x: x + aside, y: y + above, heading, size });
  });
}
