// The menu, and a party host's sheets for another game and a new player.
/** @import {Table} from "./types.js" */
import { playerKinds } from "./chair.js";
import { el, input, onClick, onSubmit, select } from "./dom.js";
import { linkOf } from "./door.js";
import { facts, gameOf } from "./facts.js";
import { optionsForm } from "./options.js";
import { isHost } from "./seats.js";
import { askFirst, openSheet, submit } from "./sheets.js";
import { openStake } from "./stake.js";
import { say } from "./words.js";

/** @type {Table} */
let party;
/** @type {ReturnType<typeof optionsForm>} */
let nextForm;

/** @param {Table} table */
export function drawMenu(table) {
  const playing = table.phase === "playing";
  party = table;
  el("powers").hidden = !table.party || !isHost(table);
  for (const id of ["menu-stake", "shuffle"]) el(id).hidden = playing;
  for (const id of ["restart", "next-warning"]) el(id).hidden = !playing;
  el("end-evening").hidden = playing || !table.evening?.games || Boolean(table.evening.ended);
  el("lock").textContent = table.locked ? say("Unlock") : say("Lock the party");
  el("menu-code").textContent = table.code ?? "";
  el("menu-link").textContent = linkOf(table);
}

function drawNextOptions() {
  const game = select("next-kind").value;
  nextForm = optionsForm(gameOf(game), "next-", game === party.game ? party.options : {});
  el("next-options").replaceChildren(nextForm.element);
}

function openNext() {
  select("next-kind").replaceChildren(...facts.games.map((game) => new Option(game.title, game.id)));
  select("next-kind").value = party.game;
  drawNextOptions();
  openSheet("next");
}

function goOn() {
  submit({ type: "next", game: select("next-kind").value, options: nextForm.read(), on: party.phase === "playing" });
}

export function openAdd() {
  input("add-name").value = "";
  el("add-kind").replaceChildren(...playerKinds(party, say("A person here")));
  openSheet("add");
}

function add() {
  const name = input("add-name").value;
  const level = select("add-kind").value;
  submit(level ? { type: "add-bot", name, level } : { type: "add-seat", name });
}

function restart() {
  const text = say("It is dealt again at once, and what was played counts for nothing.");
  askFirst({ title: say("Restart this game?"), text, yes: say("Restart") }, { type: "restart" });
}

function endEvening() {
  const text = say("Whoever has won most is crowned. The next game begins a new score.");
  askFirst({ title: say("End the evening?"), text, yes: say("End it") }, { type: "end-evening" });
}

input("add-name").maxLength = facts.maxName;
el("next-kind").addEventListener("change", drawNextOptions);
onClick("open-menu", () => { openSheet("menu"); });
onClick("other-game", openNext);
onClick("menu-game", openNext);
onClick("menu-add", openAdd);
onClick("menu-stake", () => { openStake(party); });
onClick("restart", restart);
onClick("end-evening", endEvening);
onClick("shuffle", () => { submit({ type: "shuffle" }); });
onClick("lock", () => { submit({ type: "lock", on: !party.locked }); });
onSubmit("next-form", goOn);
onSubmit("add-form", add);
