// The form that makes a table.
import { el, input, onSubmit, select } from "./dom.js";
import { facts, gameOf, onFacts } from "./facts.js";
import { send } from "./link.js";
import { optionsForm } from "./options.js";
import { say } from "./words.js";

/** Each game's fields, kept so that their values outlast a look at another game. */
const forms = /** @type {Map<string, ReturnType<typeof optionsForm>>} */ (new Map());

function chosenForm() {
  const game = select("game-kind").value;
  const form = forms.get(game) ?? optionsForm(gameOf(game));
  forms.set(game, form);
  return form;
}

function drawOptions() {
  const { minPlayers, maxPeople } = gameOf(select("game-kind").value);
  el("game-size").textContent = say("For %d to %d players.", minPlayers, maxPeople);
  el("game-options").replaceChildren(chosenForm().element);
}

/** Words the form, and keeps what has been chosen in it. */
function drawForm() {
  const chosen = select("game-kind").value;
  select("game-kind").replaceChildren(...facts.games.map(({ id, title }) => new Option(title, id, false, id === chosen)));
  for (const [game, form] of forms) forms.set(game, optionsForm(gameOf(game), "", form.read()));
  drawOptions();
}

input("game-name").maxLength = facts.maxName;
onFacts(drawForm);
el("game-kind").addEventListener("change", drawOptions);
onSubmit("create-form", () => {
  const game = select("game-kind").value;
  const options = chosenForm().read();
  // A game of calls keeps its open lobby, with its countdown.
  const party = gameOf(game).style === "turns" ? true : undefined;
  send({ type: "create", game, name: input("game-name").value, private: input("private").checked, options, party });
});
