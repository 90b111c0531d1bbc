// Left, Center, Right: everyone's chips, and the pot.
/** @import {GameEvent, LcrView, Table} from "./types.js" */
import { layDice, throwDice } from "./dice.js";
import { el, make, styled } from "./dom.js";
import { facts, ruleSetOf } from "./facts.js";
import { move, pop, rest, still } from "./motion.js";
import { say } from "./screen.js";
import { figure, plate, plateOf } from "./seats.js";
import { sound } from "./sound.js";

const tallestStack = 5;
const fullestPot = 15;
/** The last view drawn, and the one a move earlier, to show gains and losses. @type {LcrView | undefined} */
let latest;
/** @type {LcrView | undefined} */
let before;

/** @param {number} chips @param {number} most */
const pile = (chips, most) =>
  Array.from({ length: Math.min(chips, most) }, (_, i) => styled(make("i", "chip"), { level: i, heap: i % 3, layer: Math.floor(i / 3) }));

/** @param {number} passes */
function passMarks(passes) {
  const marks = Array.from({ length: facts.passes }, (_, i) => make("i", i < passes ? "lit" : ""));
  return make("span", "passes", ...marks, make("span", "unseen", passes ? `Passes: ${passes}` : ""));
}

/** @param {number} chips */
function changeTag(chips) {
  const tag = make("span", chips > 0 ? "change" : "change loss", chips > 0 ? `+${chips}` : `−${-chips}`);
  tag.setAttribute("aria-hidden", "true");
  return tag;
}

/** @param {Table} table @param {LcrView} view */
export function drawLcr(table, view) {
  if (view.moves !== latest?.moves) before = latest?.moves === view.moves - 1 ? latest : undefined;
  latest = view;
  el("pot").replaceChildren(make("span", "label", "Pot"), make("span", "pile dish", ...pile(view.pot, fullestPot)), figure(view.pot, "chips"));
  el("seats").replaceChildren(
    ...view.seats.map((hand, i) => {
      const item = plate(table, i + 1, make("span", "pile", ...pile(hand.chips, tallestStack)), figure(hand.chips, "Chips"));
      if (hand.out) item.lastElementChild?.append(make("span", "stamp", "Out"));
      else if (view.goesOut) item.lastElementChild?.append(passMarks(hand.passes));
      const sides = [view.left === i + 1 && "left", view.right === i + 1 && "right"].filter(Boolean);
      if (sides.length) item.append(make("span", `side ${sides.join(" ")}`, sides.join(" & ")));
      const change = hand.chips - (before?.seats[i]?.chips ?? hand.chips);
      if (change) item.append(changeTag(change));
      item.classList.toggle("out", hand.out);
      return item;
    }),
  );
  if (!view.over) plateOf(view.turn ?? 0)?.scrollIntoView({ block: "nearest" });
  const faces = ruleSetOf(view.rules).faces;
  if (view.moves === 0 || !el("dice").children.length) layDice(el("dice"), faces.slice(0, view.dice), faces);
}

/** @param {Element} holder @param {number} chips @param {number} most */
function recount(holder, chips, most) {
  holder.querySelector(".pile")?.replaceChildren(...pile(chips, most));
  const number = holder.querySelector(".figure b");
  number?.replaceChildren(String(chips));
  if (number) pop(number);
}

/** Sends a chip along an arc. No seat means the pot. @param {[number | undefined, number]} giver @param {[number | undefined, number]} taker */
async function pass([from, fromChips], [to, toChips]) {
  const [source, target] = [plateOf(from) ?? el("pot"), plateOf(to) ?? el("pot")];
  const [a, b] = [source, target].map((holder) => holder.querySelector(".pile")?.getBoundingClientRect());
  recount(source, fromChips, from ? tallestStack : fullestPot);
  if (a && b && !still()) {
    const chip = document.body.appendChild(make("i", "chip flying"));
    const [ax, bx] = [a.x + a.width / 2, b.x + b.width / 2];
    const path = [[ax, a.y], [(ax + bx) / 2, Math.min(a.y, b.y) - 30], [bx, b.y]];
    await move(chip, path.map((at) => ({ transform: `translate(${at.join("px,")}px)` })), 300, "ease-in-out");
    chip.remove();
  }
  recount(target, toChips, to ? tallestStack : fullestPot);
  sound("chip");
}

/** @param {GameEvent} event @param {LcrView} view */
export async function playLcr(event, view) {
  if (event.kind === "rolled") await throwDice(el("dice"), event.dice ?? "", ruleSetOf(view.rules).faces);
  say(event.text);
  switch (event.kind) {
    case "chip":
      return pass([event.seat, event.count], [event.other, event.otherCount]);
    case "took":
      return pass([event.other, event.otherCount], [event.seat, event.count]);
    case "jackpot":
      return pass([undefined, event.otherCount], [event.seat, event.count]);
    case "passed":
      await rest(300);
      plateOf(event.seat)?.querySelector(".passes")?.replaceWith(passMarks(event.count));
      return rest(500);
    case "out":
      plateOf(event.seat)?.classList.add("out");
      sound("bad");
      return rest(700);
    default:
      return rest(100);
  }
}
