// Flying Chess: the sky round your plane, where everyone is, and the lucky wheel's two cards.
/** @import {Board, Choice, ChoiceButton, FlyingView, GameEvent, Table} from "./types.js" */
/** @import {Mood} from "./figure.js" */
import { abridged, el, make, styled } from "./dom.js";
import { facts, gameOf } from "./facts.js";
import { setMood } from "./figure.js";
import { contender } from "./lineup.js";
import { characterAt, emblem, figure, membersOf, plate, shownSeat, titleOf } from "./seats.js";
import { drawSky, fly, spinWheel, squareOf, squaresAhead } from "./sky.js";
import { sound } from "./sound.js";
import { say, sentences } from "./words.js";

/** The sky in words. @param {Table} table @param {FlyingView} view @param {number} followed */
function describe(table, view, followed) {
  const square = view.seats[followed - 1]?.square ?? 1;
  const ahead = facts.squares.slice(square, square + squaresAhead);
  const specials = ahead.flatMap((kind, i) => {
    const special = facts.legend.find((one) => one.kind === kind);
    return special ? [say("Ahead, on %d: %s.", square + i + 1, special.title)] : [];
  });
  const planes = view.seats.map((seat, i) => say("%s is on %d.", titleOf(table.players?.[i]), seat.square));
  return sentences([say("The board."), ...planes, ...specials]);
}

/** On the race bar, the room behind a pilot is their lead over the next. So no two faces overlap. @param {number[]} squares */
function spreadPilots(squares) {
  const rising = squares.map((square, i) => ({ square, i })).sort((a, b) => a.square - b.square);
  rising.forEach(({ square, i }, order) => {
    const pilot = el("pilots").children[i];
    if (pilot instanceof HTMLElement) styled(pilot, { order, lead: square - (rising[order - 1]?.square ?? 1) });
  });
  styled(el("pilots"), { "to-go": facts.squares.length - Math.max(...squares) });
}

/** @param {Table} table @param {FlyingView} view */
function draw(table, view) {
  const followed = shownSeat(table);
  const crewAt = (/** @type {number} */ seat) => membersOf(table.players?.[seat - 1]).map((one) => one.character ?? characterAt(table, seat));
  drawSky(view.seats.map(({ square }, i) => ({ crew: crewAt(i + 1), square })), followed);
  for (const id of ["board", "atlas"]) el(id).setAttribute("aria-label", describe(table, view, followed));
  el("pilots").replaceChildren(...view.seats.map(({ paused, square }, i) => {
    const awake = view.turn === i + 1 ? "hopeful" : "idle";
    const note = paused ? make("small", "unseen", say("paused")) : "";
    const pilot = contender(table, i + 1, paused ? "asleep" : awake, figure(square, say("Square")), note);
    pilot.querySelector(".tag")?.setAttribute("class", "unseen");
    return pilot;
  }));
  spreadPilots(view.seats.map(({ square }) => square));
  el("seats").replaceChildren(...view.seats.map(({ paused, square }, i) =>
    plate(table, i + 1, make("small", "", paused ? say("paused") : ""), figure(square, say("Square"))),
  ));
}

/** @param {number} seat @param {number} square @param {number} ms @param {Mood} mood */
async function send(seat, square, ms, mood) {
  const pilot = el("pilots").children[seat - 1];
  const face = pilot?.firstElementChild;
  if (face instanceof HTMLElement) setMood(face, mood);
  await fly(seat, square, ms);
  pilot?.querySelector(".figure b")?.replaceChildren(String(square));
}

/** A short flight ends early, so that its hops are no slower than others. */
const leastBeats = 4;

/** @param {number} seat @param {number} goal @param {number} ms */
async function hop(seat, goal, ms) {
  const hopMs = ms / Math.max(goal - squareOf(seat), leastBeats);
  for (let square = squareOf(seat) + 1; square <= goal; square++) {
    await send(seat, square, hopMs, "hopeful");
    sound("hop");
  }
}

/** @param {GameEvent} event @param {Table} _table @param {number} eventMs */
async function play({ kind, seat = 0, other = 0, count: square, otherCount: otherSquare }, _table, eventMs) {
  const ms = 0.8 * eventMs; // The remainder shows where everyone has landed.
  switch (kind) {
    case "flew":
      return hop(seat, square, ms);
    case "spun":
      sound("shake");
      return spinWheel(ms);
    case "warped":
      sound("good");
      return send(seat, square, ms, "delighted");
    case "exploded":
      sound("bad");
      return send(seat, square, ms, "wincing");
    case "swapped":
      sound("good");
      await Promise.all([send(seat, square, ms, "delighted"), send(other, otherSquare, ms, "wincing")]);
      return;
    case "captured":
    case "bombed":
      sound("bad");
      return send(other, otherSquare, ms, "wincing");
  }
}

/** A screen reader hears the whole label. @param {Table} table @param {Choice} choice */
function target(table, choice) {
  const name = make("bdi", "", titleOf(table.players?.[choice.rival - 1]));
  const outcome = choice.verb === "swap" ? say("You to %d", choice.count) : say("Back to %d", choice.rivalCount);
  const brief = make("span", "target", name, make("b", "", outcome));
  return [emblem(characterAt(table, choice.rival)), ...abridged(brief, choice.label)];
}

/**
 * A card for each verb, with a button on it for each rival.
 * @param {Table} table @param {Choice[]} choices @param {ChoiceButton} button
 */
function cards(table, choices, button) {
  return [...new Set(choices.map((choice) => choice.verb))].map((verb) => {
    const rivals = choices.filter((choice) => choice.verb === verb);
    const buttons = rivals.map((choice) => button(choice, ...target(table, choice)));
    const card = make("div", "deal", make("b", "", gameOf(table.game).verbs[verb]), ...buttons);
    card.dataset.verb = verb;
    return card;
  });
}

/** @type {Board<FlyingView>} */
export const flyingBoard = { id: "flying-chess", draw, play, cards };
