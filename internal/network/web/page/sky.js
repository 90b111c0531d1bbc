// The stretch of the route round one plane, and the whole route in a dialog.
/** @import {Pilot} from "./route.js" */
import { dialog, el, make, onClick, styled } from "./dom.js";
import { facts, onFacts } from "./facts.js";
import { move } from "./motion.js";
import { arrange, drawRoute, placeOf, planeOf, sizeOf, tile } from "./route.js";

/** As far as a die reaches. */
export const squaresAhead = 6;
const nearLap = 6;
/** In squares. The next row, with the six squares ahead, is always in sight. */
const leastAbove = 2.8;
const leastHeight = 4.1;
const wholeLaps = [9, 10, 11, 12, 13, 15, 17, 20];

/** @type {Pilot[]} */
let pilots = [];
/** @type {HTMLElement[]} */
let planes = [];
let followed = 0;

/** Only the squares that the followed plane can reach are large and numbered. */
function markAhead() {
  const from = pilots[followed]?.square ?? 1;
  el("stretch").querySelectorAll(".square").forEach((square, i) => {
    square.classList.toggle("ahead", i >= from && i < from + squaresAhead);
  });
}

/** Keeps the followed plane in the middle of the sky, or lower if the sky is low. */
function aim() {
  const { clientWidth, clientHeight } = el("board");
  const { width, height } = sizeOf(nearLap);
  const unit = Math.min(clientWidth / width, clientHeight / leastHeight);
  if (!unit) return;
  const seen = clientHeight / unit;
  const below = Math.min(seen * 0.48, seen - leastAbove);
  const climb = placeOf(pilots[followed]?.square ?? 1, nearLap).y - below;
  styled(el("stretch"), { unit: `${unit}px`, climb: Math.max(0, Math.min(climb, height - seen)) });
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
  arrange(planes, pilots, nearLap);
  markAhead();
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
  arrange(planes, pilots, nearLap);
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
new ResizeObserver(aim).observe(el("board"));
new ResizeObserver(drawWhole).observe(el("atlas"));
onClick("open-route", () => {
  dialog("route").showModal();
  drawWhole();
});
onClick("close-route", () => {
  dialog("route").close();
});
