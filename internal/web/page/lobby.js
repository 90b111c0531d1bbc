// The list of games, and the forms that enter or make one.
/** @import {Lobby, Summary} from "./types.js" */
import { action, button, count, el, fill, input, make, onClick, onSubmit, select } from "./dom.js";
import { facts, gameOf, ruleSetOf } from "./facts.js";
import { send } from "./link.js";

const pageSize = 20;
const phases = { waiting: "open", countdown: "starting", playing: "in play", finished: "finished" };
let page = 0;

/** @param {number} to */
export function browse(to) {
  page = to;
  send({ type: "browse", tablePage: page, pageSize });
}

/** @param {Summary} table */
function row(table) {
  const game = gameOf(table.game);
  const about = `${game.title} · ${count(table.count, "player")} · ${phases[table.phase]}`;
  const item = make("li", "", make("span", "grow", make("b", "", table.name), make("small", "", about)));
  item.dataset.table = String(table.id);
  if (table.phase === "finished") return item;
  if (table.count < game.maxPlayers && (table.phase !== "playing" || table.game === "lotto")) {
    item.append(action("Join", `Join ${table.name}`, () => send({ type: "enter", table: table.id })));
    item.lastElementChild?.classList.add("main");
  }
  item.append(action("Watch", `Watch ${table.name}`, () => send({ type: "watch", table: table.id })));
  return item;
}

/** @param {Lobby} lobby */
export function drawLobby(lobby) {
  const tables = lobby.tables ?? [];
  const free = lobby.free ?? [];
  if (page > 0 && page * pageSize >= lobby.tableCount) browse(0);
  fill(el("games"), tables, () => tables.map(row));
  el("no-games").hidden = lobby.tableCount > 0;
  el("pages").hidden = lobby.tableCount <= pageSize;
  button("older").disabled = page === 0;
  button("newer").disabled = (page + 1) * pageSize >= lobby.tableCount;
  const more = lobby.freeCount > free.length ? ` and ${lobby.freeCount - free.length} more` : "";
  el("free").textContent = `In the lobby: ${free.join(", ")}${more}`;
}

function drawOptions() {
  const ruleSet = ruleSetOf(select("rule-set").value);
  const chips = input("chips");
  chips.disabled = select("game-kind").value !== "lcr";
  el("lcr-options").hidden = chips.disabled;
  el("rule-summary").textContent = ruleSet.summary;
  chips.min = String(ruleSet.minChips);
  chips.max = String(ruleSet.maxChips);
  chips.value ||= chips.min;
}

select("game-kind").append(...facts.games.map((g) => new Option(`${g.title} (${g.minPlayers}–${g.maxPlayers})`, g.id)));
select("rule-set").append(...facts.ruleSets.map((r) => new Option(r.title, r.id)));
input("game-name").maxLength = facts.maxName;
drawOptions();
el("create-form").addEventListener("change", drawOptions);
onClick("older", () => {
  browse(page - 1);
});
onClick("newer", () => {
  browse(page + 1);
});
onClick("new-grid", () => send({ type: "new-grid" }));
onSubmit("code-form", () => send({ type: "enter", code: input("code").value }));
onSubmit("create-form", () => {
  const game = select("game-kind").value;
  const options = game === "lcr" ? { options: { rules: select("rule-set").value, chips: input("chips").valueAsNumber } } : {};
  send({ type: "create", game, name: input("game-name").value, private: input("private").checked, ...options });
});
