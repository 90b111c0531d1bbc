// A table before its start.
/** @import {Player, Table} from "./types.js" */
import { action, button, el, fill, make, onClick, place, select } from "./dom.js";
import { linkOf } from "./door.js";
import { gameOf, levelOf } from "./facts.js";
import { guard } from "./guard.js";
import { send } from "./link.js";
import { setPrompt } from "./screen.js";
import { seatAll, seated } from "./seating.js";
import { characterAt, colored, hostOf, isHost, isYou, may, me, nameTag, statusOf } from "./seats.js";
import "./share.js";
import { startGame } from "./start.js";
import { say } from "./words.js";

/** @type {Table} */
let here;

/** @param {Player} player */
function remove({ name }) {
  guard();
  send({ type: "remove", name });
}

/** @param {Table} table @param {Player} player @param {number} seat */
function chair(table, player, seat) {
  const status = player.bot ? levelOf(player.bot).player : statusOf(table, player);
  const notes = [status, player === hostOf(table) && say("runs the table")];
  const character = characterAt(table, seat);
  const note = make("small", "", notes.filter(Boolean).join(" · "));
  const item = colored(make("li", "", make("div", "chair", seated(character, isYou(table, player)), nameTag(player.name), note)), character);
  if (may(table, "remove") && player !== hostOf(table)) {
    item.append(action("×", say("Remove %s", player.name), () => { remove(player); }));
  }
  return item;
}

/** @param {Table} table */
function awaited(table) {
  const missing = table.hostMay?.includes("start") ? 0 : gameOf(table.game).minPlayers - (table.players?.length ?? 0);
  if (missing > 0 && table.totalMs) return say("The table closes if nobody else comes in time.");
  if (missing > 0) return say("Waiting for %d more players.", missing);
  if (table.phase === "countdown") return table.held ? say("The countdown is held.") : say("The game is about to start.");
  if (isHost(table)) return ""; // Start says it.
  const host = hostOf(table);
  return host ? say("Waiting for %s to start.", host.name) : say("Waiting for the host to start.");
}

/** @param {Table} table */
export function drawGathering(table) {
  const game = gameOf(table.game);
  const players = table.players ?? [];
  here = table;
  for (const id of ["title", "chairs", "players"]) el(id).dataset.game = table.game;
  el("table-code").textContent = table.code ?? "";
  el("table-link").textContent = linkOf(table);
  place("invite", table.party ? "felt" : "plain-felt");
  el("plain-players").hidden = Boolean(table.party);
  el("player-count").textContent = say("Players: %d of up to %d", players.length, game.maxPlayers);
  fill(el("players"), [players, table.creator, me.id], () =>
    seatAll(players.map((p, i) => chair(table, p, i + 1)), players.findIndex((p) => isYou(table, p))));
  fill(el("bot-level"), game.levels, () => game.levels.map((level) => new Option(levelOf(level).title, level)));
  el("bots").hidden = !isHost(table) || game.levels.length === 0;
  button("add-bot").disabled = !may(table, "add-bot");
  button("start").disabled = !may(table, "start");
  setPrompt(awaited(table));
}

onClick("add-bot", () => send({ type: "add-bot", level: select("bot-level").value }));
onClick("start", () => { startGame(here, { type: "start" }); });
