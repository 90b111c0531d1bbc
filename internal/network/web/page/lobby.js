// The open lobby: its tables with their sitters, and the guest who looks at them.
/** @import {Lobby, Summary} from "./types.js" */
import { action, button, el, fill, make, onClick, place, titled } from "./dom.js";
import { facts, gameOf } from "./facts.js";
import { setSelf, toy } from "./figure.js";
import { send } from "./link.js";
import { recall } from "./memory.js";
import { seated } from "./seating.js";
import { colored, me, nameTag } from "./seats.js";
import { openSheet } from "./sheets.js";
import { commas, say } from "./words.js";

const pageSize = 20;
const mostSitters = 4;
let page = 0;
/** The games that this player has left, and cannot enter again. @type {number[]} */
let left = [];

/** @param {number[]} tables */
export function noteLeft(tables) {
  left = tables;
}

/** @param {number} to */
export function browse(to) {
  page = to;
  send({ type: "browse", tablePage: page, pageSize });
}

/** @param {Summary} table */
export function hasRoom(table) {
  const game = gameOf(table.game);
  if (table.party) return true;
  if (table.phase === "finished" || left.includes(table.id) || table.count >= game.maxPlayers) return false;
  return table.phase !== "playing" || game.style === "calls";
}

/** A party is entered by its code, as only that leads to "Is this you?". @param {Summary} table */
function join({ id, entry }) {
  if (entry) location.hash = entry;
  else send({ type: "enter", table: id });
}

/** @param {Summary} table */
function sittersAt({ count, sitters = [] }) {
  const characters = Array.from({ length: Math.min(count, mostSitters) }, (_, i) => sitters.at(i) ?? facts.characters[i]);
  return make("span", "sitters", ...characters.map((character) => seated(character, false)));
}

/** @param {Summary} table */
function littleTable(table) {
  const game = gameOf(table.game);
  const phases = {
    waiting: say("open (a table)"),
    countdown: say("starting"),
    playing: say("in play"),
    finished: say("finished"),
  };
  const about = [say("%d players", table.count), phases[table.phase]].join(" · ");
  const item = make("li", "", sittersAt(table), titled(table.name, about), make("span", "unseen", game.title));
  item.dataset.game = table.game;
  item.dataset.table = String(table.id);
  if (table.phase === "finished" && !table.party) return item;
  if (hasRoom(table)) {
    item.append(action(say("Join"), say("Join %s", table.name), () => { join(table); }));
    item.lastElementChild?.classList.add("main");
  }
  item.append(action(say("Watch (a table)"), say("Watch %s", table.name), () => send({ type: "watch", table: table.id })));
  return item;
}

/** @param {Lobby} lobby */
export function drawLobby(lobby) {
  const tables = lobby.tables ?? [];
  const free = lobby.free ?? [];
  if (page > 0 && page * pageSize >= lobby.tableCount) browse(0);
  fill(el("games"), [tables, left], () => tables.map(littleTable));
  el("no-games").hidden = lobby.tableCount > 0;
  el("pages").hidden = lobby.tableCount <= pageSize;
  button("older").disabled = page === 0;
  button("newer").disabled = (page + 1) * pageSize >= lobby.tableCount;
  el("free").hidden = lobby.freeCount < 2; // Only you.
  const more = lobby.freeCount - free.length;
  const names = commas(free);
  el("free").textContent = more > 0 ? say("In the lobby: %s and %d more", names, more) : say("In the lobby: %s", names);
}

/** @param {boolean} atHome a window's party has nothing to offer but the field for its code */
export function drawGuest(atHome) {
  const character = recall("character") || facts.characters[0];
  const hint = make("small", "", say("Change my name"));
  colored(el("rename"), character).replaceChildren(toy(character, "hopeful"), nameTag(me.name), hint);
  setSelf(character);
  place("code-form", atHome ? "floor" : "by-code");
}

onClick("open-code", () => {
  openSheet("by-code");
  el("code").focus();
});
onClick("open-offer", () => { openSheet("offer"); });
onClick("older", () => {
  browse(page - 1);
});
onClick("newer", () => {
  browse(page + 1);
});
onClick("new-grid", () => send({ type: "new-grid" }));
