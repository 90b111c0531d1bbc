// The grid that the server deals each player, and its pieces in the host's theme.
/** @import {Chair, Table} from "./types.js" */
import { el, fill, make, onClick, styled } from "./dom.js";
import { facts, gameOf } from "./facts.js";
import { may, me, mySeat, ownerOf } from "./seats.js";
import { askFirst, sendOrSay } from "./sheets.js";
import { say } from "./words.js";

/** @type {number[][]} */
let grid = [];
/** Holding the pictures keeps the browser from asking for them again. @type {Map<string, HTMLImageElement>} */
const fetched = new Map();

/** The chair whose card the waiting room shows. @type {Chair | undefined} */
let dealtTo;

/** @param {Table} table */
export const isFamily = (table) => table.options?.rules === "family";

/** @param {string} name */
export const themed = (name) => `theme/${name}.png${me.theme && `?${encodeURIComponent(me.theme)}`}`;

/** @param {number} number */
const pieceFile = (number) => themed(`piece-${String(number).padStart(2, "0")}`);

export const boxCount = () => grid.flat().length;

/** @param {number} number */
export function picture(number) {
  const image = make("img", "piece");
  image.src = pieceFile(number);
  image.alt = String(number);
  image.draggable = false;
  return image;
}

/** A piece as the card shows it: its number, unless a theme has pictures. @param {number} number */
export const printed = (number) => (me.theme ? picture(number) : make("b", "", String(number)));

/** @param {number} number @param {number} row @param {boolean} marked @param {boolean} lost */
function box(number, row, marked, lost) {
  const item = styled(make("li", "", printed(number)), { row, column: facts.columns[number - 1] ?? 0 });
  item.dataset.number = String(number);
  item.dataset.marked = String(marked);
  item.classList.toggle("lost", lost);
  if (marked || lost) item.append(make("span", "unseen", marked ? say("marked") : say("lost (a piece)")));
  return item;
}

/**
 * @param {HTMLElement} list @param {number[]} marked @param {number} lost the piece that a wrong claim has cost
 * @param {number[][]} lines where not those that this phone was dealt
 */
export function drawGrid(list, marked, lost = 0, lines = grid) {
  const boxes = () => lines.flatMap((line, row) => line.map((n) => box(n, row, marked.includes(n), n === lost)));
  styled(list, { card: `url("${themed("card")}")` });
  list.classList.toggle("themed", Boolean(me.theme));
  fill(list, [lines, marked, lost, me.theme], boxes);
}

export function drawOffered() {
  drawGrid(el("offered"), []);
}

/** @param {number[][]} lines */
export function setGrid(lines) {
  grid = lines;
  drawOffered();
}

/** Lets a player learn their grid while the table waits. @param {Table} table */
export function drawDealt(table) {
  const shown = gameOf(table.game).style === "calls" && !table.view && mySeat(table) > 0;
  const owner = ownerOf(table, me.id);
  dealtTo = isFamily(table) ? table.chairs?.find((chair) => chair === owner) : undefined;
  el("own-grid").hidden = !shown || (isFamily(table) && Boolean(table.party) && !dealtTo);
  el("dealt-title").textContent = isFamily(table) ? say("Your card") : say("Your card");
  el("new-card").hidden = !dealtTo || !may(table, "new-grid");
  if (shown) drawGrid(el("dealt"), [], 0, dealtTo?.grid);
}

/** @param {Chair} chair */
export function changeCard({ person, name, printed: onPaper }) {
  const request = /** @type {const} */ ({ type: "new-grid", person });
  const text = say("The paper card of %s would no longer count in new games.", name);
  if (onPaper) askFirst({ title: say("Change a printed card?"), text, yes: say("New card") }, request);
  else sendOrSay(request);
}

/** Fetches every piece ahead, your own first, so that none is late for its call. */
export function fetchPieces() {
  for (const number of [...grid.flat(), ...facts.columns.map((_, i) => i + 1)]) {
    const src = pieceFile(number);
    if (fetched.has(src)) continue;
    const image = Object.assign(new Image(), { fetchPriority: "low", src });
    image.addEventListener("error", () => fetched.delete(src));
    fetched.set(src, image);
  }
}

onClick("new-card", () => {
  if (dealtTo) changeCard(dealtTo);
});
