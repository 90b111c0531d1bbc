// The end of a game: standings, confetti and the rematch.
/** @import {Table} from "./types.js" */
import { button, el, fill, make, onClick, styled } from "./dom.js";
import { facts } from "./facts.js";
import { posed, toy } from "./figure.js";
import { guard } from "./guard.js";
import { send } from "./link.js";
import { still } from "./motion.js";
import { setPrompt } from "./screen.js";
import { characterAt, colored, emblem, hostOf, isHost, isMine, isYou, may, mySeat } from "./seats.js";
import { sound } from "./sound.js";
import { startGame } from "./start.js";
import { commas, say } from "./words.js";

/** @type {Table} */
let here;

/** A character under a crown. @param {string} character */
export const crowned = (character) => make("span", "hero", make("span", "crown"), posed("winner", character));

/** The first three on their steps. @param {Table} table @param {number[]} seats in the order of their places */
function podium(table, seats) {
  return seats.slice(0, 3).map((seat, i) => {
    const character = characterAt(table, seat);
    const step = colored(make("div", "step", i ? toy(character) : crowned(character), make("b", "", String(i + 1))), character);
    step.setAttribute("aria-hidden", "true");
    return step;
  });
}

/** @param {Table} table @param {{seat: number, name: string, note: string}} standing @param {number} index */
function standingRow(table, { seat, name, note }, index) {
  const mine = isYou(table, table.players?.[seat - 1]);
  const who = [emblem(characterAt(table, seat)), make("bdi", "", name), mine ? make("span", "you", say("you")) : ""];
  const row = make("li", mine ? "mine" : "", make("span", "place", String(index + 1)), ...who, make("small", "", note));
  return colored(row, characterAt(table, seat));
}

/** @param {Table} table */
function awaited(table) {
  if (table.party && isHost(table)) return say("Everyone waits for your pick.");
  const host = hostOf(table);
  if (table.party) return host ? say("%s picks what comes next.", host.name) : say("The host picks what comes next.");
  const ready = (table.players ?? []).filter((p) => p.rematch && !p.bot).map((p) => p.name);
  return ready.length ? say("Playing again: %s.", commas(ready)) : "";
}

export function celebrate() {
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
  here = table;
  el("result").hidden = !finished;
  el("rematch").hidden = !finished || !(table.party ? may(table, "next") : may(table, "rematch") && mySeat(table));
  if (!finished) return;
  const players = table.players ?? [];
  const standings = view?.standings ?? [];
  const asked = !table.party && players.some((p) => isMine(p) && p.rematch);
  const victors = view?.winner ? standings.map(({ seat }) => seat) : [];
  const verdict = view?.over ? view.prompt : say("The game has ended.");
  el("winner").textContent = verdict;
  el("takings").textContent = table.playedFor ?? "";
  fill(el("victor"), [players, victors], () => podium(table, victors));
  fill(el("standings"), [players, standings, mySeat(table)], () => standings.map((one, i) => standingRow(table, one, i)));
  button("rematch").disabled = asked;
  el("rematch").textContent = asked ? say("Waiting for the others") : say("Play again");
  setPrompt(awaited(table));
  if (!fresh) return;
  guard(); // Play again has taken the place of Roll.
  el("stage").scrollTop = 0;
  el("winner").focus();
  if (view?.winner) celebrate();
}

el("winner").tabIndex = -1;
onClick("rematch", () => {
  guard();
  if (here.party) startGame(here, { type: "next", start: true });
  else send({ type: "rematch" });
});
