// The list of games, and the form that enters one by its code.
/** @import {Lobby, Summary} from "./types.js" */
import { action, button, count, el, fill, input, make, onClick, onSubmit, titled } from "./dom.js";
import { gameOf } from "./facts.js";
import { send } from "./link.js";

const pageSize = 20;
const phases = { waiting: "open", countdown: "starting", playing: "in play", finished: "finished" };
let page = 0;

/** @param {number} to */
export function browse(to) {
  page = to;
  send({ type: "browse", tablePage: page, pageSize });
}

/** @param {Summary} table */
export function hasRoom(table) {
  const game = gameOf(table.game);
  if (table.party) return true;
  if (table.phase === "finished" || table.count >= game.maxPlayers) return false;
  return table.phase !== "playing" || game.style === "calls";
}

/** @param {Summary} table */
function row(table) {
  const game = gameOf(table.game);
  const about = `${game.title} · ${count(table.count, "player")} · ${phases[table.phase]}`;
  const item = make("li", "", make("span", "badge"), titled(table.name, about));
  item.dataset.game = table.game;
  item.dataset.table = String(table.id);
  if (table.phase === "finished" && !table.party) return item;
  if (hasRoom(table)) {
    item.append(action("Join", `Join ${table.name}`, () => send({ type: "enter", table: table.id })));
    item.lastElementChild?.classList.add("main");
  }
  item.append(action("Watch", `Watch ${table.name}`, () => send({ type: "watch", table: table.id })));
  return item;
}

/** @param {Lobby} lobby */
export function drawLobby(lobby) {
  const tables = lobby.tables ?? [];
  const free = lobby.free ?? [];
  if (page > 0 && page * pageSize >= lobby.tableCount) browse(0);
  fill(el("games"), tables, () => tables.map(row));
  el("no-games").hidden = lobby.tableCount > 0;
  el("pages").hidden = lobby.tableCount <= pageSize;
  button("older").disabled = page === 0;
  button("newer").disabled = (page + 1) * pageSize >= lobby.tableCount;
  const more = lobby.freeCount > free.length ? ` and ${lobby.freeCount - free.length} more` : "";
  el("free").textContent = `In the lobby: ${free.join(", ")}${more}`;
}

onClick("older", () => {
  browse(page - 1);
});
onClick("newer", () => {
  browse(page + 1);
});
onClick("new-grid", () => send({ type: "new-grid" }));
onSubmit("code-form", () => {
  const typed = input("code").value; // It may be a whole link, whose code follows the #.
  send({ type: "enter", code: typed.slice(typed.lastIndexOf("#") + 1).trim() });
});
