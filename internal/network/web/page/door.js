// Coming and going: the code in the address, and the Leave button.
/** @import {Sighting, Table} from "./types.js" */
import { dialog, el, onClick } from "./dom.js";
import { guard } from "./guard.js";
import { leavingCosts, leavingText } from "./leaving.js";
import { send } from "./link.js";
import { hasRoom } from "./lobby.js";
import { say } from "./words.js";

export const codeInAddress = () => location.hash.replace(/%20|[^a-z\d-]/gi, "").slice(0, 64);

/** The code of a link that has yet to be followed, with its secret if it has one. */
let wanted = codeInAddress();
/** Whether the server has been asked where that link leads. */
let looked = false;
/** @type {Table | undefined} */
let here;

/** @param {Table} table */
const linkCode = (table) => [table.code, table.secret].filter(Boolean).join("-");

/** @param {Table} table */
export const linkOf = (table) => `${location.origin}${location.pathname}#${linkCode(table)}`;

function setAddress() {
  const hash = here ? `#${linkCode(here)}` : "";
  if (location.hash !== hash) history.replaceState(null, "", location.pathname + hash);
}

/** @param {string} question */
function ask(question) {
  if (!here) return;
  el("leaving-title").textContent = question;
  el("leaving-text").textContent = leavingText(here);
  if (!dialog("leaving").open) dialog("leaving").showModal();
}

function stay() {
  wanted = "";
  dialog("leaving").close();
  setAddress();
}

/** Notes where the server says we are, and follows a link from there. @param {Table | undefined} table */
export function arrive(table) {
  here = table;
  if (table?.code === wanted.split("-")[0].toUpperCase()) wanted = "";
  if (table) el("leaving-text").textContent = leavingText(table);
  else dialog("leaving").close();
  if (!wanted) {
    setAddress();
  } else if (table) {
    looked ||= send({ type: "look", code: wanted });
  } else {
    const sent = send({ type: "enter", code: wanted });
    if (sent) wanted = "";
  }
}

/** @param {Sighting} other where the link leads */
export function found(other) {
  if (!wanted) return;
  if (hasRoom(other)) ask(say("Leave, and join %s?", other.name));
  else ask(say("%s has no seat for you. Leave anyway?", other.name));
}

/** Gives up a link that was refused. */
export function notFound() {
  if (wanted && looked && !dialog("leaving").open) stay();
}

/** A new connection will not bring the answer to a look. */
export function forgetLook() {
  looked = false;
}

addEventListener("hashchange", () => {
  wanted = codeInAddress();
  looked = false;
  dialog("leaving").close();
  if (wanted && document.body.dataset.screen !== "name") arrive(here);
});

dialog("leaving").addEventListener("cancel", stay);
onClick("stay", stay);
onClick("leave", () => {
  if (here && leavingCosts(here)) ask(here.party ? say("Leave the party?") : say("Leave this game?"));
  else send({ type: "leave" });
});
onClick("confirm-leave", () => {
  guard();
  dialog("leaving").close();
  send({ type: "leave" });
});
