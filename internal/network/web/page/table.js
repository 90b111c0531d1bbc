// A table in any phase: first what happened there, then where it stands.
/** @import {GameEvent, Table} from "./types.js" */
import { drawArrival } from "./arrival.js";
import { boardOf } from "./boards.js";
import { playCalls, resetCalls } from "./calls.js";
import { captionBoth } from "./caption.js";
import { drawControls } from "./controls.js";
import { el, fill, make } from "./dom.js";
import { gameOf } from "./facts.js";
import { fetchToys } from "./figure.js";
import { clearFrame, drawFrame } from "./frame.js";
import { drawGathering } from "./gathering.js";
import { drawDealt, fetchPieces } from "./grid.js";
import { drawMenu } from "./menu.js";
import { followMoves } from "./moves.js";
import { holds, optionNote } from "./options.js";
import { clearParty, drawParty } from "./party.js";
import { drawReactions } from "./reactions.js";
import { clearResult, drawResult } from "./result.js";
import { setPrompt, show } from "./screen.js";
import { isHost, membersOf, mySeat } from "./seats.js";
import { runTimer, stopTimer } from "./timer.js";
import { closeTurn, drawTurn, playTurn } from "./turns.js";
import { isolate, say } from "./words.js";

let shownId = 0;

/** Puts away all that belongs to a table. */
export function clearTable() {
  clearGame();
  clearResult();
  clearParty();
  clearFrame();
}

/** Puts away one game, and leaves the party's menus open. */
function clearGame() {
  const parts = ["leave", "controls", "roll", "throw", "start", "resume", "call"];
  for (const id of parts) el(id).hidden = true;
  el("dice").replaceChildren();
  delete document.body.dataset.deciding;
  delete document.body.dataset.waits;
  delete document.body.dataset.untimed;
  delete document.body.dataset.moves;
  closeTurn();
  captionBoth();
  stopTimer();
  resetCalls();
}

/** @param {Table} table */
function describe(table) {
  // Once play has begun, the board shows what has become of the numbers.
  const options = gameOf(table.game).options.filter((option) => !table.view || option.kind !== "number");
  const watchers = table.party ? table.onlookers?.length : table.watchers;
  return [
    !mySeat(table) && say("Watching (you are)"),
    isolate(table.name),
    ...options.map((option) => optionNote(option, table.options ?? {})),
    table.private && !table.atHome && say("private"),
    table.locked && say("locked"),
    table.view && table.code,
    watchers && say("%d watchers", watchers),
  ].filter(Boolean).join(" · ");
}

/** @param {Table} table */
function drawTips(table) {
  const tips = gameOf(table.game).howTo.filter((tip) => holds(tip.under, table.options ?? {}));
  el("menu-how").hidden = tips.length === 0;
  el("see-how").hidden = tips.length === 0 || Boolean(table.view);
  fill(el("tips"), tips, () => tips.flatMap((tip) => [make("dt", "", tip.title), make("dd", "quiet", tip.text)]));
}

/** @param {Table} table @param {GameEvent[]} events @param {number} heardAt */
export async function showTable(table, events, heardAt) {
  const view = table.view;
  const game = gameOf(table.game);
  const board = boardOf(table.game);
  const screen = view ? board.id : "gathering";
  const wasShown = document.body.dataset.screen === screen && shownId === table.id;
  if (game.style === "turns" && view && wasShown && events.length) await playTurn(table, events);
  if (shownId !== table.id || (!view && !wasShown)) clearGame();
  shownId = table.id;
  followMoves(table.id, view?.moves ?? 0);
  if (!events.length && document.body.dataset.moves !== String(view?.moves)) {
    // What was shown before a break in the connection is no longer the latest move.
    el("said").textContent = "";
    el("dice").replaceChildren();
  }
  show(screen, game.title, describe(table));
  el("leave").hidden = false;
  el("start").hidden = Boolean(view) || !isHost(table);
  drawControls(table);
  drawTips(table);
  drawDealt(table);
  fetchToys((table.players ?? []).flatMap(membersOf));
  if (view) board.draw(table, view);
  else drawGathering(table);
  if (game.style === "calls") {
    playCalls(table, events);
    fetchPieces();
  } else if (view) {
    drawTurn(table, view);
  }
  if (view && table.paused) setPrompt(say("The game is paused."));
  drawReactions(table);
  drawResult(table);
  drawMenu(table);
  if (table.party) drawParty(table);
  else clearParty();
  drawArrival(table);
  drawFrame(table);
  runTimer(table, heardAt);
  if (view) document.body.dataset.moves = String(view.moves);
}
