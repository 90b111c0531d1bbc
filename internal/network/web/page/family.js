// Lotto's family rule: the ball, who is close, and this phone's cards, on which a tap stamps.
/** @import {FamilyView, GameEvent, Table} from "./types.js" */
import { abridged, el, fill, make } from "./dom.js";
import { picture, printed } from "./grid.js";
import { move, pop } from "./motion.js";
import { celebrate } from "./podium.js";
import { narrate, setPrompt } from "./screen.js";
import { characterAt, colored, emblem, isMine, isYou, me, mySeats, ownSeat } from "./seats.js";
import { buzz, sound } from "./sound.js";
import { forgetStamps, stamp, unstamped } from "./stamps.js";
import { commas, say } from "./words.js";

/** How long a number is left to be found, before it is pointed out. */
const searchMs = 3500;
const mostNamed = 2;
const mostFaces = 5;

/** @type {{table: Table, view: FamilyView}} */
let game;
/** The seat whose card was picked, of several on this phone. */
let picked = 0;
let search = { call: 0, over: false, timer: 0 };

const seatShown = () => (mySeats(game.table).includes(picked) ? picked : ownSeat(game.table));

/** @param {number} number */
const boxOf = (number) => el("card").querySelector(`[data-number="${number}"]`);

/** @param {number} number */
function tap(number) {
  const box = boxOf(number);
  if (!box) return;
  if (unstamped(game.view, seatShown()).includes(number)) {
    stamp(game.view, seatShown(), number);
    drawCards();
    sound("good");
    pop(box);
  } else {
    void move(box, [0, -3, 3, 0].map((turn) => ({ rotate: `${turn}deg` })), 200);
  }
}

/** @param {number} number */
function box(number) {
  const made = make("button", "", printed(number), make("span", "unseen"));
  made.dataset.number = String(number);
  made.addEventListener("click", () => { tap(number); });
  return made;
}

/** The numbers that would each complete a line. @param {number[][]} grid @param {number[]} marked */
function lastMissing(grid, marked) {
  const gaps = grid.map((line) => line.filter((number) => !marked.includes(number)));
  return gaps.filter((gap) => gap.length === 1).flat();
}

/** The boxes outlast a call, so that a tap in progress lands. @param {number} seat */
function drawCard(seat) {
  const { table, view } = game;
  const { grid, marked, toGo } = view.seats[seat - 1];
  const wanted = toGo === 1 ? lastMissing(grid, marked) : [];
  const waiting = unstamped(view, seat);
  colored(el("card"), characterAt(table, seat)).classList.toggle("themed", Boolean(me.theme));
  fill(el("card"), [grid, me.theme], () => grid.map((line) => make("div", "", ...line.map(box))));
  grid.forEach((line, i) => el("card").children[i].classList.toggle("full", line.every((n) => marked.includes(n))));
  for (const one of el("card").querySelectorAll("button")) {
    const number = Number(one.dataset.number);
    const overlooked = waiting.includes(number) && (number !== view.piece || search.over);
    one.setAttribute("aria-pressed", String(marked.includes(number) && !waiting.includes(number)));
    one.classList.toggle("wanted", wanted.includes(number));
    one.classList.toggle("overlooked", overlooked);
    one.lastElementChild?.replaceChildren(overlooked ? say("Stamp it!") : "");
  }
}

/** @param {number} seat @param {boolean} due it has a number to stamp */
function tab(seat, due) {
  const character = characterAt(game.table, seat);
  const name = make("bdi", "", game.view.seats[seat - 1].name);
  const made = make("button", "", emblem(character), name, due ? make("i", "", make("span", "unseen", say("Stamp it!"))) : "");
  made.dataset.key = String(seat);
  made.setAttribute("aria-pressed", String(seat === seatShown()));
  made.addEventListener("click", () => {
    picked = seat;
    drawCards();
  });
  return colored(made, character);
}

function drawCards() {
  const { table, view } = game;
  const seat = seatShown();
  const tabs = mySeats(table).map((one) => ({ seat: one, name: view.seats[one - 1].name, due: unstamped(view, one).length > 0 }));
  el("card").hidden = !seat;
  el("to-go").hidden = !seat;
  el("card-tabs").hidden = tabs.length < 2;
  if (!seat) return;
  el("to-go").textContent = say("%d to go", view.seats[seat - 1].toGo ?? 0);
  fill(el("card-tabs"), [tabs, seat], () => tabs.map((one) => tab(one.seat, one.due)));
  drawCard(seat);
}

function drawClose() {
  const { table, view } = game;
  const close = view.seats.flatMap(({ name, toGo }, i) => (toGo === 1 ? [{ name, character: characterAt(table, i + 1) }] : []));
  const whole = say("One away: %s", commas(close.map(({ name }) => name)));
  fill(el("one-away"), close, () => {
    if (close.length === 0) return [];
    const brief = make("span", "", close.length > mostNamed ? say("%d are one away", close.length) : whole);
    return [...close.slice(0, mostFaces).map(({ character }) => emblem(character)), ...abridged(brief, whole)];
  });
}

/** @param {number} call */
function startSearch(call) {
  clearTimeout(search.timer);
  const timer = setTimeout(() => {
    search.over = true;
    drawCards();
  }, searchMs);
  search = { call, over: false, timer };
}

function awaited() {
  const { table, view } = game;
  if (seatShown()) return view.call ? view.prompt : say("Tap a called number to stamp it.");
  return table.chairs?.some(isMine) ? say("You play in the next game.") : say("You are watching.");
}

/** @param {Table} table @param {FamilyView} view */
export function drawFamily(table, view) {
  game = { table, view };
  if (view.call === 0) forgetStamps();
  if (view.call !== search.call) startSearch(view.call);
  fill(el("ball"), [view.piece, me.theme], () => [view.piece ? picture(view.piece) : say("Ready")]);
  fill(el("before"), [view.recent, me.theme], () => view.recent.slice(0, 3).map((n) => make("li", "", picture(n))));
  drawCards();
  drawClose();
  if (!table.paused && table.phase === "playing") setPrompt(awaited());
}

/** The first of those who have the line speaks for all. */
function cheerLine() {
  const { table, view } = game;
  const others = view.firstLine.filter((seat) => !isYou(table, table.players?.[seat - 1]));
  const names = commas(others.map((seat) => view.seats[seat - 1].name));
  if (others.length < view.firstLine.length) narrate(names ? say("%s and you have the first line!", names) : say("You have the first line!"));
  if (view.firstLine.some((seat) => mySeats(table).includes(seat))) {
    celebrate();
    buzz();
  } else {
    sound("turn");
  }
}

/** @param {GameEvent} event */
export function playFamily({ kind, seat }) {
  if (kind === "called") pop(el("ball"));
  if (kind === "lined" && seat === game.view.firstLine[0] && !game.view.over) cheerLine();
}
