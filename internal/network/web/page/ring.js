// The ring round a Lotto piece, which empties until the next call.
/** @import {Table} from "./types.js" */
import { el, styled } from "./dom.js";
import { still } from "./motion.js";

/** Each step paints the ring anew. */
const tickMs = 80;
const stillTickMs = 500;
let ticker = 0;
/** @type {Table | undefined} */
let timed;

/** @param {Table} table */
export function runRing(table) {
  if (table === timed) return; // Drawn again, its time left is out of date.
  timed = table;
  clearInterval(ticker);
  const began = performance.now();
  const runs = table.phase === "playing" && !table.paused;
  const tick = () => {
    const left = Math.max(0, table.leftMs - (runs ? performance.now() - began : 0));
    styled(el("ring"), { left: table.totalMs ? left / table.totalMs : 0 });
    if (!runs || left === 0) clearInterval(ticker);
  };
  ticker = setInterval(tick, still() ? stillTickMs : tickMs);
  tick();
}
