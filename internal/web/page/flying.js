// Flying Chess: the track and the planes.
/** @import {Board, FlyingView, GameEvent, Table} from "./types.js" */
import { layDice } from "./dice.js";
import { capital, el, fill, make, styled } from "./dom.js";
import { facesOf, facts } from "./facts.js";
import { move, rest } from "./motion.js";
import { characterAt, figure, plate, plateOf } from "./seats.js";
import { sound } from "./sound.js";

const across = 10;
/** @type {{square: number, plane: HTMLElement}[]} */
let planes = [];

/** The track winds to and fro. @param {number} square */
function placeOf(square) {
  const row = Math.floor((square - 1) / across);
  const along = (square - 1) % across;
  return { row, column: row % 2 ? across - 1 - along : along, heading: row % 2 ? -1 : 1 };
}

/** @param {string} kind @param {string} text */
function tile(kind, text) {
  const made = make("span", "square", text);
  if (kind) made.dataset.kind = kind;
  return made;
}

/** @param {string} kind @param {number} index */
function trackTile(kind, index) {
  const square = index + 1;
  const last = square === facts.squares.length;
  const made = styled(tile(last ? "finish" : kind, String(square)), placeOf(square));
  made.classList.toggle("bend", square % across === 0 && !last);
  return made;
}

/** Planes that share a square are fanned out. */
function arrange() {
  for (const entry of planes) {
    const sharing = planes.filter((other) => other.square === entry.square);
    styled(entry.plane, { ...placeOf(entry.square), fan: sharing.indexOf(entry) - (sharing.length - 1) / 2 });
  }
}

/** @param {string} pilot */
function planeOf(pilot) {
  return styled(make("span", "plane"), { picture: `url(art/plane-${facts.characters.indexOf(pilot) + 1}.png)` });
}

/** @param {{kind: string, effect: string}} special */
function legendRow({ kind, effect }) {
  return make("li", "", tile(kind, ""), make("span", "", make("b", "", capital(kind)), make("small", "", effect)));
}

/** @param {Table} table @param {FlyingView} view */
function draw(table, view) {
  const pilots = view.seats.map((_, i) => characterAt(table, i + 1));
  fill(el("board"), pilots, () => {
    planes = pilots.map((pilot) => ({ square: 1, plane: planeOf(pilot) }));
    return [...facts.squares.map(trackTile), ...planes.map((p) => p.plane)];
  });
  fill(el("legend"), facts.legend, () => facts.legend.map(legendRow));
  planes.forEach((entry, i) => {
    entry.square = view.seats[i]?.square ?? 1;
    entry.plane.classList.toggle("active", view.turn === i + 1);
  });
  arrange();
  const places = view.seats.map((s) => `${s.name} is on ${s.square}.`);
  el("board").setAttribute("aria-label", `The board. ${places.join(" ")}`);
  const plates = view.seats.map(({ paused, square }, i) =>
    plate(table, i + 1, make("small", "", paused ? "paused" : ""), figure(square, "Square")),
  );
  el("seats").replaceChildren(...plates);
  if (view.moves === 0 || !el("dice").children.length) layDice(el("dice"), "6", facesOf(table));
}

/** @param {number | undefined} seat @param {number} square @param {number} ms */
async function fly(seat, square, ms) {
  const entry = planes[(seat ?? 0) - 1];
  if (!entry) return;
  const from = getComputedStyle(entry.plane).transform;
  entry.square = square;
  arrange();
  const to = getComputedStyle(entry.plane).transform;
  await move(entry.plane, [{ transform: from }, { transform: to }], ms, "ease-in-out");
  plateOf(seat)?.querySelector(".figure b")?.replaceChildren(String(square));
}

/** @param {number | undefined} seat @param {number} goal */
async function hop(seat, goal) {
  const start = planes[(seat ?? 0) - 1]?.square ?? goal;
  for (let square = start + 1; square <= goal; square++) {
    await fly(seat, square, 130);
    sound("hop");
  }
}

/** @param {GameEvent} event */
async function play({ kind, seat, other, count: square, otherCount: otherSquare }) {
  switch (kind) {
    case "rolled":
      return rest(150);
    case "flew":
      await hop(seat, square);
      return rest(150);
    case "exploded":
    case "warped":
      sound(kind === "warped" ? "good" : "bad");
      return fly(seat, square, 700);
    case "swapped":
      sound("good");
      await Promise.all([fly(seat, square, 700), fly(other, otherSquare, 700)]);
      return;
    case "captured":
    case "bombed":
      sound("bad");
      return fly(other, otherSquare, 700);
    default:
      return rest(600);
  }
}

/** @type {Board<FlyingView>} */
export const flyingBoard = { id: "flying-chess", draw, play };
