// Four things to call out, which pop up at the caller's chair.
/** @import {Reaction, Table} from "./types.js" */
import { el, make, styled } from "./dom.js";
import { gameOf } from "./facts.js";
import { send } from "./link.js";
import { announce } from "./screen.js";
import { emblem } from "./seats.js";
import { say } from "./words.js";

const shownMs = 2400;
const mostAtChairs = 4;
const mostByName = 2;
const buttons = [...el("reactions").querySelectorAll("button")];

/** @param {Table} table */
export function drawReactions(table) {
  const offered = gameOf(table.game).style === "turns";
  el("reactions").hidden = !offered || table.phase !== "playing";
}

/** One whose chair is not on the screen calls by name from the header, clear of the board. @param {Reaction} reaction */
export function showReaction({ emote, name, seat, character }) {
  const words = buttons.find((one) => one.dataset.emote === emote)?.querySelector("span")?.textContent;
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

for (const button of buttons) {
  const emote = /** @type {Reaction["emote"]} */ (button.dataset.emote);
  button.addEventListener("click", () => send({ type: "react", emote }));
}
