// The bar that counts down to the start, the next call or the end of a turn.
/** @import {Table} from "./types.js" */
import { el, styled } from "./dom.js";

const tickMs = 200;
const urgentMs = 5000;
let ticker = 0;

export function stopTimer() {
  clearInterval(ticker);
  el("timer").classList.add("idle");
}

/** @param {Table} table @param {number} heardAt when the table's message came */
export function runTimer(table, heardAt) {
  stopTimer();
  const botsTurn = table.players?.[(table.view?.turn ?? 0) - 1]?.bot;
  if (!table.totalMs || table.phase === "waiting" || botsTurn) return;
  const stands = Boolean(table.held) || Boolean(table.paused);
  const tick = () => {
    const left = Math.max(0, table.leftMs - (stands ? 0 : performance.now() - heardAt));
    styled(el("timer"), { left: left / table.totalMs });
    el("timer").className = left < Math.min(urgentMs, table.totalMs / 3) ? "urgent" : "";
    el("seconds").textContent = `${Math.ceil(left / 1000)} s`;
    if (stands || left === 0) clearInterval(ticker);
  };
  ticker = setInterval(tick, tickMs);
  tick();
}
