// What the server tells the page about the games.
/** @import {Facts} from "./types.js" */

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

/** @template {{id: string}} T @param {T[]} list @param {string | undefined} id */
function find(list, id) {
  const found = list.find((item) => item.id === id) ?? list[0];
  if (!found) throw new Error("The server describes no games.");
  return found;
}

/** @param {string} id */
export const gameOf = (id) => find(facts.games, id);

/** @param {string | undefined} id */
export const ruleSetOf = (id) => find(facts.ruleSets, id);
