// The list of games.
/** @import {Lobby, Summary} from "./types.js" */
import { action, button, el, fill, make, onClick, titled } from "./dom.js";
import { gameOf } from "./facts.js";
import { send } from "./link.js";
import { commas, say } from "./words.js";

const pageSize = 20;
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
function row(table) {
  const game = gameOf(table.game);
  const phases = {
    waiting: say("open (a table)"),
    countdown: say("starting"),
    playing: say("in play"),
    finished: say("finished"),
  };
  const about = [game.title, say("%d players", table.count), phases[table.phase]].join(" · ");
  const item = make("li", "", make("span", "badge"), titled(table.name, about));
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
  fill(el("games"), [tables, left], () => tables.map(row));
  el("no-games").hidden = lobby.tableCount > 0;
  el("pages").hidden = lobby.tableCount <= pageSize;
  button("older").disabled = page === 0;
  button("newer").disabled = (page + 1) * pageSize >= lobby.tableCount;
  const more = lobby.freeCount - free.length;
  const names = commas(free);
  el("free").textContent = more > 0 ? say("In the lobby: %s and %d more", names, more) : say("In the lobby: %s", names);
}

onClick("older", () => {
  browse(page - 1);
});
onClick("newer", () => {
  browse(page + 1);
});
onClick("new-grid", () => send({ type: "new-grid" }));
