// The sheet for how the evening is to end: a cup's length and games, or a final.
/** @import {Cup, Planned, Table} from "./types.js" */
import { dialog, el, fill, make, onClick } from "./dom.js";
import { guard } from "./guard.js";
import { may } from "./seats.js";
import { askFirst, openSheet, sendOrSay, submit } from "./sheets.js";
import { startGame } from "./start.js";
import { say } from "./words.js";

/** @type {Table} */
let here;

/** The cup, while it has games to come. @param {Table} table */
export const cupOf = ({ evening }) => (evening?.ended ? undefined : evening?.cup);

/** @param {{games: number, minutes: number}} length */
function lengthButton({ games, minutes }) {
  const made = make("button", "", make("b", "", say("%d games", games)), make("small", "", say("About %d minutes", minutes)));
  made.dataset.key = String(games);
  made.addEventListener("click", () => {
    guard(); // The plan takes the place of the button.
    sendOrSay({ type: "cup", games });
  });
  return made;
}

/** @param {Planned} planned @param {number} at @param {Planned[]} choices */
function gameField(planned, at, choices) {
  const offered = choices.some(({ title }) => title === planned.title) ? choices : [planned, ...choices];
  const field = make("select", "", ...offered.map(({ title }) => new Option(title, title, false, title === planned.title)));
  field.setAttribute("aria-label", say("Game %d of the cup", at));
  field.addEventListener("change", () => {
    const { game, options } = offered[field.selectedIndex];
    sendOrSay({ type: "cup", at, game, options });
  });
  return field;
}

/** @param {Cup} cup @param {Planned[] | undefined} choices only a host has them */
function plannedItems({ games, played }, choices) {
  return games.map((planned, i) => {
    const number = make("b", "", i === games.length - 1 ? say("The final") : String(i + 1));
    const game = choices && i >= played ? gameField(planned, i + 1, choices) : make(i < played ? "del" : "span", "", planned.title);
    const item = make("li", "", number, game);
    if (i === played) item.setAttribute("aria-current", "step");
    return item;
  });
}

/** @param {Table} table */
export function drawPlan(table) {
  const cup = cupOf(table);
  const plans = may(table, "cup");
  const final = Boolean(table.evening?.final);
  const { lengths = [], choices } = (plans ? table.cups : undefined) ?? {};
  const offered = table.phase !== "playing" && (plans || Boolean(cup));
  here = table;
  if (!offered) dialog("plan").close();
  el("see-plan").hidden = !offered || (table.phase === "finished" && !cup); // The menu has it.
  for (const id of ["see-plan", "menu-cup", "plan-title"]) el(id).textContent = cup ? say("The cup") : say("Play a cup");
  el("plan-text").textContent = cup
    ? say("About %d minutes", cup.minutes)
    : say("Every game earns points, and the last is the final, for double points.");
  el("lengths").hidden = Boolean(cup);
  fill(el("lengths"), lengths, () => lengths.map(lengthButton));
  el("planned").hidden = !cup;
  fill(el("planned"), [cup, choices], () => (cup ? plannedItems(cup, choices) : []));
  el("plan-powers").hidden = !plans;
  el("call-final").hidden = Boolean(cup) && final;
  el("call-final").textContent = final ? say("Call off the final") : say("Play the final next");
  el("give-up").hidden = !cup;
  el("plan-go").hidden = !cup;
}

function callFinal() {
  if (cupOf(here)) {
    const text = say("The cup is cut short. The final is for double points, and ends the evening.");
    askFirst({ title: say("Play the final next?"), text, yes: say("The final") }, { type: "next", final: true });
  } else {
    submit({ type: "next", final: !here.evening?.final });
  }
}

function giveUp() {
  const text = say("The points stay, and you pick the games yourself.");
  askFirst({ title: say("Give up the cup?"), text, yes: say("Give up the cup") }, { type: "cup", games: 0 });
}

for (const id of ["see-plan", "menu-cup"]) onClick(id, () => { openSheet("plan"); });
onClick("call-final", callFinal);
onClick("give-up", giveUp);
onClick("plan-go", () => { startGame(here, here.phase === "finished" ? { type: "next", start: true } : { type: "start" }); });
