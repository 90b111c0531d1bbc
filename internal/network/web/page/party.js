// A party: its chairs and onlookers, and what this game is for.
/** @import {Chair, Player, Somebody, Table} from "./types.js" */
import { drawBanner, offerUndo } from "./banner.js";
import { drawChair, hasSheet, openChair } from "./chair.js";
import { abridged, action, dialog, el, fill, make, onClick, place } from "./dom.js";
import { gameOf } from "./facts.js";
import { clearFinale, drawFinale } from "./finale.js";
import { isFamily } from "./grid.js";
import { guard } from "./guard.js";
import { followLanguage } from "./language.js";
import { ownsPhone, phones } from "./lending.js";
import { openAdd } from "./menu.js";
import { drawPlan } from "./plan.js";
import { drawPurses } from "./purses.js";
import { planeOf } from "./route.js";
import { seatAll, seated } from "./seating.js";
import { colored, emblem, hostOf, hosts, isMine, may, me, nameTag, ownerOf, titleOf } from "./seats.js";
import { askFirst, closeSheets, sendOrSay } from "./sheets.js";
import { drawTonight } from "./tonight.js";
import { say, sentences } from "./words.js";

/** The party as last drawn, for the buttons that outlast a drawing. @type {Table} */
let here;

export function clearParty() {
  if (!document.body.dataset.party) return;
  delete document.body.dataset.party;
  for (const id of ["party", "see-plan", "see-tonight", "menu-tonight", "other-game", "continue"]) el(id).hidden = true;
  el("round").textContent = "";
  clearFinale();
  el("party-note").textContent = "";
  drawBanner(undefined);
  closeSheets();
}

/** @param {Table} table @param {Chair} chair */
function notesOn(table, chair) {
  const waiting = table.phase === "waiting";
  const borrower = phones(table).find((phone) => phone.id === chair.lentTo);
  return [
    chair === ownerOf(table, me.id) && say("you"),
    chair === hostOf(table) && say("host"),
    ownsPhone(table, chair) && hosts(table, chair.id) && say("host"),
    borrower && say("with %s", borrower.name),
    chair.bot && say("bot"),
    chair.away && say("away"),
    !chair.seat && (waiting ? say("sits out") : say("waiting")),
    waiting && gameOf(table.game).style === "turns" && chair.person === table.players?.[0]?.person && say("goes first"),
  ].filter(Boolean).join(" · ");
}

/** A crew's plane, with the face of its first member. @param {Player} crew */
function crewBadge(crew) {
  return abridged(make("span", "crew-badge", planeOf([crew.character ?? ""])), titleOf(crew));
}

/** @param {Table} table @param {Chair} chair */
function chairItem(table, chair) {
  const points = table.evening?.people.find((person) => person.person === chair.person)?.points ?? 0;
  const notes = notesOn(table, chair);
  const seat = make(hasSheet(table, chair) ? "button" : "div", "chair");
  seat.dataset.key = chair.person;
  if (hasSheet(table, chair)) seat.addEventListener("click", () => { openChair(here, chair.person); });
  seat.append(seated(chair.character, chair === ownerOf(table, me.id)), nameTag(chair.name), make("small", "", notes));
  const crew = table.players?.find(({ members }) => members?.some(({ person }) => person === chair.person));
  if (crew) seat.append(...crewBadge(crew));
  if (points) seat.append(...abridged(make("span", "points", String(points)), say("%d points", points)));
  const item = colored(make("li", chair.away || !chair.seat ? "resting" : "", seat), crew?.character ?? chair.character);
  item.dataset.name = chair.name;
  return item;
}

function emptyChair() {
  const add = make("button", "chair", make("span", "seated", make("span", "plus")), make("small", "", say("Add a player")));
  add.id = "empty-chair";
  add.addEventListener("click", openAdd);
  return make("li", "", add);
}

/** @param {Table} table @param {Player} onlooker */
function onlookerItem(table, { id, name }) {
  const item = make("li", "", make("bdi", "grow", name));
  const remove = () => {
    const text = say("Their phone is kept out until you let them back.");
    offerUndo(here, name);
    askFirst({ title: say("Remove %s?", name), text, yes: say("Remove") }, { type: "remove", player: id });
  };
  if (may(table, "remove")) item.append(action(say("Remove"), say("Remove %s", name), remove));
  return item;
}

/** @param {Somebody} somebody */
function removedItem({ person, name, character }) {
  const letBack = action(say("Let back"), say("Let back: %s", name), () => {
    guard();
    sendOrSay({ type: "let-back", person });
  });
  return make("li", "", emblem(character), make("bdi", "grow", name), letBack);
}

/** @param {Table} table */
function sittingOut(table) {
  const mine = table.chairs?.filter(isMine) ?? [];
  if (mine.length === 0 || mine.some((chair) => chair.seat)) return "";
  if (table.view && isFamily(table)) return ""; // Its board says so.
  return table.view ? say("You have a chair, and wait for the next game.") : say("You sit this game out.");
}

/** @param {Table} table */
function note(table) {
  const { playedFor = "", potWorth, upNext } = table;
  if (table.phase === "finished") return upNext?.playedFor ? say("Next game: %s", upNext.playedFor) : "";
  const final = table.round?.final && !table.view ? say("This is the final, for double points.") : "";
  return sentences([final, sittingOut(table), playedFor, potWorth ? say("The pot is worth %s.", potWorth) : ""].filter(Boolean));
}

/** @param {Table} table */
export function drawParty(table) {
  const { chairs = [], onlookers = [], removed = [], phase } = table;
  here = table;
  if (document.body.dataset.party !== phase) dialog("tonight").close(); // It would hide what has begun or ended.
  document.body.dataset.party = phase;
  el("party").hidden = false;
  el("other-game").hidden = !may(table, "next") || phase === "playing";
  el("continue").hidden = phase !== "waiting" || !may(table, "continue") || !table.saved?.some(({ game }) => game === table.game);
  el("party-note").textContent = note(table);
  el("round").textContent = table.round?.title ?? "";
  el("round").classList.toggle("final", Boolean(table.round?.final));
  place("party", table.view ? "menu-party" : "party-home");
  fill(el("chairs"), [chairs, table.players, phase, table.creator, table.cohosts, onlookers, table.evening, table.hostMay, me.id], () => seatAll([
    ...chairs.map((chair) => chairItem(table, chair)),
    ...(may(table, "add-seat") ? [emptyChair()] : []),
  ], chairs.findIndex((chair) => chair === ownerOf(table, me.id))));
  el("watching").hidden = onlookers.length === 0;
  fill(el("onlookers"), [onlookers, may(table, "remove")], () => onlookers.map((onlooker) => onlookerItem(table, onlooker)));
  el("removed").hidden = removed.length === 0;
  fill(el("removed-people"), removed, () => removed.map(removedItem));
  if (table.evening) drawTonight(table.evening, may(table, "paid"));
  drawFinale(table);
  drawPlan(table);
  drawPurses(table);
  drawBanner(table);
  drawChair(table);
  followLanguage(table);
}

onClick("continue", () => {
  guard(); // Roll may take the place of the button.
  sendOrSay({ type: "continue", game: here.game });
});
