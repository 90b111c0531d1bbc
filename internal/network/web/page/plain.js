// The board of a game that has none of its own: the players' names, and words for the rest.
/** @import {Board, View} from "./types.js" */
import { el } from "./dom.js";
import { gameOf } from "./facts.js";
import { plate } from "./seats.js";
import { say } from "./words.js";

/** @type {Board<View>} */
export const plainBoard = {
  id: "plain",
  draw(table) {
    const game = gameOf(table.game);
    el("no-board").textContent = game.style === "turns"
      ? say("This page has no board for %s, so it is played in words.", game.title)
      : say("This page has no board for %s, so you can only follow it in words.", game.title);
    el("seats").replaceChildren(...(table.players ?? []).map((_, i) => plate(table, i + 1)));
  },
  play: () => undefined,
};
