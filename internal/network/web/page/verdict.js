// What came of your own claim in Lotto. It has a place of its own, where no rival's news can replace it.
/** @import {GameEvent, LottoView, Table} from "./types.js" */
import { el, make } from "./dom.js";
import { printed } from "./grid.js";
import { say } from "./words.js";

/** How long a verdict stands beside a later piece than its own. */
const readingMs = 2000;
const undoneMs = 8000;
/** Marks where in a sentence pieces are shown, as they may be pictures. */
const pieceSlot = "\0";
let timer = 0;
let lost = 0;
/** The game as last drawn. `link` is the page's number for the table, which a new connection changes. */
let last = { game: "", link: 0, call: 0, marked: /** @type {number[]} */ ([]) };

export function clearVerdict() {
  clearTimeout(timer);
  timer = 0;
  el("verdict").replaceChildren();
}

/** @param {string} heading @param {...(Node | string)} sentence */
function show(heading, ...sentence) {
  clearVerdict();
  el("verdict").append(make("strong", "", heading), make("span", "", ...sentence));
}

/** @param {string} sentence @param {number[]} pieces */
function withPieces(sentence, pieces) {
  const [before, after] = sentence.split(pieceSlot);
  return [before, ...pieces.flatMap((piece) => [" ", printed(piece)]).slice(1), after];
}

/** @param {GameEvent} event of your own seat @param {Table} table */
export function judge(event, table) {
  if (event.kind === "erred" && event.otherCount) {
    lost = event.otherCount;
    show(say("Not on your card!"), ...withPieces(say("You lose %s.", pieceSlot), [lost]));
  } else if (event.kind === "erred") {
    show(say("Not on your card!"), say("You had no piece to lose."));
  } else if (event.kind === "beaten") {
    const rival = table.players?.[(event.other ?? 0) - 1];
    show(say("Too late!"), rival ? say("%s was faster.", rival.name) : "");
  } else if (event.kind === "needless") {
    show(say("No need!"), say("You have that piece already."));
  } else if (event.kind === "took") {
    clearVerdict();
  }
}

/** Speaks of a claim that the server has dropped, if it was for an earlier call. @param {number} call */
export function judgeDropped(call) {
  if (call >= last.call) return;
  show(say("Too late!"), say("The next piece had come."));
  timer = setTimeout(clearVerdict, readingMs);
}

/** A verdict must not seem to be on the new piece. Only a loss stays to be read, without its heading. */
function passOn() {
  if (timer) return;
  if (el("verdict").querySelector("b, img")) {
    el("verdict").firstChild?.remove();
    timer = setTimeout(clearVerdict, readingMs);
  } else {
    clearVerdict();
  }
}

/** @param {Table} table @param {LottoView} view @param {number[]} marked your pieces */
export function followGame(table, view, marked) {
  const before = last;
  last = { game: `${table.code ?? ""}/${table.serverId ?? 0}`, link: table.id, call: view.call, marked };
  const undone = before.marked.filter((piece) => !marked.includes(piece));
  if (before.game !== last.game) {
    lost = 0;
    clearVerdict();
  } else if (before.link !== last.link && undone.length && !el("grid").hidden) {
    // A server that has crashed goes on from what it had stored.
    lost = undone[0];
    show(say("Play was interrupted."), ...withPieces(say("You lose %s.", pieceSlot), undone));
    timer = setTimeout(clearVerdict, undoneMs);
  } else if (before.call !== last.call) {
    passOn();
  }
}

/** The piece last lost, until it is won back. @param {number[]} marked */
export const lostPiece = (marked) => (marked.includes(lost) ? 0 : lost);
