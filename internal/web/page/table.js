// A table in any phase: first what happened there, then where it stands.
/** @import {GameEvent, Table} from "./types.js" */
import { drawControls } from "./controls.js";
import { count, el, fill, make } from "./dom.js";
import { gameOf, ruleSetOf } from "./facts.js";
import { drawFlying, playFlying } from "./flying.js";
import { drawGathering } from "./gathering.js";
import { drawLcr, playLcr } from "./lcr.js";
import { drawLotto, fetchPieces, playLotto, resetLotto } from "./lotto.js";
import { drawResult } from "./result.js";
import { awaiting, show } from "./screen.js";
import { mySeat } from "./seats.js";
import { runTimer, stopTimer } from "./timer.js";
import { closeTurn, drawTurn } from "./turns.js";

const roomySeats = 6;

/** Puts away all that belongs to a table. */
export function clearTable() {
  for (const id of ["leave", "result", "controls", "roll", "dice", "rematch", "start"]) el(id).hidden = true;
  el("dice").replaceChildren();
  delete document.body.dataset.moves;
  closeTurn();
  stopTimer();
  resetLotto();
}

/** @param {Table} table */
function describe(table) {
  return [
    !mySeat(table) && "Watching",
    table.name,
    table.game === "lcr" && ruleSetOf(table.options?.rules).title,
    !table.view && table.options?.chips && count(table.options.chips, "chip"),
    table.private && "private",
    table.view && table.code,
    table.watchers && count(table.watchers, "watcher"),
  ].filter(Boolean).join(" · ");
}

/** @param {Table} table */
function drawTips(table) {
  fill(el("tips"), table.game, () => gameOf(table.game).howTo.flatMap((tip) => [make("dt", "", tip.title), make("dd", "quiet", tip.text)]));
}

/** @param {Table} table @param {GameEvent[]} events */
async function animate(table, events) {
  const view = table.view;
  if (!view || view.game === "lotto" || document.body.dataset.screen !== view.game || !events.length) return;
  closeTurn();
  stopTimer();
  awaiting("");
  el("dice").hidden = false;
  el("said").textContent = "";
  for (const event of events) await (view.game === "lcr" ? playLcr(event, view) : playFlying(event));
}

/** @param {Table} table @param {GameEvent[]} events @param {number} heardAt */
export async function showTable(table, events, heardAt) {
  await animate(table, events);
  const view = table.view;
  if (!view && document.body.dataset.screen !== "gathering") clearTable();
  // A sentence from before a break in the connection is no longer the latest news.
  if (!events.length && document.body.dataset.moves !== String(view?.moves)) el("said").textContent = "";
  show(view ? table.game : "gathering", gameOf(table.game).title, describe(table));
  el("leave").hidden = false;
  el("seats").classList.toggle("crowded", (view?.seats.length ?? 0) > roomySeats);
  drawControls(table);
  drawTips(table);
  if (!view) drawGathering(table);
  else if (view.game === "lcr") drawLcr(table, view);
  else if (view.game === "flying-chess") drawFlying(table, view);
  else drawLotto(table, view);
  if (table.game === "lotto") {
    playLotto(table, events);
    fetchPieces();
  } else if (view) {
    drawTurn(table, view);
  }
  drawResult(table);
  runTimer(table, heardAt);
  if (view) document.body.dataset.moves = String(view.moves);
}
