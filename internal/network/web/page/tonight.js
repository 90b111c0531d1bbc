// The evening's score, and how to settle up.
/** @import {Earlier, Standing, Tonight} from "./types.js" */
import { el, fill, make, onClick } from "./dom.js";
import { facts } from "./facts.js";
import { drawPayments } from "./payments.js";
import { scrollDownTo } from "./screen.js";
import { colored, emblem } from "./seats.js";
import { offerCopy } from "./share.js";
import { say, sentences } from "./words.js";

/** Whether the dock's button leads to the payments, past the score. */
let settling = false;

/** @param {Standing} person @param {boolean | undefined} byWins */
function scoreRow(person, byWins) {
  const wins = say("%d wins", person.wins);
  const place = make("span", "place", String(person.place ?? ""));
  const balance = make("small", person.net < 0 ? "down" : "up", person.balance ?? "");
  const who = make("span", "grow", make("bdi", "", person.name), balance);
  const score = make("span", "score", make("b", "", byWins ? wins : say("%d points", person.points)));
  if (person.wins > 0 && !byWins) score.append(make("small", "", wins));
  const row = make("li", person.place === 1 ? "leads" : "", place, emblem(person.character), who, score);
  row.dataset.name = person.name;
  return colored(row, person.character);
}

/** @param {Earlier} evening */
function earlierItem({ finished }) {
  const day = new Date(finished).toLocaleDateString(facts.language, { weekday: "long", day: "numeric", month: "long" });
  return make("div", "", make("h3", "", make("time", "", day)), make("ul", "payments"));
}

/** A settled evening stays for the host alone, who may take a tick back. @param {Earlier[]} earlier @param {boolean} ticks */
function drawEarlier(earlier, ticks) {
  const open = earlier.some((evening) => evening.payments);
  el("earlier").hidden = !open && !(ticks && earlier.length > 0);
  el("earlier-title").textContent = open ? say("An earlier evening has open payments") : say("Earlier evenings are settled");
  fill(el("evenings"), earlier.map((evening) => evening.finished), () => earlier.map(earlierItem));
  el("evenings").querySelectorAll("ul").forEach((list, i) => { drawPayments(list, [earlier[i]], ticks); });
}

/** @param {Tonight} tonight @param {boolean} ticks whether this phone may tick payments */
export function drawTonight(tonight, ticks) {
  const { games, people, byWins, paymentsText = "", purses = [], earlier = [] } = tonight;
  el("tonight").hidden = games === 0;
  el("tonight-games").textContent = say("%d games", games);
  fill(el("scores"), [people, byWins], () => people.map((person) => scoreRow(person, byWins)));
  el("settling").hidden = !tonight.counted;
  el("settling-title").textContent = tonight.payments ? say("To settle up") : say("Nothing left to settle");
  drawPayments(el("payments"), [tonight], ticks);
  el("purses-text").textContent = sentences(purses);
  drawEarlier(earlier, ticks);
  el("copy-payments").hidden = !paymentsText;
  el("payments-text").textContent = paymentsText;
  settling = Boolean(tonight.finale && tonight.counted);
  el("see-tonight").textContent = settling ? say("Settle up") : say("Tonight");
}

offerCopy("copy-payments", "payments-text", () => say("Copy the payments"), () => say("Hold the text to copy it"));
onClick("see-tonight", () => { scrollDownTo(settling ? "settling" : "tonight"); });
