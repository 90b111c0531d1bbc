// The stretch of the route round one plane, and the whole route in a dialog.
/** @import {Pilot} from "./route.js" */
import { dialog, el, make, onClick, styled } from "./dom.js";
import { facts, onFacts } from "./facts.js";
import { move } from "./motion.js";
import { arrange, drawRoute, placeOf, planeOf, sizeOf, tile } from "./route.js";

/** As far as a die reaches. */
export const squaresAhead = 6;
const nearLap = 3;
/** In squares: the room that the followed plane and the six squares ahead take, and how much of it is behind the plane. */
const leastBreadth = 3;
const leastLength = 5.4;
const behind = 1.1;
/** How far aside and above a square's middle the planes that share it stand. */
const berths = [[0.16, -0.04], [-0.26, 0.32], [0.3, 0.46], [-0.4, -0.14]];
const wholeLaps = [9, 10, 11, 12, 13, 15, 17, 20];

/** @type {Pilot[]} */
let pilots = [];
/** @type {HTMLElement[]} */
let planes = [];
let followed = 0;

/** A plane stands on its square. Those that share one draw apart, with the followed one in front. */
function arrangeNear() {
  const own = pilots[followed];
  pilots.forEach((pilot, i) => {
    const sharing = pilots.filter((other) => other.square === pilot.square).sort((a, b) => Number(b === own) - Number(a === own));
    const [aside, above] = sharing.length > 1 ? berths[sharing.indexOf(pilot)] : [0, 0.16];
    const size = (pilot === own ? 1.2 : 0.95) * (sharing.length > 1 ? 0.82 : 1);
    styled(planes[i], { ...placeOf(pilot.square, nearLap), aside, above, size });
    planes[i].classList.toggle("behind", pilot.square < own.square - 1);
  });
}

/** The road runs on behind the header and the dock, so it is fitted to the clear sky between them. Sideways it runs to the right. */
function aim() {
  const clear = el("sky").getBoundingClientRect();
  const sideways = matchMedia("(orientation: landscape)").matches;
  const [across, along] = sideways ? [clear.height, clear.width] : [clear.width, clear.height];
  const unit = Math.min(across / leastBreadth, along / leastLength);
  if (!unit) return;
  const foot = sideways ? { x: clear.left, y: clear.top + clear.height / 2 } : { x: clear.left + clear.width / 2, y: clear.bottom };
  const climb = placeOf(pilots[followed]?.square ?? 1, nearLap).y - behind;
  styled(el("board"), { ceiling: `${clear.top}px`, floor: `${innerHeight - clear.bottom}px`, unit: `${unit}px` });
  styled(el("stretch"), { middle: `${foot.x}px`, foot: `${innerHeight - foot.y}px`, climb });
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
