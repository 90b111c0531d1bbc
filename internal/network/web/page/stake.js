// The host's sheet for what a chip is worth: an amount, and a unit that is picked.
/** @import {Table} from "./types.js" */
import { el, input, onClick, onSubmit, select } from "./dom.js";
import { facts } from "./facts.js";
import { openSheet, submit } from "./sheets.js";

/** The unit that stands in the list for a word that is typed. */
const ownWord = "";

function showWord() {
  el("stake-word-field").hidden = select("stake-unit").value !== ownWord;
}

/** @param {Table} table */
export function openStake({ evening, playedFor }) {
  const fixed = Boolean(evening?.counted && !evening.ended);
  const unit = fixed || evening?.worth || evening?.unit ? (evening?.unit ?? "") : facts.units[0].unit;
  const listed = facts.units.some((offer) => offer.unit === unit);
  select("stake-unit").replaceChildren(...facts.units.map((offer) => new Option(offer.title, offer.unit)));
  select("stake-unit").value = listed ? unit : ownWord;
  input("stake-word").value = listed ? "" : unit;
  select("stake-unit").disabled = input("stake-word").disabled = fixed;
  el("stake-now").textContent = playedFor ?? "";
  showWord();
  openSheet("stake");
}

/** The stake as text for the server to read. A unit that is typed with the amount wins over the picked one. */
function typedStake() {
  const amount = input("stake-text").value;
  const picker = select("stake-unit");
  const unit = picker.value === ownWord ? input("stake-word").value.trim() : picker.value;
  const bare = !/[\p{L}\p{S}]/u.test(amount);
  return bare && unit && !picker.disabled ? `${amount} × ${unit}` : amount;
}

el("stake-unit").addEventListener("change", showWord);
onClick("stake-off", () => { submit({ type: "stake", worth: 0 }); });
onSubmit("stake-form", () => { submit({ type: "stake", text: typedStake() }); });
