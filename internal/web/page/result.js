// The end of a game: standings, confetti and the rematch.
/** @import {Table} from "./types.js" */
import { button, el, fill, make, onClick, styled, titled } from "./dom.js";
import { facts } from "./facts.js";
import { send } from "./link.js";
import { still } from "./motion.js";
import { setPrompt } from "./screen.js";
import { emblem, isMine, mySeat } from "./seats.js";
import { sound } from "./sound.js";

function celebrate() {
  sound("victory");
  if (still()) return;
  const colors = [...facts.colors, ...facts.colors];
  const scraps = colors.map((seat) => styled(make("i", ""), { seat, x: Math.random(), late: Math.random() }));
  el("confetti").replaceChildren(...scraps);
}

/** @param {Table} table */
export function drawResult(table) {
  const view = table.view;
  const finished = table.phase === "finished";
  const fresh = finished && el("result").hidden;
  el("result").hidden = !finished;
  el("rematch").hidden = !finished || !mySeat(table);
  if (!finished) return;
  const players = table.players ?? [];
  const standings = view?.standings ?? [];
  const asked = players.some((p) => isMine(p) && p.rematch);
  const ready = players.filter((p) => p.rematch && !p.bot).map((p) => p.name);
  const verdict = view?.over ? view.prompt : "The game has ended.";
  el("winner").textContent = verdict;
  fill(el("standings"), standings, () => standings.map((p) => make("li", "", emblem(p.seat), titled(p.name, p.note))));
  button("rematch").disabled = asked;
  el("rematch").textContent = asked ? "Waiting for the others" : "Play again";
  setPrompt(ready.length ? `Playing again: ${ready.join(", ")}.` : verdict);
  if (!fresh) return;
  el("stage").scrollTop = 0;
  el("winner").focus();
  if (view?.winner) celebrate();
}

el("winner").tabIndex = -1;
onClick("rematch", () => send({ type: "rematch" }));
