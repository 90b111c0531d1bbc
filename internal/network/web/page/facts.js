// What the server tells the page about the games, in the language of its reader.
/** @import {Facts, Game, Options} from "./types.js" */
import { recall } from "./memory.js";

/** The language that was picked here, or else those of the browser. The server matches them. */
const wishes = () => recall("language") || navigator.languages.join();

/** @param {string} wished @returns {Promise<Facts>} */
async function fetchFacts(wished) {
  const query = new URLSearchParams({ lang: wished, locale: navigator.language });
  for (;;) {
    try {
      /** @type {unknown} */
      const json = await (await fetch(`facts.json?${query.toString()}`)).json();
      return /** @type {Facts} */ (json);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

export let facts = await fetchFacts(wishes());
/** @type {(() => void)[]} */
const followers = [];

/** Draws something now, and again at each change of language. @param {() => void} draw */
export function onFacts(draw) {
  followers.push(draw);
  draw();
}

/** Changes to the language that is now wished for. */
export async function loadFacts() {
  const wished = wishes();
  const fetched = await fetchFacts(wished);
  if (wished !== wishes()) return; // A later pick has overtaken it.
  facts = fetched;
  for (const draw of followers) draw();
}

/** A page that has outlived its server may meet a game that the facts lack. @param {string} id @returns {Game} */
export function gameOf(id) {
  const most = facts.colors.length;
  const blank = { minPlayers: 1, maxPlayers: most, maxPeople: most, levels: [], howTo: [], options: [], dice: [] };
  return facts.games.find((game) => game.id === id) ?? { id, title: id, style: "turns", verbs: {}, ...blank };
}

/** What a bot's level is called, by itself and as a player. @param {string} level */
export const levelOf = (level) => facts.levelTitles[level] ?? { title: level, player: level };

/** The signs on a game's die, or none. @param {{game: string, options?: Options}} table */
export function facesOf({ game, options }) {
  const die = gameOf(game).dice.find(({ option, word }) => !option || options?.[option] === word);
  return die?.faces ?? "";
}
