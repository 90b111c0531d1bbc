// The creator's settings for a table.
/** @import {Table} from "./types.js" */
import { el, fill, onClick, select } from "./dom.js";
import { send } from "./link.js";
import { me } from "./seats.js";

const turnTimes = [10, 15, 30, 60, 120, 300];
let held = false;
let paused = false;

/** @param {Table} table */
export function drawControls(table) {
  const lotto = table.game === "lotto";
  const seconds = table.turnSeconds ?? 0;
  held = Boolean(table.held);
  paused = Boolean(table.paused);
  el("controls").hidden = table.creator !== me.id || table.phase === "finished";
  el("start").hidden = table.creator !== me.id || Boolean(table.view);
  el("turn-time-field").hidden = lotto;
  el("pace-field").hidden = !lotto;
  el("hold").hidden = !lotto || Boolean(table.view);
  el("hold").textContent = held ? "Count down" : "Hold the start";
  el("pause").hidden = !table.view;
  el("pause").textContent = paused ? "Resume" : "Pause";
  if (select("pace").value !== table.pace) select("pace").value = table.pace;
  fill(el("turn-time"), [table.id, seconds], () =>
    [...new Set([...turnTimes, seconds])].sort((a, b) => a - b).map((s) => new Option(`${s} seconds`, String(s), false, s === seconds)),
  );
}

onClick("hold", () => send({ type: "hold", on: !held }));
onClick("pause", () => {
  send({ type: "pause", on: !paused });
  if (paused) el(document.body.dataset.screen === "lotto" ? "piece" : "stage").focus(); // The next Space is meant for the game.
});
el("pace").addEventListener("change", () => send({ type: "pace", pace: select("pace").value }));
el("turn-time").addEventListener("change", () => send({ type: "turn-time", seconds: Number(select("turn-time").value) }));
