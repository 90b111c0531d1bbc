// The end of a game: standings, confetti and the rematch.
/** @import {Place, Table, View} from "./types.js" */
import { button, el, fill, make, onClick } from "./dom.js";
import { guard } from "./guard.js";
import { cupOf } from "./plan.js";
import { celebrate, drum, hangingScraps } from "./podium.js";
import { setPrompt } from "./screen.js";
import { characterAt, colored, emblem, hostOf, isHost, isMine, isYou, may, me, membersOf, mySeat, nameTag, ownerOf } from "./seats.js";
import { sendOrSay } from "./sheets.js";
import { startGame } from "./start.js";
import { commas, say } from "./words.js";

/** @type {Table} */
let here;
/** The table whose result is on the screen. A new connection to it brings nothing new. @type {number | undefined} */
let shownAt;

/** @param {Table} table @param {number} seat */
const facesAt = (table, seat) => membersOf(table.players?.[seat - 1]).map((one) => one.character ?? characterAt(table, seat));

/** All who have won share a drum, and the next two seats have one each. @param {Place[]} standings @returns {Place[][]} */
function stepsOf(standings) {
  const winners = standings.filter(({ place }) => place === 1);
  if (winners.length === 0) return [];
  return [winners, ...standings.slice(winners.length, winners.length + 2).map((one) => [one])];
}

/** A drum has room for one name. @param {Table} table @param {Place[][]} steps */
function podium(table, steps) {
  const drums = steps.map((step) => {
    const [{ place, name, seat }] = step;
    const names = step.length === 1 ? [colored(nameTag(name), characterAt(table, seat))] : [];
    return drum(place, step.flatMap((one) => facesAt(table, one.seat)), ...names);
  });
  return steps.length ? [...drums, hangingScraps()] : [];
}

/** @param {Table} table @param {Place} standing */
function standingRow(table, { seat, name, place, note }) {
  const mine = isYou(table, table.players?.[seat - 1]);
  const who = [emblem(characterAt(table, seat)), make("bdi", "", name), mine ? make("span", "you", say("you")) : ""];
  const row = make("li", mine ? "mine" : "", make("span", "place", String(place)), ...who, make("small", "", note));
  const earned = table.earned?.[membersOf(table.players?.[seat - 1]).at(0)?.person ?? ""];
  if (earned) row.append(make("span", "earned", `+${earned}`));
  return colored(row, characterAt(table, seat));
}

/** @param {Table} table @param {Place[]} standings */
function drawOwnResult(table, standings) {
  const own = standings.find(({ seat }) => isYou(table, table.players?.[seat - 1]));
  el("own-result").hidden = !own;
  if (!own) return;
  const character = ownerOf(table, me.id)?.character ?? characterAt(table, own.seat);
  const shared = standings.some((other) => other !== own && other.place === own.place);
  const place = shared ? say("Tied for place %d this game", own.place) : say("Place %d in this game", own.place);
  colored(el("own-result"), character).replaceChildren(emblem(character), make("b", "", place));
}

/** What this phone's owner has earned, and in a cup where that leaves them. After a final, the finale tells that. @param {Table} table */
function ownPoints(table) {
  const person = ownerOf(table, me.id)?.person ?? "";
  const earned = table.earned?.[person];
  const own = table.evening?.people.find((one) => one.person === person);
  if (!earned) return [];
  const gain = make("b", "earned", say("+%d points", earned));
  if (!own?.place || !cupOf(table) || table.evening?.ended) return [gain];
  return [gain, say("Tonight so far: place %d, %s", own.place, say("%d points", own.points))];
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
  const cup = cupOf(table);
  const next = cup?.games[cup.played]?.title;
  if (next) return table.evening?.final ? say("Next is the final: %s", next) : say("Up next: %s", next);
  if (table.party && isHost(table)) return ""; // The buttons say it.
  const host = hostOf(table);
  if (table.party) return host ? say("%s picks what comes next.", host.name) : say("The host picks what comes next.");
  const ready = (table.players ?? []).filter((p) => p.rematch && !p.bot).map((p) => p.name);
  return ready.length ? say("Playing again: %s.", commas(ready)) : "";
}

/** @param {Table} table */
function onward(table) {
  if (table.evening?.final) return say("The final");
  return cupOf(table) ? say("Next game") : say("Play again");
}

export function clearResult() {
  shownAt = undefined;
  for (const id of ["result", "rematch"]) el(id).hidden = true;
}

/** @param {Table} table */
export function drawResult(table) {
  const view = table.view;
  here = table;
  if (table.phase !== "finished") {
    clearResult();
    return;
  }
  const fresh = shownAt !== table.serverId;
  shownAt = table.serverId;
  el("result").hidden = false;
  el("rematch").hidden = !(table.party ? may(table, "next") : may(table, "rematch") && mySeat(table));
  const players = table.players ?? [];
  const standings = view?.standings ?? [];
  const asked = !table.party && players.some((p) => isMine(p) && p.rematch);
  const victors = view?.winner ? standings : [];
  const verdict = view?.over ? verdictOf(table, view) : say("The game has ended.");
  el("winner").textContent = verdict;
  el("takings").textContent = table.playedFor ?? "";
  fill(el("victor"), [players, victors], () => podium(table, stepsOf(victors)));
  fill(el("standings"), [players, standings, mySeat(table), table.earned], () => standings.map((one) => standingRow(table, one)));
  drawOwnResult(table, victors);
  el("own-points").replaceChildren(...ownPoints(table));
  button("rematch").disabled = asked;
  el("rematch").textContent = asked ? say("Waiting for the others") : onward(table);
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
  else sendOrSay({ type: "rematch" });
});
