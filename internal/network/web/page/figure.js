// A character from head to paws, with a mood. It is one em wide and high.
/** @import {Player} from "./types.js" */
import { make, styled } from "./dom.js";
import { facts } from "./facts.js";

/** In the order of their pictures. */
const moods = /** @type {const} */ (["idle", "hopeful", "delighted", "wincing", "sweating", "asleep", "determined"]);
/** @typedef {typeof moods[number]} Mood */

/** @type {Set<string>} */
const fetched = new Set();
let fetching = Promise.resolve();

/** @param {"toy" | "bot" | "winner" | "standing" | "drum" | "plane"} kind @param {string} character */
export function pictureOf(kind, character) {
  return `art/${kind}-${Math.max(0, facts.characters.indexOf(character)) + 1}.png`;
}

/** Tells the styles whose phone this is. @param {string | undefined} character */
export function setSelf(character) {
  styled(document.body, { "self-picture": character ? `url(${pictureOf("toy", character)})` : "none" });
}

/** A character with its feet, which make it taller than one em. @param {"winner" | "standing"} pose @param {string} character */
export const posed = (pose, character) => styled(make("span", pose), { picture: `url(${pictureOf(pose, character)})` });

/**
 * Fetches the players' pictures ahead of their use, so that nobody sits down unseen.
 * They come one at a time, and leave the way free for what is on the screen.
 * @param {Player[]} players
 */
export function fetchToys(players) {
  for (const { character, bot } of players) {
    const picture = pictureOf(bot ? "bot" : "toy", character ?? "");
    if (fetched.has(picture)) continue;
    fetched.add(picture);
    fetching = fetching.then(() => Object.assign(new Image(), { src: picture }).decode()).catch(() => undefined);
  }
}

/** @param {HTMLElement} figure @param {Mood} mood */
export function setMood(figure, mood) {
  figure.dataset.mood = mood;
  return styled(figure, { mood: moods.indexOf(mood) });
}

/** @param {string} character @param {Mood} mood @param {boolean} bot has a wind-up key */
export function toy(character, mood = "idle", bot = false) {
  const picture = `url(${pictureOf(bot ? "bot" : "toy", character)})`;
  return setMood(styled(make("span", "character"), { picture }), mood);
}
