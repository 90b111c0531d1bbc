// A game of turns: showing a move, the Roll button, and the choices of a decision.
/** @import {Choice, GameEvent, Table, View} from "./types.js" */
import { boardOf } from "./boards.js";
import { captionMove, captionPrompt, captionPromptSoon } from "./caption.js";
import { onThrow } from "./cup.js";
import { throwDice } from "./dice.js";
import { button, el, fill, make, onClick, onSpace, place, styled } from "./dom.js";
import { facesOf } from "./facts.js";
import { guard } from "./guard.js";
import { expect, send } from "./link.js";
import { rest } from "./motion.js";
import { addMove } from "./moves.js";
import { announce, setPrompt } from "./screen.js";
import { actorOf, characterAt, colorOf, emblem, isHost, isMine, isYou, mySeat } from "./seats.js";
import { buzz, sound } from "./sound.js";
import { stopTimer } from "./timer.js";
import { say, sentences } from "./words.js";

/** The turn that a press would answer. @type {{seat: number, turn: number} | undefined} */
let open;
let chimed = "";
let offered = "";

const online = () => el("link").dataset.state === "online";

/** Sets one of the page's states, which the styles follow. @param {string} state @param {boolean} on */
const mark = (state, on) => document.body.toggleAttribute(`data-${state}`, on);

/** Takes no more presses until the table is next drawn. */
export function closeTurn() {
  open = undefined;
  button("roll").disabled = true;
  el("choices").hidden = true;
  for (const state of ["mine", "cup", "choosing"]) mark(state, false);
}

/** A roll is told until it has done something. A long move keeps that, and its latest sentence. @param {string[]} told */
const inShort = (told) => sentences(told.length > 1 ? [...told.slice(1, 2), ...told.slice(2).slice(-1)] : told);

/** The dice land within this share of a roll's time, and can be read for the remainder. */
const throwShare = 0.8;
/** At normal speed. Only a deciding roll is given longer, and its last die teeters. */
const longestThrowMs = 1500;

/** Where a board has no felt, the dice and the cup are in the dock. @param {Table} table */
function placeThrow(table) {
  place("throw", boardOf(table.game).felt ?? "throw-home");
}

/** Shows a move's events one after another, each for its own time. @param {Table} table @param {GameEvent[]} events */
export async function playTurn(table, events) {
  closeTurn();
  stopTimer();
  setPrompt("");
  placeThrow(table);
  el("throw").hidden = false;
  el("said").textContent = "";
  captionMove();
  const faces = facesOf(table);
  const told = [];
  // Ends are counted from the move's start, so that late frames do not add up and run into the next move.
  let endsAt = performance.now();
  const msLeft = () => Math.max(0, endsAt - performance.now());
  for (const event of events) {
    const ms = event.ms ?? 0;
    endsAt += ms / (table.speed ?? 1);
    if (event.kind === "rolled" && faces) {
      await throwDice(el("dice"), event.dice ?? "", faces, throwShare * msLeft(), ms > longestThrowMs);
    }
    const text = event.caption ?? event.text;
    if (text) {
      told.push(text);
      el("said").textContent = inShort(told);
      announce(text);
    }
    await boardOf(table.game).play(event, table, msLeft());
    await rest(msLeft());
  }
  addMove(told);
  captionPromptSoon();
}

/** @param {string} intent */
function answer(intent) {
  if (!open || !send({ type: "move", ...open, intent })) return;
  if (intent !== "roll") guard();
  closeTurn();
  expect(0);
}

function roll() {
  if (!button("roll").disabled) answer("roll");
}

/** @param {Choice} choice @param {...(Node | string)} children */
function choiceButton(choice, ...children) {
  const made = make("button", "", ...children);
  made.dataset.move = choice.move;
  made.addEventListener("click", () => {
    answer(choice.move);
  });
  return made;
}

/** @param {Table} table @param {View} view @param {Choice[]} choices */
function drawChoices(table, view, choices) {
  const offer = `${table.id}/${view.moves}`;
  place("choices", boardOf(table.game).felt ?? "choices-home");
  el("choices").hidden = choices.length === 0;
  mark("choosing", choices.length > 0);
  const labels = () => choices.map((one) => choiceButton(one, emblem(characterAt(table, one.rival)), one.label));
  const cards = () => boardOf(table.game).cards?.(table, choices, choiceButton, view) ?? labels();
  fill(el("choices"), [offer, choices], cards);
  if (choices.length === 0 || offered === offer) return;
  offered = offer;
  guard();
}

/** Shows only dice that this page saw thrown. @param {Table} table @param {View} view @param {boolean} choosing */
function drawThrow(table, view, choosing) {
  const felt = boardOf(table.game).felt;
  placeThrow(table);
  el("throw").hidden = table.phase !== "playing" || !facesOf(table) || (choosing && !felt);
  if (view.moves === 0) el("dice").replaceChildren();
}

/** @param {Table} table @param {View} view */
export function drawTurn(table, view) {
  const seat = view.turn ?? 0;
  const player = actorOf(table.players?.[seat - 1]);
  const running = table.phase === "playing" && !table.paused && online();
  const mine = running && isMine(player);
  const standsIn = running && table.party && isHost(table) && (player?.away || player?.left);
  const choices = mine || standsIn ? (view.choices ?? []) : [];
  open = mine || standsIn ? { seat, turn: view.moves } : undefined;
  el("roll").hidden = table.phase !== "playing" || !(mySeat(table) || standsIn) || choices.length > 0;
  const named = standsIn || (mine && !isYou(table, player)) ? player?.name : "";
  el("roll").textContent = named ? say("Roll for %s", named) : say("Roll");
  el("roll").classList.toggle("stand-in", Boolean(named));
  button("roll").disabled = !open || choices.length > 0;
  mark("mine", mine);
  mark("waits", !open);
  mark("untimed", !table.turnSeconds);
  mark("cup", mine && choices.length === 0);
  styled(document.body, { turn: colorOf(player?.character ?? characterAt(table, seat)) });
  drawThrow(table, view, choices.length > 0);
  drawChoices(table, view, choices);
  if (!running || choices.length || !el("said").textContent) captionPrompt();
  if (mine && !named) setPrompt(sentences([say("Your turn!"), view.prompt]), choices.length ? undefined : say("Your turn!"));
  else if (running) setPrompt((mine ? table.asked : undefined) ?? view.prompt);
  const turn = `${table.id}/${view.moves}`;
  if (!mine || chimed === turn) return;
  chimed = turn;
  sound("turn");
  buzz();
  // The group takes the focus, not a choice, so that one Space too many picks nothing.
  const control = el(choices.length ? "choices" : "roll");
  if (!document.activeElement?.closest("select, dialog")) control.focus({ preventScroll: true });
}

el("choices").tabIndex = -1;
new MutationObserver(() => {
  if (!online()) closeTurn();
}).observe(el("link"), { attributeFilter: ["data-state"] });
onThrow(roll);
onClick("roll", roll);
onSpace(button("roll"), roll);
