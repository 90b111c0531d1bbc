// "Is this you?": the people whom a phone at a party's door could be, and its wait for a yes.
/** @import {Preview, Somebody} from "./types.js" */
import { dialog, el, make } from "./dom.js";
import { guard } from "./guard.js";
import { emblem } from "./seats.js";
import { openSheet } from "./sheets.js";
import { say } from "./words.js";

/** @param {Somebody} somebody @param {(somebody: Somebody) => void} pick */
export function personButton(somebody, pick) {
  const made = make("button", "", emblem(somebody.character), make("bdi", "", somebody.name));
  made.dataset.name = somebody.name;
  made.addEventListener("click", () => {
    guard();
    pick(somebody);
  });
  return made;
}

/** The likeliest come first, and nobody twice. @param {Preview} found */
export function candidates({ you, namesake, vacant = [] }) {
  const all = [you ?? [], namesake ?? [], vacant].flat();
  return all.filter((one) => one === all.find((other) => other.person === one.person));
}

/** @param {Preview} found @param {string} text why a newcomer is refused, if they are @param {(somebody: Somebody) => void} pick */
export function askWho(found, text, pick) {
  const buttons = candidates(found).map((somebody) => personButton(somebody, pick));
  if (found.you ?? found.namesake) buttons[0].classList.add("main");
  el("who-title").textContent = buttons.length ? say("Is this you?") : say("Join the party?");
  el("who-text").textContent = text || (buttons.length ? say("Pick your name to get your chair and your score back.") : "");
  el("who-people").replaceChildren(...buttons);
  el("who-new").textContent = buttons.length ? say("No, I am somebody else") : say("Join");
  el("who-new").hidden = Boolean(found.locked);
  guard();
  openSheet("who");
}

/** @param {string} text */
export function showWait(text) {
  el("wait-text").textContent = text;
  guard();
  openSheet("wait");
}

export function closeWho() {
  dialog("who").close();
  dialog("wait").close();
}
