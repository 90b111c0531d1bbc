// The sheet for one chair. The host may change any, and a guest their own character.
/** @import {Chair, ChairChange, Table} from "./types.js" */
import { action, button, dialog, el, fill, input, onClick, onSubmit, select } from "./dom.js";
import { facts, gameOf, levelOf } from "./facts.js";
import { guard } from "./guard.js";
import { send } from "./link.js";
import { emblem, isHost, isMine } from "./seats.js";
import { closeSheets, openSheet, submit } from "./sheets.js";
import { say } from "./words.js";

/** The chair on the sheet, and its place from 1. @type {{chair: Chair, at: number} | undefined} */
let shown;

/** @param {Table} table @param {Chair} chair */
export const canChange = (table, chair) => isHost(table) || (isMine(chair) && table.phase !== "playing");

/** Who may play a chair. @param {Table} table @param {string} person what to call one @param {string} chosen */
export function playerKinds(table, person, chosen = "") {
  const levels = new Set([...gameOf(table.game).levels, chosen].filter(Boolean));
  const bots = [...levels].map((level) => new Option(levelOf(level).player, level, false, level === chosen));
  return [new Option(person, ""), ...bots];
}

/** @param {ChairChange} wanted */
function change(wanted) {
  if (shown) send({ type: "chair", name: shown.chair.name, ...wanted });
}

/** @param {string} character @param {Chair} chair @param {Chair[]} chairs */
function characterButton(character, chair, chairs) {
  const made = action("", facts.animals[character], () => { change({ character }); });
  made.append(emblem(character));
  made.setAttribute("aria-pressed", String(character === chair.character));
  made.disabled = chairs.some((other) => other !== chair && other.character === character);
  return made;
}

/** @param {Table} table @param {Chair} chair */
function draw(table, chair) {
  const chairs = table.chairs ?? [];
  const at = chairs.indexOf(chair) + 1;
  const playing = table.phase === "playing";
  const myOnlyChair = isMine(chair) && chairs.filter(isMine).length === 1;
  shown = { chair, at };
  el("chair-title").textContent = chair.name;
  el("chair-head").replaceChildren(emblem(chair.character));
  el("chair-changes").hidden = !isHost(table) || playing;
  el("chair-place").textContent = say("Chair %d of %d", at, chairs.length);
  button("chair-earlier").disabled = at === 1;
  button("chair-later").disabled = at === chairs.length;
  button("chair-first").disabled = table.first === chair.name;
  el("chair-pick").hidden = table.phase !== "waiting" || chairs.every((other) => other.seat);
  el("chair-pick").textContent = chair.seat ? say("Sit out") : say("Play this game");
  el("chair-bot-field").hidden = myOnlyChair;
  fill(el("chair-bot"), [table.game, chair], () => playerKinds(table, say("A person"), chair.bot));
  el("chair-remove").hidden = !isHost(table) || myOnlyChair;
  el("characters").hidden = playing;
  fill(el("characters"), [chair, chairs], () => facts.characters.map((one) => characterButton(one, chair, chairs)));
}

/** @param {Table} table @param {Chair} chair */
export function openChair(table, chair) {
  input("chair-name").value = chair.name;
  draw(table, table.chairs?.find((other) => other.name === chair.name) ?? chair);
  guard(); // Remove may now be under the finger.
  openSheet("chair");
}

/** Keeps an open sheet true, and closes it when its chair has gone. @param {Table} table */
export function drawChair(table) {
  if (!dialog("chair").open) return;
  const chair = table.chairs?.find((other) => other.name === shown?.chair.name);
  if (chair && canChange(table, chair)) draw(table, chair);
  else closeSheets();
}

input("chair-name").maxLength = facts.maxName;
onSubmit("rename-form", () => {
  if (shown) submit({ type: "chair", name: shown.chair.name, rename: input("chair-name").value });
});
onClick("chair-earlier", () => { change({ to: (shown?.at ?? 0) - 1 }); });
onClick("chair-later", () => { change({ to: (shown?.at ?? 0) + 1 }); });
onClick("chair-first", () => { change({ first: true }); });
onClick("chair-pick", () => { change({ pick: shown?.chair.seat ? "watches" : "plays" }); });
el("chair-bot").addEventListener("change", () => { change({ bot: select("chair-bot").value }); });
onClick("chair-remove", () => {
  if (shown) submit({ type: "remove", name: shown.chair.name });
});
