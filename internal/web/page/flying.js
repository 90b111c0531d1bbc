// Flying Chess: the track and the planes.
/** @import {FlyingView, GameEvent, Table} from "./types.js" */
import { layDice, throwDice } from "./dice.js";
import { capital, el, fill, make, styled } from "./dom.js";
import { facts } from "./facts.js";
import { move, rest } from "./motion.js";
import { say } from "./screen.js";
import { figure, plate, plateOf } from "./seats.js";
import { sound } from "./sound.js";

const across = 10;
const faces = "123456";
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

/** @param {Table} table @param {FlyingView} view */
export function drawFlying(table, view) {
  fill(el("board"), view.seats.length, () => {
    planes = view.seats.map((_, i) => ({ square: 1, plane: styled(make("span", "plane"), { picture: `url(art/plane-${i + 1}.png)` }) }));
    return [...facts.squares.map(trackTile), ...planes.map((p) => p.plane)];
  });
  fill(el("legend"), facts.legend, () =>
    facts.legend.map(({ kind, effect }) => make("li", "", tile(kind, ""), make("span", "", make("b", "", capital(kind)), make("small", "", effect)))),
  );
  planes.forEach((entry, i) => {
    entry.square = view.seats[i]?.square ?? 1;
    entry.plane.classList.toggle("active", view.turn === i + 1);
  });
  arrange();
  el("board").setAttribute("aria-label", `The board. ${view.seats.map((s) => `${s.name} is on ${s.square}.`).join(" ")}`);
  el("seats").replaceChildren(
    ...view.seats.map((s, i) => plate(table, i + 1, make("small", "", s.paused ? "paused" : ""), figure(s.square, "Square"))),
  );
  if (view.moves === 0 || !el("dice").children.length) layDice(el("dice"), "6", faces);
}

/** @param {number | undefined} seat @param {number} square @param {number} ms */
async function fly(seat, square, ms) {
  const entry = planes[(seat ?? 0) - 1];
  if (!entry) return;
  const from = getComputedStyle(entry.plane).transform;
  entry.square = square;
  arrange();
  await move(entry.plane, [{ transform: from }, { transform: getComputedStyle(entry.plane).transform }], ms, "ease-in-out");
  plateOf(seat)?.querySelector(".figure b")?.replaceChildren(String(square));
}

/** @param {GameEvent} event */
export async function playFlying(event) {
  if (event.kind === "rolled") await throwDice(el("dice"), event.dice ?? "", faces);
  say(event.text);
  switch (event.kind) {
    case "rolled":
      return rest(150);
    case "flew":
      for (let square = (planes[(event.seat ?? 0) - 1]?.square ?? event.count) + 1; square <= event.count; square++) {
        await fly(event.seat, square, 130);
        sound("hop");
      }
      return rest(150);
    case "exploded":
    case "warped":
      sound(event.kind === "warped" ? "good" : "bad");
      return fly(event.seat, event.count, 700);
    case "swapped":
      sound("good");
      await Promise.all([fly(event.seat, event.count, 700), fly(event.other, event.otherCount, 700)]);
      return;
    case "captured":
    case "bombed":
      sound("bad");
      return fly(event.other, event.otherCount, 700);
    default:
      return rest(600);
  }
}
