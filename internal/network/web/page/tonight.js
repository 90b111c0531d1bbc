// The evening's score, and how to settle up.
/** @import {Earlier, Standing, Tonight} from "./types.js" */
import { abridged, el, fill, make, onClick, styled } from "./dom.js";
import { facts } from "./facts.js";
import { posed } from "./figure.js";
import { drawPayments } from "./payments.js";
import { crowned } from "./podium.js";
import { colored, nameTag } from "./seats.js";
import { offerCopy } from "./share.js";
import { closeSheets, openSheet } from "./sheets.js";
import { say, sentences } from "./words.js";

const mostInARow = 5;
/** The leader's tower, in chips. */
const tallest = { inOneRow: 14, inACrowd: 4 };

/** Somebody on a tower of chips in their colour. @param {Standing} person @param {number} chips @param {boolean | undefined} byWins */
function tower(person, chips, byWins) {
  const leads = person.place === 1;
  const wins = say("%d wins", person.wins);
  const star = make("b", "star", String(byWins ? person.wins : person.points));
  const score = abridged(star, byWins ? wins : say("%d points", person.points));
  const stack = make("span", "tower", ...Array.from({ length: chips }, () => make("i", "")));
  const figure = leads ? crowned(person.character) : posed("standing", person.character);
  const balance = make("small", person.net < 0 ? "balance down" : "balance", person.balance ?? "");
  const notes = make("span", "notes", nameTag(person.name), ...score, balance, make("small", "", person.wins && !byWins ? wins : ""));
  const item = make("li", leads ? "leads" : "", make("span", "climber", figure, stack), notes);
  item.dataset.name = person.name;
  item.value = person.place ?? 0;
  return colored(item, person.character);
}

/** @param {Standing[]} people @param {boolean | undefined} byWins */
function drawTowers(people, byWins) {
  const scores = people.map((person) => (byWins ? person.wins : person.points));
  const rows = Math.ceil(people.length / mostInARow);
  const chipsAPoint = (rows > 1 ? tallest.inACrowd : tallest.inOneRow) / Math.max(1, ...scores);
  styled(el("scores"), { across: Math.ceil(people.length / rows) }).classList.toggle("crowded", rows > 1);
  fill(el("scores"), [people, byWins], () => people.map((person, i) => tower(person, Math.ceil(scores[i] * chipsAPoint), byWins)));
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
  for (const id of ["see-tonight", "menu-tonight"]) el(id).hidden = games === 0;
  el("tonight-games").textContent = say("%d games", games);
  drawTowers(people, byWins);
  el("settling").hidden = !tonight.counted;
  el("settling-title").textContent = tonight.payments ? say("To settle up") : say("Nothing left to settle");
  drawPayments(el("payments"), [tonight], ticks);
  el("purses-text").textContent = sentences(purses);
  drawEarlier(earlier, ticks);
  el("copy-payments").hidden = !paymentsText;
  el("payments-text").textContent = paymentsText;
  el("see-tonight").textContent = tonight.finale && tonight.counted ? say("Settle up") : say("Tonight");
  el("play-on").hidden = el("rematch").hidden || Boolean(tonight.finale);
  el("play-on").textContent = el("rematch").textContent;
}

offerCopy("copy-payments", "payments-text", () => say("Copy the payments"), () => say("Hold the text to copy it"));
for (const id of ["see-tonight", "menu-tonight", "close-purses"]) onClick(id, () => { openSheet("tonight"); });
onClick("play-on", () => {
  closeSheets();
  el("rematch").click();
});
