// A table before its start.
/** @import {Player, Table} from "./types.js" */
import { action, button, capital, count, el, fill, make, onClick, select, titled } from "./dom.js";
import { linkOf } from "./door.js";
import { gameOf } from "./facts.js";
import { guard } from "./guard.js";
import { send } from "./link.js";
import { setPrompt } from "./screen.js";
import { characterAt, emblem, hasParties, hostOf, isHost, me, statusOf } from "./seats.js";
import "./share.js";

/** @param {Player} player @param {number} seat */
function remove(player, seat) {
  guard();
  send(hasParties() ? { type: "remove", name: player.name } : { type: "remove", seat });
}

/** @param {Table} table @param {Player} player @param {number} seat */
function row(table, player, seat) {
  const notes = [player.bot ? `${player.bot} bot` : statusOf(player), player === hostOf(table) && "runs the table"];
  const item = make("li", "", emblem(characterAt(table, seat)), titled(player.name, notes.filter(Boolean).join(" · ")));
  if (isHost(table) && player !== hostOf(table)) {
    item.append(action("Remove", `Remove ${player.name}`, () => { remove(player, seat); }));
  }
  return item;
}

/** @param {Table} table @param {number} missing */
function awaited(table, missing) {
  if (missing > 0 && table.totalMs) return "The table closes if nobody else comes in time.";
  if (missing > 0) return `Waiting for ${count(missing, "more player")}.`;
  if (table.phase === "countdown") return table.held ? "The countdown is held." : "The game is about to start.";
  if (isHost(table)) return "Start when everyone is here.";
  return `Waiting for ${hostOf(table)?.name ?? "the host"} to start.`;
}

/** @param {Table} table */
export function drawGathering(table) {
  const game = gameOf(table.game);
  const players = table.players ?? [];
  el("table-code").textContent = table.code ?? "";
  el("table-link").textContent = linkOf(table);
  el("plain-players").hidden = Boolean(table.party);
  el("player-count").textContent = `Players: ${players.length} of up to ${game.maxPlayers}`;
  fill(el("players"), [players, table.creator, me.id], () => players.map((p, i) => row(table, p, i + 1)));
  fill(el("bot-level"), game.levels, () => game.levels.map((level) => new Option(capital(level), level)));
  el("bots").hidden = !isHost(table) || game.levels.length === 0;
  button("add-bot").disabled = players.length >= game.maxPlayers;
  button("start").disabled = players.length < game.minPlayers;
  setPrompt(awaited(table, game.minPlayers - players.length));
}

onClick("add-bot", () => send({ type: "add-bot", level: select("bot-level").value }));
onClick("start", () => {
  guard(); // Roll takes its place.
  send({ type: "start" });
});
