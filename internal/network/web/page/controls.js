// The creator's settings for a table.
/** @import {Table} from "./types.js" */
import { button, el, fill, onClick, onSpace, place, select } from "./dom.js";
import { isFamily } from "./grid.js";
import { may } from "./seats.js";
import { closeSheets, sendOrSay } from "./sheets.js";
import { say } from "./words.js";

const turnTimes = [10, 15, 30, 60, 120, 300];
let held = false;
let paused = false;
/** The count of calls that a press would follow. */
let calls = 0;

/** @param {Table} table */
function paces(table) {
  const timed = [new Option(say("Relaxed"), "relaxed"), new Option(say("Normal"), "normal"), new Option(say("Quick"), "quick")];
  return isFamily(table) ? [...timed, new Option(say("By hand"), "press")] : timed;
}

/** @param {Table} table */
export function drawControls(table) {
  const seconds = table.turnSeconds ?? 0;
  held = Boolean(table.held);
  paused = Boolean(table.paused);
  place("controls", table.party || table.view ? "menu-controls" : "controls-home");
  el("resume").hidden = !paused || !may(table, "pause");
  el("turn-time-field").hidden = !may(table, "turn-time");
  el("pace-field").hidden = !may(table, "pace");
  el("hold").hidden = !may(table, "hold");
  el("pause").hidden = !may(table, "pause");
  el("controls").hidden = ["turn-time-field", "pace-field", "hold", "pause"].every((id) => el(id).hidden);
  el("hold").textContent = held ? say("Count down") : say("Hold the start");
  el("pause").textContent = paused ? say("Resume") : say("Pause");
  calls = table.view?.moves ?? 0;
  el("call").hidden = table.pace !== "press" || !may(table, "call");
  fill(el("pace"), isFamily(table), () => paces(table));
  if (select("pace").value !== table.pace) select("pace").value = table.pace;
  const times = [...new Set([...turnTimes, seconds, table.party ? 0 : seconds])].sort((a, b) => a - b);
  fill(el("turn-time"), [table.serverId, seconds], () => times.map((time) => {
    const label = time ? say("%d seconds", time) : say("No limit");
    return new Option(label, String(time), false, time === seconds);
  }));
}

function togglePause() {
  if (!sendOrSay({ type: "pause", on: !paused })) return;
  closeSheets();
  // The next Space is meant for the game.
  if (paused) el(el("piece").offsetParent ? "piece" : "stage").focus();
}

function callNext() {
  sendOrSay({ type: "call", call: calls });
}

onClick("call", callNext);
onSpace(button("call"), callNext);
onClick("hold", () => sendOrSay({ type: "hold", on: !held }));
onClick("pause", togglePause);
onClick("resume", togglePause);
el("pace").addEventListener("change", () => sendOrSay({ type: "pace", pace: select("pace").value }));
el("turn-time").addEventListener("change", () => {
  sendOrSay({ type: "turn-time", seconds: Number(select("turn-time").value) });
});
