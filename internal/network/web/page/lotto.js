// Lotto in the host's theme, and its race: the piece on offer, your grid and the scores.
/** @import {Board, FamilyView, GameEvent, LottoView, Table} from "./types.js" */
import { offer } from "./claim.js";
import { el, fill, make, styled } from "./dom.js";
import { facts } from "./facts.js";
import { drawFamily, playFamily } from "./family.js";
import { boxCount, drawGrid, isFamily, picture, themed } from "./grid.js";
import { contender } from "./lineup.js";
import { move, pop } from "./motion.js";
import { runRing } from "./ring.js";
import { announce, setPrompt } from "./screen.js";
import { characterAt, colored, figure, me, mySeat, plate } from "./seats.js";
import { buzz, sound } from "./sound.js";
import { followGame, judge, lostPiece } from "./verdict.js";
import { say } from "./words.js";

const lineupSize = 4;
const mouse = matchMedia("(hover: hover) and (pointer: fine)");
/** Your pieces, as last drawn. @type {number[]} */
let marked = [];

/** @param {Table} table @param {LottoView} view */
function drawPiece(table, view) {
  const piece = el("piece");
  const number = table.paused ? 0 : view.piece; // A pause must not be time to search the grid.
  const taker = number ? view.seats[(view.takenBy ?? 0) - 1] : undefined;
  const character = characterAt(table, view.takenBy ?? 0);
  const words = table.paused ? say("Paused") : say("Ready");
  fill(piece, [number, words, taker?.name, me.theme], () => [
    number ? picture(number) : words,
    taker ? colored(make("span", "taken", say("Taken by %s", taker.name)), character) : "",
  ]);
  piece.dataset.number = String(number);
  piece.dataset.call = String(view.call);
  piece.classList.toggle("gone", Boolean(taker));
  offer(number && table.phase === "playing" && mySeat(table) ? view.call : 0);
}

/** You and the leaders, in the order of the seats. @param {Table} table @param {LottoView} view */
function drawRivals(table, view) {
  const seats = view.seats.map((s, i) => ({ seat: i + 1, won: s.marked.length, seated: s.seated }));
  const mine = mySeat(table);
  const shown = seats
    .filter((s) => s.seated)
    .sort((a, b) => Number(b.seat === mine) - Number(a.seat === mine) || b.won - a.won)
    .slice(0, lineupSize)
    .sort((a, b) => a.seat - b.seat);
  el("rivals").replaceChildren(...shown.map(({ seat, won }) => {
    const waiting = won === boxCount() - 1 ? "hopeful" : "idle";
    const pips = styled(make("span", "pips"), { won, boxes: boxCount() });
    const mood = view.takenBy === seat ? "delighted" : waiting;
    const note = table.players?.[seat - 1]?.away ? make("small", "", say("away")) : "";
    return contender(table, seat, mood, figure(won, say("Boxes filled")), pips, note);
  }));
}

function drawCard() {
  drawGrid(el("grid"), marked, lostPiece(marked));
}

/** @param {Table} table @param {LottoView} view */
function drawRace(table, view) {
  const own = view.seats[mySeat(table) - 1];
  marked = own?.marked ?? [];
  el("grid").hidden = !own;
  followGame(table, view, marked);
  drawPiece(table, view);
  runRing(table);
  fill(el("recent"), [view.recent, me.theme], () => view.recent.slice(0, 3).map((n) => make("li", "", picture(n))));
  drawCard();
  drawRivals(table, view);
  if (table.paused || table.phase !== "playing") return;
  if (!own) setPrompt(say("You are watching."));
  else if (mouse.matches) setPrompt(say("On your card? Double-click it, or press Space twice."));
  else setPrompt(say("On your card? Double-tap it."));
}

/** @param {Table} table @param {LottoView | FamilyView} view */
function draw(table, view) {
  styled(document.body, { backdrop: me.theme ? `url("${themed("background")}")` : "none" });
  el("race").hidden = isFamily(table);
  el("family").hidden = !isFamily(table);
  el("seats").replaceChildren(...view.seats.map((s, i) => plate(table, i + 1, figure(s.score, say("Points")))));
  if ("goal" in view) drawFamily(table, view);
  else drawRace(table, view);
}

async function rollIn() {
  void move(el("drum"), [{ rotate: "0deg" }, { rotate: "360deg" }], facts.rollInMs, "ease-in-out");
  const ball = el("piece").firstElementChild; // The button stays put, under the finger.
  const frames = [{ transform: "translateX(80%) rotate(140deg) scale(.3)" }, { transform: "none" }];
  if (ball) await move(ball, frames, facts.rollInMs);
}

/** @param {GameEvent} event @param {Table} table */
async function playRace(event, table) {
  if (event.kind === "called") return rollIn();
  if (event.seat !== mySeat(table)) return;
  judge(event, table);
  drawCard();
  if (event.kind === "took" || event.kind === "lined") {
    sound("good");
    buzz();
    const box = el("grid").querySelector(`[data-number="${event.number ?? 0}"]`);
    if (box) pop(box);
  } else if (event.kind === "erred" || event.kind === "beaten") {
    sound("bad");
    await move(el("piece"), [0, -8, 8, -5, 0].map((x) => ({ transform: `translateX(${x}px)` })), 300);
  }
}

/** @param {GameEvent} event @param {Table} table */
async function play(event, table) {
  if (event.kind === "called") {
    sound("call");
    el("said").textContent = "";
    announce(say("Piece %d.", event.number ?? 0));
  }
  if (isFamily(table)) playFamily(event);
  else await playRace(event, table);
}

/** @type {Board<LottoView | FamilyView>} */
export const lottoBoard = { id: "lotto", draw, play, unspoken: ["called"], atParty: { rules: "family" } };
