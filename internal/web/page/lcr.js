// Left, Center, Right: everyone's chips, and the pot.
/** @import {Board, GameEvent, LcrView, Table} from "./types.js" */
import { layDice } from "./dice.js";
import { el, make, styled } from "./dom.js";
import { facesOf, facts } from "./facts.js";
import { move, pop, rest, still } from "./motion.js";
import { figure, plate, plateOf } from "./seats.js";
import { sound } from "./sound.js";

const tallestStack = 5;
const fullestPot = 15;
/** The last view drawn, and the one a move earlier, to show gains and losses. @type {LcrView | undefined} */
let latest;
/** @type {LcrView | undefined} */
let before;

/** @param {number} level */
const chipAt = (level) => styled(make("i", "chip"), { level, heap: level % 3, layer: Math.floor(level / 3) });

/** @param {number} chips @param {number} most */
const pile = (chips, most) => Array.from({ length: Math.min(chips, most) }, (_, level) => chipAt(level));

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

/** @param {Table} table @param {LcrView} view @param {LcrView["seats"][number]} hand @param {number} seat */
function handPlate(table, view, hand, seat) {
  const item = plate(table, seat, make("span", "pile", ...pile(hand.chips, tallestStack)), figure(hand.chips, "Chips"));
  if (hand.out) item.lastElementChild?.append(make("span", "stamp", "Out"));
  else if (view.goesOut) item.lastElementChild?.append(passMarks(hand.passes));
  const sides = [view.left === seat && "left", view.right === seat && "right"].filter(Boolean);
  if (sides.length) item.append(make("span", `side ${sides.join(" ")}`, sides.join(" & ")));
  const change = hand.chips - (before?.seats[seat - 1]?.chips ?? hand.chips);
  if (change) item.append(changeTag(change));
  item.classList.toggle("out", hand.out);
  return item;
}

/** @param {LcrView} view */
function houseRule(view) {
  if (view.needsDots) return "To win, roll no L, C or R.";
  return view.antes > 1 && !view.over ? `Ante ${view.antes}` : "";
}

/** @param {Table} table @param {LcrView} view */
function draw(table, view) {
  if (view.moves !== latest?.moves) before = latest?.moves === view.moves - 1 ? latest : undefined;
  latest = view;
  const dish = make("span", "pile dish", ...pile(view.pot, fullestPot));
  el("pot").replaceChildren(make("span", "label", "Pot"), dish, figure(view.pot, "chips"));
  el("house-rule").textContent = houseRule(view);
  el("seats").replaceChildren(...view.seats.map((hand, i) => handPlate(table, view, hand, i + 1)));
  const faces = facesOf(table);
  if (view.moves === 0 || !el("dice").children.length) layDice(el("dice"), faces.slice(0, view.dice), faces);
}

/** @param {Element} holder @param {number} chips @param {number} most */
function recount(holder, chips, most) {
  holder.querySelector(".pile")?.replaceChildren(...pile(chips, most));
  const number = holder.querySelector(".figure b");
  number?.replaceChildren(String(chips));
  if (number) pop(number);
}

/** @param {Element} source @param {Element} target */
async function flyChip(source, target) {
  const from = source.querySelector(".pile")?.getBoundingClientRect();
  const to = target.querySelector(".pile")?.getBoundingClientRect();
  if (!from || !to || still()) return;
  const chip = document.body.appendChild(make("i", "chip flying"));
  const fromX = from.x + from.width / 2;
  const toX = to.x + to.width / 2;
  const arc = [[fromX, from.y], [(fromX + toX) / 2, Math.min(from.y, to.y) - 30], [toX, to.y]];
  await move(chip, arc.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` })), 300, "ease-in-out");
  chip.remove();
}

/** @typedef {{seat?: number, chips: number}} Holder A seat, or with none the pot, and its chips afterwards. */

/** @param {Holder} giver @param {Holder} taker */
async function sendChip(giver, taker) {
  const source = plateOf(giver.seat) ?? el("pot");
  const target = plateOf(taker.seat) ?? el("pot");
  recount(source, giver.chips, giver.seat ? tallestStack : fullestPot);
  await flyChip(source, target);
  recount(target, taker.chips, taker.seat ? tallestStack : fullestPot);
  sound("chip");
}

/** Brings every seat back in, and drops new chips on each in turn. @param {number} chips @param {number} antes */
async function anteAgain(chips, antes) {
  el("house-rule").textContent = `Ante ${antes}`;
  pop(el("house-rule"));
  await rest(700);
  const plates = [...el("seats").children];
  for (const item of plates) {
    item.classList.remove("out");
    item.querySelectorAll(".stamp, .passes, .side, .change").forEach((mark) => mark.remove());
    recount(item, chips, tallestStack);
    const stack = item.querySelector(".pile");
    const fall = [{ transform: "translateY(-60px)", opacity: 0 }, { transform: "none", opacity: 1 }];
    if (stack) await move(stack, fall, 1500 / plates.length, "ease-in");
    sound("chip");
  }
  await rest(500);
}

/** @param {GameEvent} event */
async function play(event) {
  const own = { seat: event.seat, chips: event.count };
  const other = { seat: event.other, chips: event.otherCount };
  switch (event.kind) {
    case "chip":
      return sendChip(own, other);
    case "took":
    case "jackpot":
      return sendChip(other, own);
    case "passed":
      await rest(300);
      plateOf(event.seat)?.querySelector(".passes")?.replaceWith(passMarks(event.count));
      return rest(500);
    case "ante":
      return anteAgain(event.count, event.number ?? 0);
    case "out":
      plateOf(event.seat)?.classList.add("out");
      sound("bad");
      return rest(700);
    default:
      return rest(100);
  }
}

/** @type {Board<LcrView>} */
export const lcrBoard = { id: "lcr", draw, play };
