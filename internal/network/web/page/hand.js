// LCR as one player sees it: their own place, their two neighbours, and whoever rolls beyond them.
/** @import {Mood} from "./figure.js" */
/** @import {LcrView, Table} from "./types.js" */
import { abridged, el, make, styled } from "./dom.js";
import { facts } from "./facts.js";
import { toy } from "./figure.js";
import { characterAt, colored, figure, nameTag, shownSeat } from "./seats.js";
import { say } from "./words.js";

const mostChips = 15;
const mostBeyond = 2;

/** A chip has its place in a single stack, in the pot's heap, and in a row of stacks of five. @param {number} level */
function chipAt(level) {
  const places = { level, heap: (2 + 2 * level) % 5, layer: Math.floor(level / 5), tier: level % 5 };
  return styled(make("i", "chip"), places);
}

/** @param {number} chips */
const chipsOf = (chips) => Array.from({ length: Math.min(chips, mostChips) }, (_, level) => chipAt(level));

/** @param {number} chips */
export const stack = (chips) => [make("span", "pile", ...chipsOf(chips)), figure(chips, say("Chips"))];

/** @param {number} chips */
export const bowl = (chips) => [make("span", "pile bowl", ...chipsOf(chips)), figure(chips, say("Pot"))];

/** A heart for each pass that is left, and a dark one for each that is used. @param {number} passes */
export function lives(passes) {
  const left = facts.passes - passes;
  const hearts = Array.from({ length: facts.passes }, (_, i) => make("i", i < left ? "heart" : "heart lost"));
  return make("span", "lives", ...abridged(make("span", "", ...hearts), say("%d lives", left)));
}

/** What lies before a seat. @param {LcrView} view @param {number} seat */
export function holdings(view, seat) {
  const hand = view.seats[seat - 1];
  if (!hand || hand.out) return [make("span", "stamp", say("Out"))];
  return hand.chips === 0 && view.goesOut ? [lives(hand.passes)] : stack(hand.chips);
}

/** @param {LcrView} view @param {number} seat @returns {Mood} */
function moodOf(view, seat) {
  const hand = view.seats[seat - 1];
  if (hand?.out) return "asleep";
  if (hand?.chips === 0 || view.deciding?.contenders.includes(seat)) return "sweating";
  return view.turn === seat ? "hopeful" : "idle";
}

/**
 * The nearest chair in one direction that is not out, or 0.
 * @param {LcrView} view @param {number} seat @param {1 | -1} way
 */
function beside(view, seat, way) {
  const size = view.seats.length;
  const others = Array.from({ length: size - 1 }, (_, i) => ((seat - 1 + way * (i + 1) + size) % size) + 1);
  return others.find((other) => !view.seats[other - 1]?.out) ?? 0;
}

/** @param {Table} table @param {LcrView} view @param {number} seat @param {string} role @param {string[]} sides */
export function spot(table, view, seat, role, sides = []) {
  const player = table.players?.[seat - 1];
  const character = characterAt(table, seat);
  const body = toy(character, player?.away || player?.left ? "asleep" : moodOf(view, seat), Boolean(player?.bot));
  const marks = sides.map((side) => make("span", "unseen", side === "left" ? say("On the left:") : say("On the right:")));
  const pins = sides.map((side) => make("i", `pin ${side}`));
  const who = make("div", "sitter", make("span", "armchair", body), ...pins, ...marks, nameTag(player?.name ?? ""));
  const made = colored(make("div", `spot ${role}`, who, make("div", "holds", ...holdings(view, seat))), character);
  made.dataset.seat = String(seat);
  if (view.turn === seat) made.setAttribute("aria-current", "true");
  return made;
}

/** Those across the table, of whom a few are seen. @param {Table} table @param {LcrView} view @param {number[]} seats */
function crowd(table, view, seats) {
  const isOut = (/** @type {number} */ seat) => Number(view.seats[seat - 1]?.out ?? false);
  const seen = [...seats].sort((a, b) => isOut(a) - isOut(b)).slice(0, mostBeyond);
  const unseen = seats.length - seen.length;
  const rest = unseen > 0 ? abridged(make("span", "count", `+${unseen}`), say("%d more players", unseen)) : [];
  return make("div", "far crowd", ...seen.map((seat) => spot(table, view, seat, "beyond")), ...rest);
}

/** Someone with no seat looks over the roller's shoulder. @param {Table} table @param {LcrView} view */
export function drawHand(table, view) {
  const turn = view.turn ?? view.winner ?? 1;
  const own = shownSeat(table);
  const left = beside(view, own, 1);
  const right = beside(view, own, -1);
  const spots = [spot(table, view, own, "own")];
  if (left) spots.push(spot(table, view, left, "on-left", left === right ? ["left", "right"] : ["left"]));
  if (right !== left) spots.push(spot(table, view, right, "on-right", ["right"]));
  const beyond = view.seats.map((_, i) => i + 1).filter((seat) => ![own, left, right].includes(seat));
  spots.push(beyond.includes(turn) ? spot(table, view, turn, "far") : crowd(table, view, beyond));
  el("spots").replaceChildren(...spots);
  el("pot").replaceChildren(...bowl(view.pot));
}

/** @param {number | undefined} seat @returns {HTMLElement | null} */
export const spotOf = (seat) => el("spots").querySelector(`[data-seat="${seat ?? 0}"]`);
