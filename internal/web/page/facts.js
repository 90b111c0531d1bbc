// What the server tells the page about the games.
/** @import {Facts, Game, Options} from "./types.js" */

/** @returns {Promise<Facts>} */
async function load() {
  for (;;) {
    try {
      /** @type {unknown} */
      const json = await (await fetch("facts.json")).json();
      return /** @type {Facts} */ (json);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

export const facts = await load();

/** A page that has outlived its server may meet a game that the facts lack. @param {string} id @returns {Game} */
export function gameOf(id) {
  const blank = { minPlayers: 1, maxPlayers: facts.colors.length, levels: [], howTo: [], options: [], dice: [] };
  return facts.games.find((game) => game.id === id) ?? { id, title: id, style: "turns", ...blank };
}

/** The signs on a game's die, or none. @param {{game: string, options?: Options}} table */
export function facesOf({ game, options }) {
  const die = gameOf(game).dice.find(({ option, word }) => !option || options?.[option] === word);
  return die?.faces ?? "";
}
