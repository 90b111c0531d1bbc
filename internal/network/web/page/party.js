// A party: its chairs and onlookers, and what this game is for.
/** @import {Chair, Player, Table} from "./types.js" */
import { canChange, drawChair, openChair } from "./chair.js";
import { abridged, action, el, fill, make, place } from "./dom.js";
import { guard } from "./guard.js";
import { send } from "./link.js";
import { openAdd } from "./menu.js";
import { colored, emblem, hostOf, isHost, isMine, me, nameTag } from "./seats.js";
import { closeSheets } from "./sheets.js";
import { drawTonight } from "./tonight.js";
import { say } from "./words.js";

export function clearParty() {
  if (!document.body.dataset.party) return;
  delete document.body.dataset.party;
  for (const id of ["party", "crowning", "other-game"]) el(id).hidden = true;
  el("party-note").textContent = "";
  closeSheets();
}

/** @param {Table} table @param {Chair} chair */
function notesOn(table, chair) {
  const waiting = table.phase === "waiting";
  return [
    isMine(chair) && chair.name === me.name && say("you"),
    chair === hostOf(table) && say("host"),
    chair.bot && say("bot"),
    chair.away && say("away"),
    !chair.seat && (waiting ? say("sits out") : say("waiting")),
    waiting && chair.seat === 1 && say("goes first"),
  ].filter(Boolean).join(" · ");
}

/** @param {Table} table @param {Chair} chair */
function chairItem(table, chair) {
  const wins = table.evening?.people.find((person) => person.name === chair.name)?.wins ?? 0;
  const notes = notesOn(table, chair);
  const seat = make(canChange(table, chair) ? "button" : "div", "chair");
  seat.dataset.key = chair.name;
  if (canChange(table, chair)) seat.addEventListener("click", () => { openChair(table, chair); });
  seat.append(emblem(chair.character), nameTag(chair.name), make("small", "", notes));
  if (wins) seat.append(...abridged(make("span", "wins", String(wins)), say("%d wins", wins)));
  const item = colored(make("li", chair.away || !chair.seat ? "resting" : "", seat), chair.character);
  item.dataset.name = chair.name;
  return item;
}

function emptyChair() {
  const add = make("button", "chair", make("span", "plus"), make("small", "", say("Add a player")));
  add.id = "empty-chair";
  add.addEventListener("click", openAdd);
  return make("li", "", add);
}

/** @param {Table} table @param {Player} onlooker */
function onlookerItem(table, { id, name, away }) {
  const item = make("li", "", make("bdi", "grow", name), away ? make("small", "", say("away")) : "");
  const remove = () => {
    guard();
    send({ type: "remove", player: id });
  };
  if (isHost(table)) item.append(action(say("Remove"), say("Remove %s", name), remove));
  return item;
}

/** @param {Table} table */
function note(table) {
  if (table.phase === "finished") return "";
  const mine = table.chairs?.filter(isMine) ?? [];
  if (mine.length === 0 || mine.some((chair) => chair.seat)) return table.playedFor ?? "";
  return table.view ? say("You have a chair, and wait for the next game.") : say("You sit this game out.");
}

/** @param {Table} table */
export function drawParty(table) {
  const { chairs = [], onlookers = [], phase } = table;
  const host = isHost(table);
  document.body.dataset.party = phase;
  el("party").hidden = false;
  el("other-game").hidden = !host || phase === "playing";
  el("party-note").textContent = note(table);
  place("party", phase === "playing" ? "menu-party" : "party-home");
  fill(el("chairs"), [chairs, phase, table.creator, table.evening, me.id], () => [
    ...chairs.map((chair) => chairItem(table, chair)),
    ...(host ? [emptyChair()] : []),
  ]);
  el("watching").hidden = onlookers.length === 0;
  fill(el("onlookers"), [onlookers, host], () => onlookers.map((onlooker) => onlookerItem(table, onlooker)));
  if (table.evening) drawTonight(table.evening, table.id);
  drawChair(table);
}
