// The stretch of the route round one plane, and the whole route in a dialog.
/** @import {Pilot} from "./route.js" */
import { dialog, el, make, onClick, styled } from "./dom.js";
import { facts, onFacts } from "./facts.js";
import { move } from "./motion.js";
import { arrange, drawRoute, placeOf, planeOf, sizeOf, tile } from "./route.js";

/** As far as a die reaches. */
export const squaresAhead = 6;
const nearLap = 3;
/** In squares: the height that the followed plane and the six squares ahead take, and how much of it is under the plane's square. */
const leastHeight = 5.4;
const below = 1.1;
const wholeLaps = [9, 10, 11, 12, 13, 15, 17, 20];

/** @type {Pilot[]} */
let pilots = [];
/** @type {HTMLElement[]} */
let planes = [];
let followed = 0;

/** The followed plane hovers over its square, clear of those ahead. Its rivals fly beside the road, and keep clear of it. */
function arrangeNear() {
  const middle = sizeOf(nearLap).width / 2;
  const own = pilots[followed];
  pilots.forEach((pilot, i) => {
    const { x, y, heading } = placeOf(pilot.square, nearLap);
    const inward = Math.abs(x - middle) < 0.1 ? -heading : Math.sign(middle - x);
    const rank = pilots.filter((other) => other !== own && other.square === pilot.square).indexOf(pilot);
    const lead = pilot.square - own.square;
    const aside = lead === 1 ? heading * 0.4 : inward * (lead === 0 ? 1.2 : 0.68);
    const beside = { x: x + aside + inward * 0.22 * (rank % 2), y: y + 0.62 - 0.5 * rank, size: 0.85 };
    styled(planes[i], { heading, ...(pilot === own ? { x: x - 0.3 * heading, y: y + 0.82, size: 1.3 } : beside) });
    planes[i].classList.toggle("behind", lead < 0);
  });
}

/** The road runs on behind the header and the dock, so it is fitted to the clear sky between them. */
function aim() {
  const clear = el("sky").getBoundingClientRect();
  const unit = Math.min(clear.width / sizeOf(nearLap).width, clear.height / leastHeight);
  if (!unit) return;
  const climb = placeOf(pilots[followed]?.square ?? 1, nearLap).y - below;
  styled(el("board"), { ceiling: `${clear.top}px`, floor: `${innerHeight - clear.bottom}px` });
  styled(el("board"), { middle: `${clear.x + clear.width / 2}px`, unit: `${unit}px` });
  styled(el("stretch"), { climb });
}

function drawWhole() {
  if (!dialog("route").open) return;
  const { clientWidth, clientHeight } = el("atlas");
  /** @param {number} lap */
  const unitOf = (lap) => Math.min(clientWidth / sizeOf(lap).width, clientHeight / sizeOf(lap).height);
  const lap = wholeLaps.reduce((best, next) => (unitOf(next) > unitOf(best) ? next : best));
  const fleet = pilots.map((pilot) => planeOf(pilot.crew));
  drawRoute(styled(el("whole-route"), { unit: `${unitOf(lap)}px` }), lap);
  arrange(fleet, pilots, lap);
  el("whole-route").append(...fleet);
}

/** @param {Pilot[]} next @param {number} seat whose plane to follow */
export function drawSky(next, seat) {
  if (JSON.stringify(next.map((p) => p.crew)) !== JSON.stringify(pilots.map((p) => p.crew))) {
    planes = next.map((pilot) => planeOf(pilot.crew));
    drawRoute(el("stretch"), nearLap);
    el("stretch").append(...planes);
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
  return make("li", "", tile(kind, ""), make("span", "", make("b", "", title), make("small", "", effect)));
}

onFacts(() => { el("legend").replaceChildren(...facts.legend.map(legendRow)); });
new ResizeObserver(aim).observe(el("sky"));
new ResizeObserver(drawWhole).observe(el("atlas"));
onClick("open-route", () => {
  dialog("route").showModal();
  drawWhole();
});
onClick("close-route", () => {
  dialog("route").close();
});
