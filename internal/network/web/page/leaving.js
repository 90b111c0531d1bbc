// Going: the question before somebody leaves or is removed, in the server's words, and its last word afterwards.
/** @import {Chair, Departure, Table} from "./types.js" */
import { offerUndo } from "./banner.js";
import { dialog, el, onClick } from "./dom.js";
import { guard } from "./guard.js";
import { expect, send } from "./link.js";
import { keep, recall } from "./memory.js";
import { accountsOf, drawPayments } from "./payments.js";
import { may } from "./seats.js";
import { closeSheets, sendOrSay } from "./sheets.js";
import { say } from "./words.js";

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {Chair} [chair] whom the host would remove
 * @property {Set<string>} payments stay listed once ticked, so that a tick can be taken back
 * @property {boolean} [optional] it is not asked if the server has nothing to say
 */

/** @type {Table | undefined} */
let here;
/** The question that is open, or on its way. @type {Question | undefined} */
let question;
let lastState = "";
/** @type {() => void} */
let leftOffline;

/** @param {() => void} act */
export function onLeftOffline(act) {
  leftOffline = act;
}

/** Whether this phone has left its table, and the server has yet to say so. */
export const hasLeft = () => Boolean(recall("leaving"));

export function noteFree() {
  keep("leaving", "");
}

function leave() {
  if (send({ type: "leave" })) return;
  keep("leaving", "true");
  leftOffline();
}

/** @param {Question} next */
function ask(next) {
  const sent = (next.chair ? sendOrSay : send)({ type: "leaving", person: next.chair?.person });
  question = sent || !next.chair ? next : undefined;
  if (sent) expect(0);
  else showDeparture({ text: say("There is no connection. If you leave, the others are told when it is back.") });
}

/** @param {string} title */
export function askToLeave(title) {
  ask({ title, payments: new Set() });
}

/** @param {Chair} chair */
export function askToRemove(chair) {
  ask({ title: say("Remove %s?", chair.name), chair, payments: new Set() });
}

function close() {
  question = undefined;
  dialog("leaving").close();
}

function confirm() {
  const chair = question?.chair;
  guard();
  close();
  if (!chair) leave();
  else if (here && sendOrSay({ type: "remove", person: chair.person })) offerUndo(here, chair.name);
}

/** @param {Departure} departure */
export function showDeparture({ text, payments = [] }) {
  if (!question || !here) return;
  if (question.optional && !text && !dialog("leaving").open) {
    confirm();
    return;
  }
  const listed = question.payments;
  for (const { id } of payments) listed.add(id);
  el("leaving-title").textContent = question.title;
  el("leaving-text").textContent = text;
  el("stay").textContent = question.chair ? say("Not now") : say("Stay");
  el("confirm-leave").textContent = question.chair ? say("Remove") : say("Leave");
  const ticks = may(here, "paid");
  drawPayments(el("leaving-payments"), accountsOf(here), ticks, (payment) => ticks && listed.has(payment.id));
  if (dialog("leaving").open) return;
  closeSheets();
  guard();
  dialog("leaving").showModal();
  el("stay").focus();
}

/** Keeps an open question true. @param {Table | undefined} table */
export function followDeparture(table) {
  const person = question?.chair?.person;
  const removable = table && may(table, "remove") && table.chairs?.some((chair) => chair.person === person);
  const state = JSON.stringify({ ...table, view: undefined, leftMs: 0, totalMs: 0 }); // No move changes the answer.
  here = table;
  if (!table || (person && !removable)) close();
  else if (question && dialog("leaving").open && state !== lastState) send({ type: "leaving", person });
  lastState = state;
}

/** Shows why the table was left, and what is still to settle, until it is dismissed. @param {string} text */
export function showFarewell(text) {
  if (text !== recall("farewell")) keep("farewell", text);
  el("farewell-text").textContent = text;
  el("farewell").hidden = !text;
}

showFarewell(recall("farewell"));
onClick("close-farewell", () => {
  guard();
  showFarewell("");
  el("stage").focus();
});
onClick("leave", () => {
  const title = here?.party ? say("Leave the party?") : say("Leave this game?");
  ask({ title, payments: new Set(), optional: !here?.party });
});
onClick("stay", close);
el("leaving").addEventListener("cancel", close);
onClick("confirm-leave", confirm);
