// The evening's score, how to settle up, and the crown at its end.
/** @import {Earlier, Standing, Tonight} from "./types.js" */
import { el, fill, make, onClick } from "./dom.js";
import { facts } from "./facts.js";
import { still } from "./motion.js";
import { drawPayments } from "./payments.js";
import { celebrate, crowned } from "./result.js";
import { colored, emblem } from "./seats.js";
import { and, say, sentences } from "./words.js";

/** The table at which the evening was seen to end. The next one is for the next game. */
let crownedAt = 0;

/** @param {Standing} person @param {boolean} leads */
function scoreRow(person, leads) {
  const balance = make("small", person.net < 0 ? "down" : "up", person.balance ?? "");
  const who = make("span", "grow", make("bdi", "", person.name), balance);
  const wins = make("b", "", say("%d wins", person.wins));
  const row = make("li", leads ? "leads" : "", emblem(person.character), who, wins);
  row.dataset.name = person.name;
  return colored(row, person.character);
}

/** @param {string[]} leaders */
function verdict(leaders) {
  if (leaders.length === 0) return say("The evening is over.");
  if (leaders.length === 1) return say("%s wins the evening!", leaders[0]);
  return say("%s share the evening!", and(leaders));
}

/** @param {Tonight} tonight @param {number} table its id */
function drawCrowning({ ended, people, leaders = [] }, table) {
  const fresh = ended && crownedAt === 0;
  crownedAt = ended ? crownedAt || table : 0;
  const champions = people.filter((person) => leaders.includes(person.name)).map((person) => person.character);
  el("crowning").hidden = crownedAt !== table;
  el("champion").textContent = verdict(leaders);
  fill(el("champions"), champions, () => champions.map(crowned));
  if (!fresh) return;
  el("stage").scrollTop = 0;
  el("champion").focus();
  celebrate();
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

/** @param {Tonight} tonight @param {number} table its id @param {boolean} ticks whether this phone may tick payments */
export function drawTonight(tonight, table, ticks) {
  const { games, people, leaders = [], purses = [], earlier = [] } = tonight;
  el("tonight").hidden = games === 0;
  el("tonight-games").textContent = say("%d games", games);
  fill(el("scores"), people, () => people.map((person) => scoreRow(person, leaders.includes(person.name))));
  el("settling").hidden = !tonight.counted;
  el("settling-title").textContent = tonight.payments ? say("To settle up") : say("Nothing left to settle");
  drawPayments(el("payments"), [tonight], ticks);
  el("purses-text").textContent = sentences(purses);
  drawEarlier(earlier, ticks);
  drawCrowning(tonight, table);
}

onClick("see-tonight", () => {
  el("stage").focus({ preventScroll: true });
  el("tonight").scrollIntoView({ behavior: still() ? "instant" : "smooth" });
});
el("stage").addEventListener("scroll", () => {
  el("dock").toggleAttribute("data-scrolled", el("stage").scrollTop > el("stage").clientHeight / 2);
});
