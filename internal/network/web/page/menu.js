// The menu, and a party host's sheets for another game and a new player.
/** @import {Options, Table} from "./types.js" */
import { boardOf } from "./boards.js";
import { playerKinds } from "./chair.js";
import { el, input, make, onClick, onSubmit } from "./dom.js";
import { linkOf } from "./door.js";
import { facts, gameOf } from "./facts.js";
import { toy } from "./figure.js";
import { submitName } from "./namesake.js";
import { optionsForm } from "./options.js";
import { offerPicks, picked } from "./picks.js";
import { may } from "./seats.js";
import { askFirst, openSheet, submit } from "./sheets.js";
import { openStake } from "./stake.js";
import { startGame } from "./start.js";
import { say } from "./words.js";

/** The buttons of the host's menu, with the request that each leads to. */
const powers = /** @type {const} */ ([
  ["menu-game", "next"], ["menu-cup", "cup"], ["menu-add", "add-seat"], ["menu-stake", "stake"], ["shuffle", "shuffle"],
  ["restart", "restart"], ["lock", "lock"], ["end-evening", "end-evening"],
]);

/** @type {Table} */
let party;
/** @type {ReturnType<typeof optionsForm>} */
let nextForm;
/** What each game was last played with here. @type {Map<string, Options | undefined>} */
const lastOptions = new Map();

/** @param {Table} table */
export function drawMenu(table) {
  party = table;
  if (table.party) lastOptions.set(table.game, table.options);
  else lastOptions.clear();
  for (const [id, request] of powers) el(id).hidden = !may(table, "next") || !may(table, request);
  el("next-warning").hidden = table.phase !== "playing";
  el("lock").textContent = table.locked ? say("Unlock") : say("Lock the party");
  el("menu-code").textContent = table.code ?? "";
  el("menu-link").textContent = linkOf(table);
}

function drawNextOptions() {
  const game = picked(el("next-kind"));
  nextForm = optionsForm(gameOf(game), "next-", lastOptions.get(game), boardOf(game).atParty);
  el("next-options").replaceChildren(nextForm.element);
}

/** @param {string} game */
function chest(game) {
  const made = make("span", "chest");
  made.dataset.game = game;
  return made;
}

function openNext() {
  offerPicks("next-kind", facts.games.map(({ id, title }) => ({ value: id, text: title, picture: chest(id) })), party.game);
  drawNextOptions();
  openSheet("next");
}

function goOn() {
  submit({ type: "next", game: picked(el("next-kind")), options: nextForm.read(), on: party.phase === "playing" });
}

export function openAdd() {
  input("add-name").value = "";
  const picks = playerKinds(party, say("A person here")).map(({ value, text }, i) => {
    const picture = toy(facts.characters[i] ?? "", value ? "idle" : "delighted", Boolean(value));
    return { value, text, picture };
  });
  offerPicks("add-kind", picks, "");
  openSheet("add");
}

function add() {
  const name = input("add-name").value;
  const level = picked(el("add-kind"));
  if (level) submit({ type: "add-bot", name, level });
  else submitName(party, name, { type: "add-seat", name }, (person) => ({ type: "add-seat", person }));
}

function restart() {
  const text = say("It is dealt again at once, and what was played counts for nothing.");
  startGame(party, { type: "restart" }, { title: say("Restart this game?"), text, yes: say("Restart") });
}

function endEvening() {
  const text = say("Whoever has the most points is crowned. The next game begins a new score.");
  askFirst({ title: say("End the evening?"), text, yes: say("End it") }, { type: "end-evening" });
}

input("add-name").maxLength = facts.maxName;
el("next-kind").addEventListener("change", drawNextOptions);
onClick("open-menu", () => { openSheet("menu"); });
for (const id of ["see-how", "menu-how"]) onClick(id, () => { openSheet("how"); });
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
