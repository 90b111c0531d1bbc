// Lotto: the piece on offer, your grid and the scores, in the host's theme.
/** @import {GameEvent, LottoView, Table} from "./types.js" */
import { offer } from "./claim.js";
import { el, fill, make, styled } from "./dom.js";
import { facts } from "./facts.js";
import { move } from "./motion.js";
import { announce, awaiting, say } from "./screen.js";
import { colored, figure, me, mySeat, plate } from "./seats.js";
import { buzz, sound } from "./sound.js";

/** @type {number[][]} */
let grid = [];
/** Holding the pictures keeps the browser from asking for them again. @type {Map<string, HTMLImageElement>} */
const fetched = new Map();
let heard = { table: 0, n: 0 };

/** @param {string} name */
const themed = (name) => `theme/${name}.png${me.theme && `?${encodeURIComponent(me.theme)}`}`;

/** @param {number} number */
const pieceFile = (number) => themed(`piece-${String(number).padStart(2, "0")}`);

/** @param {number} number */
function picture(number) {
  const image = make("img", "");
  image.src = pieceFile(number);
  image.alt = String(number);
  image.draggable = false;
  return image;
}

/** @param {number[][]} lines */
export function setGrid(lines) {
  grid = lines;
  styled(el("offered"), { card: `url("${themed("card")}")` });
  fill(el("offered"), [grid, me.theme], () => grid.flatMap((line, row) => line.map((n) => box(n, row, false))));
}

/** Fetches every piece ahead, your own first, so that none is late for its call. */
export function fetchPieces() {
  for (const number of [...grid.flat(), ...facts.columns.map((_, i) => i + 1)]) {
    const src = pieceFile(number);
    if (!fetched.has(src)) fetched.set(src, Object.assign(new Image(), { fetchPriority: "low", src }));
  }
}

/** @param {number} number @param {number} row @param {boolean} marked */
function box(number, row, marked) {
  const item = styled(make("li", "", picture(number)), { row, column: facts.columns[number - 1] ?? 0 });
  item.dataset.number = String(number);
  item.dataset.marked = String(marked);
  if (marked) item.append(make("span", "unseen", "marked"));
  return item;
}

/** @param {Table} table @param {LottoView} view */
function drawPiece(table, view) {
  const piece = el("piece");
  const number = table.paused ? 0 : view.piece; // A pause must not be time to search the grid.
  const taker = number ? view.seats[(view.takenBy ?? 0) - 1] : undefined;
  const words = table.paused ? "Paused" : "Ready";
  fill(piece, [number, words, taker?.name, me.theme], () => [
    number ? picture(number) : words,
    taker ? colored(make("span", "taken", `Taken by ${taker.name}`), view.takenBy ?? 0) : "",
  ]);
  piece.dataset.number = String(number);
  piece.dataset.call = String(view.call);
  piece.classList.toggle("gone", Boolean(taker));
  offer(number && table.phase === "playing" && mySeat(table) ? view.call : 0);
}

/** @param {Table} table @param {LottoView} view */
export function drawLotto(table, view) {
  const marked = view.seats[mySeat(table) - 1]?.marked;
  styled(document.body, { card: `url(${themed("card")})`, backdrop: me.theme ? `url(${themed("background")})` : "none" });
  drawPiece(table, view);
  el("zone").hidden = table.phase === "finished";
  fill(el("recent"), [view.recent, me.theme], () => view.recent.slice(0, 4).map((n) => make("li", "", picture(n))));
  el("grid").hidden = !marked;
  fill(el("grid"), [grid, marked, me.theme], () => grid.flatMap((line, row) => line.map((n) => box(n, row, marked?.includes(n) ?? false))));
  el("seats").replaceChildren(...view.seats.map((s, i) => plate(table, i + 1, figure(s.score, "Points"))));
  if (table.paused) awaiting("The game is paused.");
  else if (table.phase === "playing") awaiting(marked ? "On your grid? Double-tap the piece, or press Space twice." : "You are watching.");
}

/** @param {GameEvent} event @param {boolean} mine */
function react(event, mine) {
  if (event.kind === "called") {
    sound("call");
    el("said").textContent = "";
    announce(`Piece ${event.number ?? 0}.`);
    const ball = el("piece").firstElementChild; // The button stays put, under the finger.
    if (ball) void move(ball, [{ transform: "translateX(-90%) rotate(-140deg)" }, { transform: "none" }], facts.rollInMs);
    return;
  }
  say(event.text);
  if (!mine) return;
  if (event.kind === "took" || event.kind === "lined") {
    sound("good");
    buzz();
  } else if (event.kind === "erred" || event.kind === "beaten") {
    sound("bad");
    void move(el("piece"), [0, -8, 8, -5, 0].map((x) => ({ transform: `translateX(${x}px)` })), 300);
  }
}

/** A claimant gets its events twice, and tells them apart by number. @param {Table} table @param {GameEvent[]} events */
export function playLotto(table, events) {
  for (const event of events) {
    if (event.n && heard.table === table.id && event.n <= heard.n) continue;
    if (event.n) heard = { table: table.id, n: event.n };
    react(event, event.seat === mySeat(table));
  }
}

/** Forgets the last game, whose events were numbered on their own. */
export function resetLotto() {
  heard = { table: 0, n: 0 };
  offer(0);
}
