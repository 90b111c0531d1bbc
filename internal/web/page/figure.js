// A character from head to paws, with a mood. It is one em wide and high.
import { make, styled } from "./dom.js";
import { facts } from "./facts.js";

/** In the order of their pictures. */
const moods = /** @type {const} */ (["idle", "hopeful", "delighted", "wincing", "sweating", "asleep"]);
/** @typedef {typeof moods[number]} Mood */

/** @param {HTMLElement} figure @param {Mood} mood */
export function setMood(figure, mood) {
  figure.dataset.mood = mood;
  return styled(figure, { mood: moods.indexOf(mood) });
}

/** @param {string} character @param {Mood} mood @param {boolean} bot has a wind-up key */
export function toy(character, mood = "idle", bot = false) {
  const number = Math.max(0, facts.characters.indexOf(character)) + 1;
  const picture = `url(art/${bot ? "bot" : "toy"}-${number}.png)`;
  return setMood(styled(make("span", "character"), { picture }), mood);
}
