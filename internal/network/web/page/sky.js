// The stretch of the route round one plane, and the whole route in a dialog.
/** @import {Course, Pilot} from "./route.js" */
import { dialog, el, make, onClick, styled } from "./dom.js";
import { facts, onFacts } from "./facts.js";
import { move } from "./motion.js";
import { arrange, climbing, drawRoute, inRows, landOf, level, planeOf, sizeOf } from "./route.js";

/** As far as a die reaches. */
export const squaresAhead = 6;
/** In isles: the room that the followed plane and the six squares ahead take. */
const room = { upright: { width: 4.15, height: 5.5 }, sideways: { width: 8.3, height: 2.2 } };
/** How far aside and above a square's ground the planes that share it stand. */
const berths = [[0.14, -0.04], [-0.3, 0.2], [0.34, 0.36], [-0.36, -0.12]];
const runway = [[1.15, 0], [0.35, 0], [-0.45, 0], [-1.25, 0]];
const wholeLaps = [9, 10, 11, 12, 13, 15, 17, 20];

/** @type {Pilot[]} */
let pilots = [];
/** @type {HTMLElement[]} */
let planes = [];
let followed = 0;
/** @type {Course} */
let course = climbing;

/** A plane stands on its square. Those that share one draw apart, with the followed one in front. */
function arrangeNear() {
  const own = pilots[followed];
  pilots.forEach((pilot, i) => {
    const sharing = pilots.filter((other) => other.square === pilot.square).sort((a, b) => Number(b === own) - Number(a === own));
    const places = pilot.square === 1 ? runway : berths;
    const [aside, above] = sharing.length > 1 ? places[sharing.indexOf(pilot)] : [0, 0];
    const size = (pilot === own ? 1.2 : 0.95) * (sharing.length > 1 ? 0.86 : 1);
    styled(planes[i], { ...course(pilot.square), aside, above, size });
    planes[i].classList.toggle("behind", pilot.square < own.square - 1);
  });
}

function layOut() {
  course = matchMedia("(orientation: landscape)").matches ? level : climbing;
  drawRoute(el("stretch"), course);
  el("stretch").append(...planes);
}

/** The place on the route that is at the bottom left of the clear sky. @param {number} square @param {number} width @param {number} height */
function cornerFor(square, width, height) {
  const { x, y } = course(square);
  if (course === climbing) return { x: -width / 2, y: y - (height - 4.1) / 2 };
  return { x: x - (square === 1 ? 1.9 : 0.85), y: 0.15 - height / 2 };
}

/** The route runs on behind the header and the dock, so it is fitted to the clear sky between them. */
function aim() {
  const clear = el("sky").getBoundingClientRect();
  const least = course === level ? room.sideways : room.upright;
  const unit = Math.min(clear.width / least.width, clear.height / least.height);
  if (!unit) return;
  const square = pilots[followed]?.square ?? 1;
  const corner = cornerFor(square, clear.width / unit, clear.height / unit);
  const sky = `url(art/sky-${course === level ? "wide-" : ""}${landOf(square)}.jpg)`;
  styled(el("board"), { sky, ceiling: `${clear.top}px`, floor: `${innerHeight - clear.bottom}px`, unit: `${unit}px` });
  styled(el("stretch"), { margin: `${clear.left}px`, pan: corner.x, climb: corner.y });
}

function drawWhole() {
  if (!dialog("route").open) return;
  const { clientWidth, clientHeight } = el("atlas");
  /** @param {number} lap */
  const unitOf = (lap) => Math.min(clientWidth / sizeOf(lap).width, clientHeight / sizeOf(lap).height);
  const lap = wholeLaps.reduce((best, next) => (unitOf(next) > unitOf(best) ? next : best));
  const fleet = pilots.map((pilot) => planeOf(pilot.crew));
  drawRoute(styled(el("whole-route"), { ...sizeOf(lap), unit: `${unitOf(lap)}px` }), inRows(lap));
  arrange(fleet, pilots, inRows(lap));
  el("whole-route").append(...fleet);
}

/** @param {Pilot[]} next @param {number} seat whose plane to follow */
export function drawSky(next, seat) {
  if (JSON.stringify(next.map((p) => p.crew)) !== JSON.stringify(pilots.map((p) => p.crew))) {
    planes = next.map((pilot) => planeOf(pilot.crew));
    layOut();
  }
  pilots = next;
  followed = seat - 1;
  planes.forEach((plane, i) => plane.classList.toggle("followed", i === followed));
  arrangeNear();
  aim();
  drawWhole();
}

/** @param {number} seat */
export const squareOf = (seat) => pilots[seat - 1]?.square ?? 1;

/** @param {number} seat @param {number} square @param {number} ms */
export async function fly(seat, square, ms) {
  const pilot = pilots[seat - 1];
  if (!pilot) return;
  const parts = [el("stretch"), ...planes];
  const before = parts.map((part) => getComputedStyle(part).transform);
  pilot.square = square;
  arrangeNear();
  aim();
  await Promise.all(parts.map((part, i) => move(part, [{ transform: before[i], offset: 0 }], ms, "ease-in-out")));
}

/** @param {number} ms */
export async function spinWheel(ms) {
  const poses = [{ opacity: 0, scale: 0.3 }, { opacity: 1, scale: 1, offset: 0.12 }, { opacity: 1, offset: 0.92 }];
  const turns = [{ rotate: "0deg" }, { rotate: "1080deg" }];
  await Promise.all([move(el("wheel"), poses, ms, "linear"), move(el("spokes"), turns, 0.87 * ms)]);
}

/** @param {{kind: string, title: string, effect: string}} special */
function legendRow({ kind, title, effect }) {
  const row = make("li", "", make("span", "", make("b", "", title), make("small", "", effect)));
  row.dataset.kind = kind;
  return row;
}

onFacts(() => { el("legend").replaceChildren(...facts.legend.map(legendRow)); });
matchMedia("(orientation: landscape)").addEventListener("change", () => {
  if (planes.length === 0) return;
  layOut();
  arrangeNear();
  aim();
});
new ResizeObserver(aim).observe(el("sky"));
new ResizeObserver(drawWhole).observe(el("atlas"));
onClick("open-route", () => {
  dialog("route").showModal();
  drawWhole();
});
onClick("close-route", () => {
  dialog("route").close();
});
