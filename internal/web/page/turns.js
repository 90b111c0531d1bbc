// A game of turns: showing a move, the Roll button, and the choices of a decision.
/** @import {Choice, GameEvent, Table, View} from "./types.js" */
import { boardOf } from "./boards.js";
import { throwDice } from "./dice.js";
import { button, el, fill, make, onClick, onSpace } from "./dom.js";
import { facesOf } from "./facts.js";
import { expect, send } from "./link.js";
import { say, setPrompt } from "./screen.js";
import { characterAt, emblem, isHost, isMine, mySeat } from "./seats.js";
import { buzz, sound } from "./sound.js";
import { stopTimer } from "./timer.js";

/** The turn that a press would answer. @type {{seat: number, turn: number} | undefined} */
let open;
let chimed = "";

/** Takes no more presses until the table is next drawn. */
export function closeTurn() {
  open = undefined;
  button("roll").disabled = true;
  el("choices").hidden = true;
}

/** Shows a move's events one after another. @param {Table} table @param {GameEvent[]} events */
export async function playTurn(table, events) {
  closeTurn();
  stopTimer();
  setPrompt("");
  el("dice").hidden = false;
  el("said").textContent = "";
  const faces = facesOf(table);
  for (const event of events) {
    if (event.kind === "rolled" && faces) await throwDice(el("dice"), event.dice ?? "", faces);
    say(event.text);
    await boardOf(table.game).play(event, table);
  }
}

/** @param {string} intent */
function answer(intent) {
  if (!open || !send({ type: "move", ...open, intent })) return;
  closeTurn();
  expect(0);
}

function roll() {
  if (!button("roll").disabled) answer("roll");
}

/** @param {Table} table @param {Choice} choice */
function choiceButton(table, choice) {
  const made = make("button", "", emblem(characterAt(table, choice.rival)), make("span", "", choice.label));
  made.dataset.move = choice.move;
  made.addEventListener("click", () => {
    answer(choice.move);
  });
  return made;
}

/** @param {Table} table @param {View} view */
export function drawTurn(table, view) {
  const seat = view.turn ?? 0;
  const player = table.players?.[seat - 1];
  const running = table.phase === "playing" && !table.paused;
  const mine = running && isMine(player);
  const standsIn = running && table.party && isHost(table) && (player?.away || player?.left);
  const choices = mine || standsIn ? (view.choices ?? []) : [];
  open = mine || standsIn ? { seat, turn: view.moves } : undefined;
  el("roll").hidden = table.phase !== "playing" || !(mySeat(table) || standsIn) || choices.length > 0;
  el("roll").textContent = standsIn ? `Roll for ${player.name}` : "Roll";
  el("roll").classList.toggle("stand-in", Boolean(standsIn));
  button("roll").disabled = !open || choices.length > 0;
  el("dice").hidden = choices.length > 0 || (table.phase !== "playing" && (mySeat(table) > 0 || Boolean(table.party)));
  el("choices").hidden = choices.length === 0;
  fill(el("choices"), [table.id, choices], () => choices.map((choice) => choiceButton(table, choice)));
  if (running) setPrompt(mine ? `Your turn! ${view.prompt}` : view.prompt);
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
onClick("roll", roll);
onSpace(button("roll"), roll);
