// A character from head to paws, with a mood. It is one em wide and high.
import { make, styled } from "./dom.js";
import { facts } from "./facts.js";

/** In the order of their pictures. */
const moods = /** @type {const} */ (["idle", "hopeful", "delighted", "wincing", "sweating", "asleep"]);
/** @typedef {typeof moods[number]} Mood */

/** @type {Set<string>} */
const fetched = new Set();

/** @param {string} character @param {boolean} bot */
function pictureOf(character, bot) {
  return `art/${bot ? "bot" : "toy"}-${Math.max(0, facts.characters.indexOf(character)) + 1}.png`;
}

/** Asks for a picture ahead of its use, so that nobody sits down unseen. @param {string} character @param {boolean} bot */
export function fetchToy(character, bot) {
  const picture = pictureOf(character, bot);
  if (!fetched.has(picture)) new Image().src = picture;
  fetched.add(picture);
}

/** @param {HTMLElement} figure @param {Mood} mood */
export function setMood(figure, mood) {
  figure.dataset.mood = mood;
  return styled(figure, { mood: moods.indexOf(mood) });
}

/** @param {string} character @param {Mood} mood @param {boolean} bot has a wind-up key */
export function toy(character, mood = "idle", bot = false) {
  const picture = `url(${pictureOf(character, bot)})`;
  return setMood(styled(make("span", "character"), { picture }), mood);
}
