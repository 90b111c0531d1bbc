// Four things to call out, which pop up at the caller's chair.
/** @import {Reaction, Table} from "./types.js" */
import { el, fill, make, styled } from "./dom.js";
import { gameOf } from "./facts.js";
import { toy } from "./figure.js";
import { send } from "./link.js";
import { announce } from "./screen.js";
import { characterAt, emblem, isMine, mySeat } from "./seats.js";
import { say } from "./words.js";

const shownMs = 2400;
const mostAtChairs = 4;
const mostByName = 2;
const emotes = () => /** @type {const} */ ([
  { emote: "cheer", words: say("Yay!"), mood: "delighted" },
  { emote: "laugh", words: say("Ha ha!"), mood: "idle" },
  { emote: "gasp", words: say("Wow!"), mood: "hopeful" },
  { emote: "groan", words: say("Oh no!"), mood: "wincing" },
]);

/** @param {ReturnType<typeof emotes>[number]} one @param {string} character */
function emoteButton({ emote, words, mood }, character) {
  const made = make("button", "", toy(character, mood), make("span", "unseen", words));
  made.dataset.emote = emote;
  made.addEventListener("click", () => send({ type: "react", emote }));
  return made;
}

/** @param {Table} table */
export function drawReactions(table) {
  const character = table.chairs?.find(isMine)?.character ?? characterAt(table, mySeat(table));
  const offered = gameOf(table.game).style === "turns";
  el("reactions").hidden = !offered || table.phase !== "playing";
  fill(el("reactions"), character, () => emotes().map((one) => emoteButton(one, character)));
}

/** One whose chair is not on the screen calls by name from the header, clear of the board. @param {Reaction} reaction */
export function showReaction({ emote, name, seat, character }) {
  const words = emotes().find((one) => one.emote === emote)?.words;
  if (!words) return;
  const chairs = [...el("stage").querySelectorAll(`[data-seat="${seat ?? 0}"]`)];
  const chair = chairs.map((one) => (one.querySelector(".armchair") ?? one).getBoundingClientRect()).find((box) => box.width > 0);
  const caller = chair ? [] : [character ? emblem(character) : "", make("bdi", "", name)];
  const bubble = make("p", chair ? "bubble at-chair" : "bubble", ...caller, make("b", "", words));
  el("bubbles").append(chair ? styled(bubble, { x: chair.x + chair.width / 2, y: chair.y }) : bubble);
  const alike = el("bubbles").querySelectorAll(chair ? ".at-chair" : ".bubble:not(.at-chair)");
  if (alike.length > (chair ? mostAtChairs : mostByName)) alike[0].remove();
  setTimeout(() => { bubble.remove(); }, shownMs);
  announce(say("%s: %s", name, words));
}
