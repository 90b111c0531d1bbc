// Coming in: the code in the address, and the way from a code to a chair.
/** @import {Preview, Somebody, Table} from "./types.js" */
import { dialog, el, input, onClick, onSubmit } from "./dom.js";
import { askToLeave } from "./leaving.js";
import { send } from "./link.js";
import { hasRoom } from "./lobby.js";
import { look } from "./look.js";
import { keep, recall } from "./memory.js";
import { me, ownerOf } from "./seats.js";
import { refuse } from "./sheets.js";
import { askWho, candidates, closeWho } from "./who.js";
import { say } from "./words.js";

/**
 * A visit is a code that has yet to be followed to its table.
 * @typedef {object} Visit
 * @property {string} code with its secret, if it has one
 * @property {string} [person] whom the guest has said they are
 * @property {boolean} [sawVacant] the name screen has offered the vacant people already
 * @property {boolean} [comingBack] nobody asked for it: the party went on without this phone
 * @property {"look" | "enter"} [sent] what this connection has asked about it
 */

export const codeInAddress = () => location.hash.replace(/%20|[^a-z\d-]/gi, "").slice(0, 64);

/** A field may hold a whole link, whose code follows the #. @param {string} field */
export const codeTyped = (field) => input(field).value.normalize("NFKC").replace(/.*#/, "").trim();

/** @returns {Visit | undefined} */
const visitInAddress = () => (codeInAddress() ? { code: codeInAddress() } : undefined);

let visit = visitInAddress();
/** @type {Table | undefined} */
let here;
/** A name that a known guest has just changed to. A party that knows them would keep the old one. */
let newName = "";
/** @type {() => void} */
let turnedBack;

/** @param {Table} table */
export const linkCode = (table) => [table.code, table.secret].filter(Boolean).join("-");

/** @param {Table} table */
export const linkOf = (table) => `${location.origin}${location.pathname}#${linkCode(table)}`;

function endVisit() {
  visit = undefined;
  closeWho();
  const hash = here ? `#${linkCode(here)}` : "";
  if (location.hash !== hash) history.replaceState(null, "", location.pathname + hash);
}

/** @param {() => void} act is called when a guest is back at the door of a window's party */
export function onTurnedBack(act) {
  turnedBack = act;
}

export const atHome = () => el("lobby").classList.contains("at-home");

/** Ends a visit that led to no chair. A window has no lobby to go back to, so its code is kept for the name screen. */
function turnBack() {
  if (!visit || here || !atHome()) {
    endVisit();
    return;
  }
  visit = { code: visit.code };
  closeWho();
  history.replaceState(null, "", `${location.pathname}#${visit.code}`);
  turnedBack();
}

/** @param {string | undefined} person an id, or "new" */
function enterAs(person) {
  if (!visit) return;
  if (person === "new") newName = "";
  visit.person = person;
  visit.sent = send({ type: "enter", code: visit.code, person }) ? "enter" : undefined;
}

/** @param {Somebody} somebody @param {Preview} found */
function become({ person, name }, found) {
  if (person !== found.you?.person) newName = "";
  keep("name", newName || name);
  enterAs(person);
}

/** @param {Visit} looked @param {Preview | undefined} found @param {string} refusal */
function decide(looked, found, refusal = "") {
  if (looked !== visit) return;
  if (!found || (refusal && candidates(found).length === 0)) {
    endVisit();
    if (!looked.comingBack) refuse(refusal);
  } else if (here) {
    const open = hasRoom(found) && !refusal;
    askToLeave(open ? say("Leave, and join %s?", found.name) : say("%s has no seat for you. Leave anyway?", found.name));
  } else if (!found.party) {
    enterAs(undefined);
  } else if (refusal || looked.comingBack || found.you || found.namesake || (found.vacant && !looked.sawVacant)) {
    askWho(found, refusal, (somebody) => { become(somebody, found); });
  } else {
    enterAs("new");
  }
}

function proceed() {
  const current = visit;
  if (!current) endVisit();
  else if (current.sent) return;
  else if (current.person && !here) enterAs(current.person);
  else if (look(current.code, recall("name"), (found, refusal) => { decide(current, found, refusal); })) current.sent = "look";
}

/** Notes that the server has us at a table. @param {Table} table */
export function arrive(table) {
  const own = table.party ? ownerOf(table, me.id) : undefined;
  if (newName && own?.person && own.name !== newName) send({ type: "chair", person: own.person, rename: newName });
  newName = "";
  here = table;
  if (visit?.sent === "enter" || table.code === visit?.code.split("-")[0].toUpperCase()) visit = undefined;
  proceed();
}

/** Notes that the server has us at no table. @param {boolean} returning it says so to a new connection */
export function standOutside(returning) {
  if (returning && here?.party) visit ??= { code: linkCode(here), comingBack: true };
  if (visit) visit.sent = undefined;
  if (here?.atHome) input("code").value = linkCode(here); // No list leads back.
  here = undefined;
  proceed();
}

/** Asks again at the next word of where we are, as a new connection brings no answers to the last one's questions. */
export function reopenVisit() {
  if (visit) visit.sent = undefined;
}

/** Gives up a visit whose entry was refused. */
export function turnAway() {
  if (visit?.sent === "enter") turnBack();
}

/**
 * Notes what was said on the name screen.
 * @param {string} name @param {string | undefined} person who was picked there @param {boolean} sawVacant
 */
export function introduce(name, person, sawVacant) {
  newName = !person && recall("token") && name !== recall("name") ? name : "";
  keep("name", name);
  if (visit) visit = { code: visit.code, person, sawVacant };
}

function stopWaiting() {
  send({ type: "leave" });
  turnBack();
}

addEventListener("hashchange", () => {
  visit = visitInAddress();
  dialog("leaving").close();
  if (visit && document.body.dataset.screen !== "name") proceed();
});
onSubmit("code-form", () => {
  visit = { code: codeTyped("code") };
  proceed();
});
onClick("who-new", () => { enterAs("new"); });
onClick("who-cancel", turnBack);
onClick("wait-cancel", stopWaiting);
onClick("stay", endVisit);
el("who").addEventListener("cancel", turnBack);
el("wait").addEventListener("cancel", stopWaiting);
el("leaving").addEventListener("cancel", endVisit);
