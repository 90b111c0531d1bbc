// What came of your own claim in Lotto. It has a place of its own, where no rival's news can replace it.
/** @import {GameEvent, LottoView, Table} from "./types.js" */
import { el, make } from "./dom.js";
import { printed } from "./grid.js";

const shownMs = 8000;
let timer = 0;
let lost = { table: 0, call: 0, piece: 0 };

function clear() {
  clearTimeout(timer);
  el("verdict").replaceChildren();
}

/** @param {string} heading @param {...(Node | string)} sentence */
function show(heading, ...sentence) {
  clear();
  el("verdict").append(make("strong", "", heading), make("span", "", ...sentence));
  timer = setTimeout(clear, shownMs);
}

/** @param {GameEvent} event of your own seat @param {Table} table */
export function judge(event, table) {
  if (event.kind === "erred" && event.otherCount) {
    lost = { ...lost, piece: event.otherCount };
    show("Not on your grid!", "You lose ", printed(event.otherCount), ".");
  } else if (event.kind === "erred") {
    show("Not on your grid!", "You had no piece to lose.");
  } else if (event.kind === "beaten") {
    show("Too late!", `${table.players?.[(event.other ?? 0) - 1]?.name ?? "A rival"} was faster.`);
  } else if (event.kind === "needless") {
    show("No need!", "You have that piece already.");
  } else if (event.kind === "took") {
    clear();
  }
}

/** Forgets the verdicts of another game. @param {Table} table @param {LottoView} view */
export function followGame(table, view) {
  const same = lost.table === table.id && lost.call <= view.call;
  if (!same) clear();
  lost = { table: table.id, call: view.call, piece: same ? lost.piece : 0 };
}

/** The piece last lost, until it is won back. @param {number[]} marked */
export const lostPiece = (marked) => (marked.includes(lost.piece) ? 0 : lost.piece);
