// Left, Center, Right: the list of seats, a wild's rivals, and chips on the move.
/** @import {Mood} from "./figure.js" */
/** @import {Board, Choice, ChoiceButton, GameEvent, LcrView, Table} from "./types.js" */
import { abridged, el, make } from "./dom.js";
import { drawDuel } from "./duel.js";
import { setMood } from "./figure.js";
import { bowl, drawHand, holdings, lives, spotOf, stack } from "./hand.js";
import { move, pop, rest, still } from "./motion.js";
import { characterAt, colored, emblem, figure, plate } from "./seats.js";
import { sound } from "./sound.js";
import { say } from "./words.js";

/** A chip with more time than this rests where it lands. */
const slowestChipMs = 400;

/** @param {Table} table @param {LcrView} view */
function plates(table, view) {
  return view.seats.map((hand, i) => {
    const item = plate(table, i + 1, ...holdings(view, i + 1));
    item.classList.toggle("out", hand.out);
    return item;
  });
}

/** @param {LcrView} view */
function stakes(view) {
  if (view.needsDots) return say("To win, roll no L, C or R.");
  if (view.deciding) return view.deciding.stakes;
  return view.antes > 1 && !view.over ? say("Ante %d", view.antes) : "";
}

/** @param {Table} table @param {LcrView} view */
function draw(table, view) {
  const duel = Boolean(view.deciding) && !view.choices?.length;
  document.body.toggleAttribute("data-deciding", duel);
  if (duel) drawDuel(table, view);
  else drawHand(table, view);
  el("house-rule").textContent = stakes(view);
  el("seats").replaceChildren(...plates(table, view));
}

/** @param {Table} table @param {Choice[]} choices @param {ChoiceButton} button @param {LcrView} view */
function cards(table, choices, button, view) {
  return choices.map((choice) => {
    const hand = view.seats[choice.rival - 1];
    const name = abridged(make("bdi", "", hand?.name ?? ""), say("Take from %s", hand?.name ?? ""));
    const character = characterAt(table, choice.rival);
    return colored(button(choice, ...name, emblem(character), figure(hand?.chips ?? 0, say("Chips"))), character);
  });
}

/** @param {number | undefined} seat @param {Mood} mood */
function feel(seat, mood) {
  const body = spotOf(seat)?.querySelector(".character");
  if (!(body instanceof HTMLElement)) return;
  setMood(body, mood);
  void move(body, [{ transform: "scale(1.12, .86)" }, { transform: "translateY(-8%)" }, { transform: "none" }], 320);
}

/** @typedef {{seat?: number, chips: number}} Holder A seat, or with none the pot, and its chips afterwards. */

/** A seat that is not shown lies across the table. @param {Holder} holder */
const placeOf = ({ seat }) => (seat ? (spotOf(seat)?.lastElementChild ?? el("spots").lastElementChild) : el("pot"));

/** @param {Holder} holder */
function recount({ seat, chips }) {
  const place = seat ? spotOf(seat)?.lastElementChild : el("pot");
  if (seat) place?.replaceChildren(...stack(chips));
  else place?.replaceChildren(...bowl(chips));
  const number = place?.querySelector(".figure b");
  if (number) pop(number);
}

/** @param {Holder} giver @param {Holder} taker @param {number} ms */
async function flyChip(giver, taker, ms) {
  const from = placeOf(giver)?.getBoundingClientRect();
  const to = placeOf(taker)?.getBoundingClientRect();
  if (!from?.width || !to?.width || still()) return;
  const chip = document.body.appendChild(make("i", "chip flying"));
  const fromX = from.x + from.width / 2;
  const toX = to.x + to.width / 2;
  const arc = [[fromX, from.y], [(fromX + toX) / 2, (from.y + to.y) / 2 - 70], [toX, to.y]];
  await move(chip, arc.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` })), ms, "ease-in-out");
  chip.remove();
}

/** @param {Holder} giver @param {Holder} taker @param {number} ms */
async function sendChip(giver, taker, ms) {
  recount(giver);
  feel(giver.seat, "wincing");
  await flyChip(giver, taker, Math.min(ms, slowestChipMs));
  recount(taker);
  feel(taker.seat, "delighted");
  sound("chip");
}

/** Drops new chips before each seat that is shown. @param {number} chips @param {number} antes @param {number} ms */
async function anteAgain(chips, antes, ms) {
  el("house-rule").textContent = say("Ante %d", antes);
  pop(el("house-rule"));
  await rest(0.3 * ms);
  const spots = el("spots").querySelectorAll(".spot");
  for (const spot of spots) {
    const seat = Number(spot.getAttribute("data-seat"));
    recount({ seat, chips });
    feel(seat, "delighted");
    const pile = spot.querySelector(".pile");
    const fall = [{ transform: "translateY(-60px)", opacity: 0 }, { transform: "none", opacity: 1 }];
    if (pile) await move(pile, fall, (0.3 * ms) / spots.length, "ease-in");
    sound("chip");
  }
}

/** @param {GameEvent} event @param {Table} _table @param {number} ms */
async function play(event, _table, ms) {
  const own = { seat: event.seat, chips: event.count };
  const other = { seat: event.other, chips: event.otherCount };
  switch (event.kind) {
    case "rolled":
      if (/^\.+$/.test(event.dice ?? "")) feel(event.seat, "delighted");
      return;
    case "chip":
      return sendChip(own, other, ms);
    case "took":
    case "jackpot":
      return sendChip(other, own, ms);
    case "passed":
      spotOf(event.seat)?.querySelector(".lives")?.replaceWith(lives(event.count));
      feel(event.seat, "sweating");
      return;
    case "ante":
      return anteAgain(event.count, event.number ?? 0, ms);
    case "out":
      spotOf(event.seat)?.lastElementChild?.replaceChildren(make("span", "stamp", say("Out")));
      feel(event.seat, "wincing");
      sound("bad");
      return;
  }
}

/** @type {Board<LcrView>} */
export const lcrBoard = { id: "lcr", felt: "hand", draw, cards, play };
