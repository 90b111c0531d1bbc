// Lists of payments, which a party's host can tick.
/** @import {Account, Payment, Table} from "./types.js" */
import { action, fill, make } from "./dom.js";
import { guard } from "./guard.js";
import { sendOrSay } from "./sheets.js";
import { say } from "./words.js";

/** Tonight's account, and those of the earlier evenings. @param {Table} table @returns {Account[]} */
export const accountsOf = ({ evening }) => (evening ? [evening, ...(evening.earlier ?? [])] : []);

/** @param {Payment} payment @param {boolean} paid @param {boolean} ticks */
function row({ id, text }, paid, ticks) {
  const item = make("li", paid ? "paid" : "", make("span", "grow", text));
  if (ticks) {
    const label = paid ? say("Paid") : say("Mark paid");
    const tick = action(label, say("%s: %s", label, text), () => {
      guard();
      sendOrSay({ type: "paid", payment: id, undo: paid });
    });
    tick.dataset.key = id;
    tick.setAttribute("aria-pressed", String(paid));
    item.append(tick);
  } else if (paid) {
    item.append(make("small", "", say("Paid")));
  }
  return item;
}

/**
 * Open and paid payments share one order, so that a tick moves no row.
 * @param {HTMLElement} list @param {Account[]} accounts @param {boolean} ticks @param {(payment: Payment) => boolean} listed
 */
export function drawPayments(list, accounts, ticks, listed = () => true) {
  const paid = accounts.flatMap((account) => account.paid ?? []);
  const open = accounts.flatMap((account) => account.payments ?? []);
  const all = [...open, ...paid].filter(listed).sort((a, b) => a.text.localeCompare(b.text) || a.id.localeCompare(b.id));
  list.hidden = all.length === 0;
  fill(list, [all, paid, ticks], () => all.map((payment) => row(payment, paid.includes(payment), ticks)));
}
