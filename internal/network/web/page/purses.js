// The host's sheet for who pays for whom.
/** @import {Standing, Table} from "./types.js" */
import { dialog, el, fill, make, onClick } from "./dom.js";
import { may } from "./seats.js";
import { openSheet, sendOrSay } from "./sheets.js";
import { say } from "./words.js";

/** @param {Standing} person @param {Standing[]} people */
function payerField({ person, name }, people) {
  const others = people.filter((other) => other.person !== person);
  const payers = make("select", "", new Option(say("Nobody else"), ""), ...others.map((one) => new Option(one.name, one.person)));
  payers.dataset.name = name;
  payers.dataset.person = person;
  payers.addEventListener("change", () => sendOrSay({ type: "purse", person, paidBy: payers.value }));
  return make("label", "", say("Who pays for %s?", name), payers);
}

/** @param {Table} table */
export function drawPurses(table) {
  const people = table.evening?.people ?? [];
  el("open-purses").hidden = !may(table, "purse");
  if (!may(table, "purse")) dialog("purses").close();
  // The fields outlast a pick, and so keep the focus.
  fill(el("payers"), people.map((one) => [one.person, one.name]), () => people.map((one) => payerField(one, people)));
  for (const payers of el("payers").querySelectorAll("select")) {
    const payer = people.find((one) => one.person === payers.dataset.person)?.paidBy ?? "";
    if (payers.value !== payer) payers.value = payer;
  }
}

onClick("open-purses", () => { openSheet("purses"); });
