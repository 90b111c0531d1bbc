// A table before its start.
/** @import {Player, Table} from "./types.js" */
import { action, button, capital, count, el, fill, make, onClick, select, titled } from "./dom.js";
import { gameOf } from "./facts.js";
import { send } from "./link.js";
import { setPrompt } from "./screen.js";
import { emblem, isMine, me, statusOf } from "./seats.js";

/** @param {Player} player @param {number} seat @param {number} creator */
function row(player, seat, creator) {
  const notes = [player.bot ? `${player.bot} bot` : statusOf(player), player.id === creator && "runs the table"];
  const item = make("li", "", emblem(seat), titled(player.name, notes.filter(Boolean).join(" · ")));
  if (creator === me.id && !isMine(player)) {
    item.append(action("Remove", `Remove ${player.name}`, () => send({ type: "remove", seat })));
  }
  return item;
}

/** @param {Table} table @param {number} missing */
function awaited(table, missing) {
  if (missing > 0) return `Waiting for ${count(missing, "more player")}.`;
  if (table.phase === "countdown") return table.held ? "The countdown is held." : "The game is about to start.";
  if (table.creator === me.id) return "Start when everyone is here.";
  return `Waiting for ${table.players?.find((p) => p.id === table.creator)?.name ?? "the host"} to start.`;
}

/** @param {Table} table */
export function drawGathering(table) {
  const game = gameOf(table.game);
  const players = table.players ?? [];
  el("table-code").textContent = table.code ?? "";
  el("table-link").textContent = `${location.host}${location.pathname}#${table.code ?? ""}`;
  el("player-count").textContent = `Players: ${players.length} of up to ${game.maxPlayers}`;
  fill(el("players"), [players, table.creator, me.id], () => players.map((p, i) => row(p, i + 1, table.creator)));
  fill(el("bot-level"), game.levels, () => game.levels.map((level) => new Option(capital(level), level)));
  el("bots").hidden = table.creator !== me.id || game.levels.length === 0;
  button("add-bot").disabled = players.length >= game.maxPlayers;
  button("start").disabled = players.length < game.minPlayers;
  setPrompt(awaited(table, game.minPlayers - players.length));
}

onClick("add-bot", () => send({ type: "add-bot", level: select("bot-level").value }));
onClick("start", () => send({ type: "start" }));
