// The toy chests, and the sheet that makes a table from one.
/** @import {Game} from "./types.js" */
import { el, input, make, onSubmit } from "./dom.js";
import { facts, gameOf, onFacts } from "./facts.js";
import { optionsForm } from "./options.js";
import { openSheet, submit } from "./sheets.js";
import { say } from "./words.js";

/** Each game's fields, kept so that their values outlast a look at another game. */
const forms = /** @type {Map<string, ReturnType<typeof optionsForm>>} */ (new Map());
let chosen = facts.games[0].id;

function chosenForm() {
  const form = forms.get(chosen) ?? optionsForm(gameOf(chosen));
  forms.set(chosen, form);
  return form;
}

function drawSheet() {
  const { title, minPlayers, maxPeople } = gameOf(chosen);
  el("new").dataset.game = chosen;
  el("new-title").textContent = title;
  el("game-size").textContent = say("For %d to %d players.", minPlayers, maxPeople);
  el("game-options").replaceChildren(chosenForm().element);
}

/** @param {Game} game */
function chest({ id, title }) {
  const made = make("button", "chest", make("span", "", title));
  made.dataset.game = id;
  made.setAttribute("aria-haspopup", "dialog");
  made.addEventListener("click", () => {
    chosen = id;
    drawSheet();
    openSheet("new");
  });
  return made;
}

/** Words the chests and the sheet, and keeps what has been chosen in it. */
function draw() {
  el("chests").replaceChildren(...facts.games.map(chest));
  for (const [game, form] of forms) forms.set(game, optionsForm(gameOf(game), "", form.read()));
  drawSheet();
}

input("game-name").maxLength = facts.maxName;
onFacts(draw);
onSubmit("create-form", () => {
  const options = chosenForm().read();
  // A game of calls keeps its open lobby, with its countdown.
  const party = gameOf(chosen).style === "turns" ? true : undefined;
  submit({ type: "create", game: chosen, name: input("game-name").value, private: input("private").checked, options, party });
});
