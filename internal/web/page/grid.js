// The grid that the server deals each player, and its pieces in the host's theme.
import { el, fill, make, styled } from "./dom.js";
import { facts } from "./facts.js";
import { me } from "./seats.js";

/** @type {number[][]} */
let grid = [];
/** Holding the pictures keeps the browser from asking for them again. @type {Map<string, HTMLImageElement>} */
const fetched = new Map();

/** @param {string} name */
export const themed = (name) => `theme/${name}.png${me.theme && `?${encodeURIComponent(me.theme)}`}`;

/** @param {number} number */
const pieceFile = (number) => themed(`piece-${String(number).padStart(2, "0")}`);

/** @param {number} number */
export function picture(number) {
  const image = make("img", "");
  image.src = pieceFile(number);
  image.alt = String(number);
  image.draggable = false;
  return image;
}

/** @param {number} number @param {number} row @param {boolean} marked */
function box(number, row, marked) {
  const item = styled(make("li", "", picture(number)), { row, column: facts.columns[number - 1] ?? 0 });
  item.dataset.number = String(number);
  item.dataset.marked = String(marked);
  if (marked) item.append(make("span", "unseen", "marked"));
  return item;
}

/** @param {HTMLElement} list @param {number[]} marked */
export function drawGrid(list, marked) {
  const boxes = () => grid.flatMap((line, row) => line.map((n) => box(n, row, marked.includes(n))));
  fill(list, [grid, marked, me.theme], boxes);
}

/** @param {number[][]} lines */
export function setGrid(lines) {
  grid = lines;
  styled(el("offered"), { card: `url("${themed("card")}")` });
  drawGrid(el("offered"), []);
}

/** Fetches every piece ahead, your own first, so that none is late for its call. */
export function fetchPieces() {
  for (const number of [...grid.flat(), ...facts.columns.map((_, i) => i + 1)]) {
    const src = pieceFile(number);
    if (!fetched.has(src)) fetched.set(src, Object.assign(new Image(), { fetchPriority: "low", src }));
  }
}
