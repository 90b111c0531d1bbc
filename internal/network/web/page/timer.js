// The bar that counts down to the start, the next call, the end of a turn or the closing of a lone table.
/** @import {Table} from "./types.js" */
import { el, styled } from "./dom.js";
import { say } from "./words.js";

const tickMs = 200;
const urgentMs = 5000;
let ticker = 0;

/** @param {number} seconds */
function clock(seconds) {
  if (seconds < 60) return say("%d s", seconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function stopTimer() {
  clearInterval(ticker);
  el("timer").classList.add("idle");
}

/** @param {Table} table @param {number} heardAt when the table's message came */
export function runTimer(table, heardAt) {
  stopTimer();
  const botsTurn = table.players?.[(table.view?.turn ?? 0) - 1]?.bot;
  if (!table.totalMs || botsTurn) return;
  const stands = Boolean(table.held) || Boolean(table.paused);
  let shown = -1;
  const tick = () => {
    const left = Math.max(0, table.leftMs - (stands ? 0 : performance.now() - heardAt));
    const seconds = Math.ceil(left / 1000);
    if (seconds === shown) return; // A bar that glides would have the phone draw all the time.
    shown = seconds;
    styled(el("timer"), { left: left / table.totalMs });
    el("timer").className = left < Math.min(urgentMs, table.totalMs / 3) ? "urgent" : "";
    el("seconds").textContent = clock(seconds);
    if (stands || left === 0) clearInterval(ticker);
  };
  ticker = setInterval(tick, tickMs);
  tick();
}
