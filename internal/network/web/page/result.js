// The end of a game: standings, confetti and the rematch.
/** @import {Place, Table, View} from "./types.js" */
import { button, el, fill, make, onClick, styled } from "./dom.js";
import { facts } from "./facts.js";
import { pictureOf, posed } from "./figure.js";
import { guard } from "./guard.js";
import { send } from "./link.js";
import { still } from "./motion.js";
import { setPrompt } from "./screen.js";
import { characterAt, colored, emblem, hostOf, isHost, isMine, isYou, may, me, membersOf, mySeat, ownerOf } from "./seats.js";
import { sound } from "./sound.js";
import { startGame } from "./start.js";
import { commas, say } from "./words.js";

const mostOnADrum = 5;

/** @type {Table} */
let here;

/** Confetti. @param {number} each so many scraps of each character's colour */
function scraps(each) {
  const colors = Array.from({ length: each }, () => facts.colors).flat();
  return colors.map((seat, i) => styled(make("i", ""), { seat, x: (i * 0.618) % 1, late: Math.random() }));
}

/** A character under a crown. @param {string} character */
export const crowned = (character) => make("span", "hero", make("span", "crown"), posed("winner", character));

/** @param {Table} table @param {number} seat */
const facesAt = (table, seat) => membersOf(table.players?.[seat - 1]).map((one) => one.character ?? characterAt(table, seat));

/** @param {Table} table @param {Place} place @param {HTMLElement[]} figures */
function drum(table, { seat, place }, figures) {
  const stand = styled(make("span", "drum", make("b", "", String(place))), { picture: `url(${pictureOf("drum", characterAt(table, seat))})` });
  const step = make("div", place === 1 ? "step first" : "step", make("span", "troupe", ...figures), stand);
  step.setAttribute("aria-hidden", "true");
  return styled(step, { count: figures.length });
}

/** All who have won share a drum, and the next two seats have one each. @param {Table} table @param {Place[]} standings */
function podium(table, standings) {
  const winners = standings.filter(({ place }) => place === 1);
  if (winners.length === 0) return [];
  const heroes = winners.flatMap(({ seat }) => facesAt(table, seat)).slice(0, mostOnADrum).map(crowned);
  const next = standings.slice(winners.length, winners.length + 2);
  const others = next.map((one) => drum(table, one, facesAt(table, one.seat).map((face) => posed("standing", face))));
  return [drum(table, winners[0], heroes), ...others, make("span", "scraps", ...scraps(1))];
}

/** @param {Table} table @param {Place} standing */
function standingRow(table, { seat, name, place, note }) {
  const mine = isYou(table, table.players?.[seat - 1]);
  const who = [emblem(characterAt(table, seat)), make("bdi", "", name), mine ? make("span", "you", say("you")) : ""];
  const row = make("li", mine ? "mine" : "", make("span", "place", String(place)), ...who, make("small", "", note));
  return colored(row, characterAt(table, seat));
}

/** @param {Table} table @param {Place[]} standings */
function drawOwnResult(table, standings) {
  const own = standings.find(({ seat }) => isYou(table, table.players?.[seat - 1]));
  el("own-result").hidden = !own;
  if (!own) return;
  const character = ownerOf(table, me.id)?.character ?? characterAt(table, own.seat);
  const shared = standings.some((other) => other !== own && other.place === own.place);
  const place = shared ? say("You share place %d", own.place) : say("You take place %d", own.place);
  const words = make("span", "", make("b", "", place), make("small", "", own.note));
  colored(el("own-result"), character).replaceChildren(emblem(character), words);
}

/** A win that you share is said to you. @param {Table} table @param {View} view */
function verdictOf(table, view) {
  const winners = (view.winners ?? []).flatMap((seat) => membersOf(table.players?.[seat - 1]));
  const others = winners.filter((one) => !isYou(table, one)).map(({ name }) => name);
  if (others.length === winners.length || others.length === 0) return view.prompt;
  if (others.length === 1) return say("You and %s win!", others[0]);
  return others.length === 2 ? say("%s and you win!", commas(others)) : say("You and %d others win!", others.length);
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
  el("confetti").replaceChildren(...scraps(4));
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
  const victors = view?.winner ? standings : [];
  const verdict = view?.over ? verdictOf(table, view) : say("The game has ended.");
  el("winner").textContent = verdict;
  el("takings").textContent = table.playedFor ?? "";
  fill(el("victor"), [players, victors], () => podium(table, victors));
  fill(el("standings"), [players, standings, mySeat(table)], () => standings.map((one) => standingRow(table, one)));
  drawOwnResult(table, victors);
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
