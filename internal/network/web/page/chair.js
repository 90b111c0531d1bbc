// The sheet for one chair. The host may change any, and a guest their own name and character.
/** @import {Chair, ChairChange, Table} from "./types.js" */
import { keepsScore, mayTakeBack } from "./banner.js";
import { action, button, dialog, el, fill, input, onClick, onSubmit, select } from "./dom.js";
import { facts, gameOf, levelOf } from "./facts.js";
import { changeCard, drawGrid, isFamily } from "./grid.js";
import { guard } from "./guard.js";
import { askToRemove } from "./leaving.js";
import { drawLending } from "./lending.js";
import { keep } from "./memory.js";
import { submitName } from "./namesake.js";
import { emblem, isHost, isMine, may, me, ownerOf, titleOf } from "./seats.js";
import { closeSheets, openSheet, sendOrSay, submit } from "./sheets.js";
import { say } from "./words.js";

/** The chair on the sheet, and its place from 1. @type {{table: Table, chair: Chair, at: number} | undefined} */
let shown;

/** @param {Table} table @param {Chair} chair */
const mayChange = (table, chair) => may(table, "chair") && (isHost(table) || chair.id === me.id);

/** Whether a chair's sheet has anything for this phone. @param {Table} table @param {Chair} chair */
export const hasSheet = (table, chair) => mayChange(table, chair) || mayTakeBack(table, chair);

/** During a game, a chair takes only a new name. @param {Table} table */
const maySeat = (table) => isHost(table) && table.phase !== "playing";

/** Who may play a chair. @param {Table} table @param {string} person what to call one @param {string} chosen */
export function playerKinds(table, person, chosen = "") {
  const levels = new Set([...gameOf(table.game).levels, chosen].filter(Boolean));
  const bots = [...levels].map((level) => new Option(levelOf(level).player, level, false, level === chosen));
  return [new Option(person, ""), ...bots];
}

/** @param {ChairChange} wanted */
function change(wanted) {
  if (shown) sendOrSay({ type: "chair", person: shown.chair.person, ...wanted });
}

/** @param {string} character @param {Chair} chair @param {Chair[]} chairs */
function characterButton(character, chair, chairs) {
  const made = action("", facts.animals[character], () => { change({ character }); });
  made.append(emblem(character));
  made.setAttribute("aria-pressed", String(character === chair.character));
  made.disabled = chairs.some((other) => other !== chair && other.character === character);
  return made;
}

/** Crews are numbered from the first chair's, and seats from the first to roll. @param {Table} table @param {Chair} chair */
function crewPicks({ players, firstChair = 0 }, chair) {
  const crews = (players ?? []).map((crew, i, all) => {
    const number = ((firstChair + i) % all.length) + 1;
    return new Option(titleOf(crew), String(number), false, number === chair.crew);
  });
  return [new Option(say("As dealt"), "0"), ...crews];
}

/** @param {Chair} chair */
function languagePicks(chair) {
  const own = facts.languages.map(({ language, name }) =>
    Object.assign(new Option(name, language, false, language === chair.language), { lang: language }));
  return [new Option(say("As the screen"), "screen"), ...own];
}

