// The name screen: whose party it is, and the guest's name and character.
/** @import {Preview, Somebody} from "./types.js" */
import { el, fill, input, make, onSubmit } from "./dom.js";
import { codeInAddress, codeTyped, introduce } from "./door.js";
import { facts, gameOf, onFacts } from "./facts.js";
import { toy } from "./figure.js";
import { glance } from "./link.js";
import { keep, recall } from "./memory.js";
import { show } from "./screen.js";
import { emblem } from "./seats.js";
import { personButton } from "./who.js";
import { isolate, say } from "./words.js";

const mostGreeters = 3;

/** Where the link leads, once the server has said. @type {Preview | undefined} */
let party;
/** Why the link leads nowhere. @type {{text: string, atHome?: boolean} | undefined} */
let refusal;
/** @type {() => void} */
let named;

/** @param {() => void} act is called once the guest has said who they are */
export function onNamed(act) {
  named = act;
}

/** @param {string} name @param {string} [person] */
function goIn(name, person) {
  introduce(name, person, Boolean(party));
  named();
}

/** @param {Somebody} somebody */
const vacantButton = (somebody) => personButton(somebody, () => { goIn(somebody.name, somebody.person); });

/** @param {string} character */
const isTaken = (character) => party?.taken?.includes(character) ?? false;

/** The guest's own character, or until they have one, those who are there already. */
function drawGreeters() {
  const picked = recall("character");
  const others = (party?.taken ?? facts.characters).slice(0, mostGreeters);
  const mine = facts.characters.includes(picked) && !isTaken(picked);
  el("greeters").replaceChildren(...(mine ? [toy(picked, "delighted")] : others.map((one) => toy(one, "hopeful"))));
}

/** @param {string} character */
function option(character) {
  const radio = Object.assign(make("input", ""), { type: "radio", name: "character", value: character });
  radio.setAttribute("aria-label", facts.animals[character]);
  radio.addEventListener("change", () => {
    keep("character", character);
    drawGreeters();
  });
  return make("span", "option", radio, emblem(character), make("small", "", say("taken")));
}

/** The options outlast the server's answer, so that a tap in progress lands. */
function drawCast() {
  fill(el("cast"), facts.characters, () => facts.characters.map(option));
  for (const radio of el("cast").querySelectorAll("input")) {
    radio.disabled = isTaken(radio.value);
    radio.checked = !radio.disabled && radio.value === recall("character");
    radio.parentElement?.querySelector("small")?.toggleAttribute("hidden", !radio.disabled);
  }
}

function invitation() {
  if (refusal) return [say("Take a seat"), refusal.text];
  if (party?.locked) return [party.name, say("The host has locked this party against newcomers.")];
  if (!party) return [say("Take a seat"), facts.games.map((game) => game.title).join(" · ")];
  const about = [gameOf(party.game).title, say("%d players", party.count)].join(" · ");
  if (!party.host) return [party.name, about];
  const whose = party.party ? say("%s’s party", party.host) : say("%s’s table", party.host);
  return [whose, `${isolate(party.name)} · ${about}`];
}

function draw() {
  [el("whose").textContent, el("whose-game").textContent] = invitation();
  drawCast();
  el("gate").hidden = !refusal?.atHome;
  el("name-form").hidden = Boolean(refusal?.atHome ?? party?.locked);
  const people = [...(party?.vacant ?? []), ...(party?.locked ? party.present ?? [] : [])];
  el("vacant").hidden = people.length === 0;
  fill(el("vacant-people"), people, () => people.map(vacantButton));
  drawGreeters();
}

function lookAhead() {
  const code = codeInAddress();
  party = undefined;
  draw();
  glance(code, (answer) => {
    if (code !== codeInAddress()) return;
    party = answer.type === "found" ? answer.found : undefined;
    // Before a hello an open lobby can judge only a whole link.
    refusal = answer.type === "refused" && (answer.atHome || code.includes("-")) ? answer : undefined;
    draw();
  });
}

export function askName() {
  input("name").value = recall("name");
  show("name", "LCR", "");
  lookAhead();
}

input("name").maxLength = facts.maxName;
onSubmit("name-form", () => { goIn(input("name").value); });
onSubmit("gate", () => {
  const before = location.hash;
  location.hash = codeTyped("gate-code");
  if (location.hash === before) lookAhead();
});
onFacts(() => {
  if (document.body.dataset.screen === "name") draw();
});
addEventListener("hashchange", () => {
  if (document.body.dataset.screen === "name") lookAhead();
});
