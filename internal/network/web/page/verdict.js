// What came of your own claim in Lotto. It has a place of its own, where no rival's news can replace it.
/** @import {GameEvent, LottoView, Table} from "./types.js" */
import { el, make } from "./dom.js";
import { printed } from "./grid.js";
import { say } from "./words.js";

const shownMs = 8000;
/** Marks where in a sentence a piece is shown, as it may be a picture. */
const pieceSlot = "\0";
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
    const [before, after] = say("You lose %s.", pieceSlot).split(pieceSlot);
    show(say("Not on your grid!"), before, printed(event.otherCount), after);
  } else if (event.kind === "erred") {
    show(say("Not on your grid!"), say("You had no piece to lose."));
  } else if (event.kind === "beaten") {
    const rival = table.players?.[(event.other ?? 0) - 1];
    show(say("Too late!"), rival ? say("%s was faster.", rival.name) : "");
  } else if (event.kind === "needless") {
    show(say("No need!"), say("You have that piece already."));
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
