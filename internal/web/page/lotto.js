// Lotto: the piece on offer, your grid and the scores, in the host's theme.
/** @import {Board, GameEvent, LottoView, Table} from "./types.js" */
import { offer } from "./claim.js";
import { el, fill, make, styled } from "./dom.js";
import { facts } from "./facts.js";
import { drawGrid, picture, themed } from "./grid.js";
import { move } from "./motion.js";
import { announce, setPrompt } from "./screen.js";
import { characterAt, colored, figure, me, mySeat, plate } from "./seats.js";
import { buzz, sound } from "./sound.js";

/** @param {Table} table @param {LottoView} view */
function drawPiece(table, view) {
  const piece = el("piece");
  const number = table.paused ? 0 : view.piece; // A pause must not be time to search the grid.
  const taker = number ? view.seats[(view.takenBy ?? 0) - 1] : undefined;
  const words = table.paused ? "Paused" : "Ready";
  fill(piece, [number, words, taker?.name, me.theme], () => [
    number ? picture(number) : words,
    taker ? colored(make("span", "taken", `Taken by ${taker.name}`), characterAt(table, view.takenBy ?? 0)) : "",
  ]);
  piece.dataset.number = String(number);
  piece.dataset.call = String(view.call);
  piece.classList.toggle("gone", Boolean(taker));
  offer(number && table.phase === "playing" && mySeat(table) ? view.call : 0);
}

/** @param {Table} table @param {LottoView} view */
function draw(table, view) {
  const marked = view.seats[mySeat(table) - 1]?.marked;
  const backdrop = me.theme ? `url(${themed("background")})` : "none";
  styled(document.body, { card: `url(${themed("card")})`, backdrop });
  drawPiece(table, view);
  el("zone").hidden = table.phase === "finished";
  fill(el("recent"), [view.recent, me.theme], () => view.recent.slice(0, 4).map((n) => make("li", "", picture(n))));
  el("grid").hidden = !marked;
  drawGrid(el("grid"), marked ?? []);
  el("seats").replaceChildren(...view.seats.map((s, i) => plate(table, i + 1, figure(s.score, "Points"))));
  if (table.paused || table.phase !== "playing") return;
  setPrompt(marked ? "On your grid? Double-tap the piece, or press Space twice." : "You are watching.");
}

/** @param {number} piece */
async function rollIn(piece) {
  sound("call");
  el("said").textContent = "";
  announce(`Piece ${piece}.`);
  const ball = el("piece").firstElementChild; // The button stays put, under the finger.
  const frames = [{ transform: "translateX(-90%) rotate(-140deg)" }, { transform: "none" }];
  if (ball) await move(ball, frames, facts.rollInMs);
}

/** @param {GameEvent} event @param {Table} table */
async function play(event, table) {
  if (event.kind === "called") return rollIn(event.number ?? 0);
  if (event.seat !== mySeat(table)) return;
  if (event.kind === "took" || event.kind === "lined") {
    sound("good");
    buzz();
  } else if (event.kind === "erred" || event.kind === "beaten") {
    sound("bad");
    await move(el("piece"), [0, -8, 8, -5, 0].map((x) => ({ transform: `translateX(${x}px)` })), 300);
  }
}

/** @type {Board<LottoView>} */
export const lottoBoard = { id: "lotto", draw, play, unspoken: ["called"] };