/** @param {Table} table @param {Chair} chair */
function draw(table, chair) {
  const chairs = table.chairs ?? [];
  const at = chairs.indexOf(chair) + 1;
  const myOnlyChair = isMine(chair) && !chair.lentTo && chairs.filter((one) => isMine(one) && !one.lentTo).length === 1;
  shown = { table, chair, at };
  el("chair-title").textContent = chair.name;
  el("chair-head").replaceChildren(emblem(chair.character));
  el("rename-form").hidden = !mayChange(table, chair);
  el("chair-was").hidden = !chair.was;
  el("chair-was-text").textContent = keepsScore(chair);
  el("chair-new").hidden = !maySeat(table);
  el("chair-take-back").hidden = !mayTakeBack(table, chair);
  drawLending(table, chair);
  // It stays while somebody sits out, so that the buttons below it keep still.
  el("chair-crews").hidden = !isHost(table) || table.phase !== "waiting" || chairs.length <= gameOf(table.game).maxPlayers;
  select("chair-crew").disabled = !may(table, "deal-crews") || !chair.seat;
  button("deal-crews").disabled = !may(table, "deal-crews");
  fill(el("chair-crew"), [table.players, table.firstChair, chair], () => crewPicks(table, chair));
  el("chair-language-field").hidden = !mayChange(table, chair) || Boolean(chair.bot);
  fill(el("chair-language"), chair, () => languagePicks(chair));
  el("chair-card").hidden = !isFamily(table) || !may(table, "new-grid") || !mayChange(table, chair);
  if (!el("chair-card").hidden) drawGrid(el("chair-grid"), [], 0, chair.grid);
  el("chair-changes").hidden = !maySeat(table);
  el("chair-place").textContent = say("Chair %d of %d", at, chairs.length);
  button("chair-earlier").disabled = at === 1;
  button("chair-later").disabled = at === chairs.length;
  button("chair-first").disabled = table.first === chair.name;
  el("chair-pick").hidden = table.phase !== "waiting" || (chairs.every((other) => other.seat) && !may(table, "deal-crews"));
  el("chair-pick").textContent = chair.seat ? say("Sit out") : say("Play this game");
  el("chair-bot-field").hidden = myOnlyChair;
  fill(el("chair-bot"), [table.game, chair], () => playerKinds(table, say("A person"), chair.bot));
  el("chair-remove").hidden = !may(table, "remove") || myOnlyChair;
  el("characters").hidden = !mayChange(table, chair) || table.phase === "playing";
  fill(el("characters"), [chair, chairs], () => facts.characters.map((one) => characterButton(one, chair, chairs)));
}

/** @param {Table} table @param {string} person */
export function openChair(table, person) {
  const chair = table.chairs?.find((one) => one.person === person);
  if (!chair) return;
  input("chair-name").value = chair.name;
  draw(table, chair);
  guard(); // Remove may now be under the finger.
  openSheet("chair");
}

/** Keeps an open sheet true, and closes it when its chair has gone. @param {Table} table */
export function drawChair(table) {
  if (!dialog("chair").open) return;
  const chair = table.chairs?.find((other) => other.person === shown?.chair.person);
  if (chair && hasSheet(table, chair)) draw(table, chair);
  else closeSheets();
}

function rename() {
  if (!shown) return;
  const { table, chair } = shown;
  const { person } = chair;
  const name = input("chair-name").value;
  const request = /** @type {const} */ ({ type: "chair", person, rename: name });
  if (name.trim() && chair === ownerOf(table, me.id)) keep("name", name.trim());
  if (maySeat(table)) submitName(table, name, request, (becomes) => ({ type: "chair", person, becomes }));
  else submit(request);
}

input("chair-name").maxLength = facts.maxName;
onSubmit("rename-form", rename);
onClick("chair-new", () => {
  if (shown) submit({ type: "chair", person: shown.chair.person, becomes: "new" });
});
onClick("chair-take-back", () => {
  if (shown) submit({ type: "take-back", person: shown.chair.person });
});
onClick("chair-earlier", () => { change({ to: (shown?.at ?? 0) - 1 }); });
onClick("chair-later", () => { change({ to: (shown?.at ?? 0) + 1 }); });
onClick("chair-first", () => { change({ first: true }); });
onClick("chair-pick", () => { change({ pick: shown?.chair.seat ? "watches" : "plays" }); });
el("chair-bot").addEventListener("change", () => { change({ bot: select("chair-bot").value }); });
el("chair-crew").addEventListener("change", () => { change({ crew: Number(select("chair-crew").value) }); });
el("chair-language").addEventListener("change", () => { change({ language: select("chair-language").value }); });
onClick("deal-crews", () => { submit({ type: "deal-crews" }); });
onClick("chair-new-card", () => {
  if (shown) changeCard(shown.chair);
});
onClick("chair-remove", () => {
  if (shown) askToRemove(shown.chair);
});
