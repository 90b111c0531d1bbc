// The part of a chair's sheet in which the host lends the chair to a phone, or shares the controls with its phone.
/** @import {Chair, Player, Table} from "./types.js" */
import { el, fill, onClick, select } from "./dom.js";
import { hosts, may } from "./seats.js";
import { sendOrSay } from "./sheets.js";
import { say } from "./words.js";

/** @type {{table: Table, chair: Chair} | undefined} */
let shown;

/** @param {Table} table @param {Chair} chair */
export const ownsPhone = (table, chair) => !chair.bot && !chair.lentTo && chair.id !== table.creator;

/** The guests' devices, each under the name of its first person. @param {Table} table @returns {Player[]} */
export function phones(table) {
  const all = [...(table.chairs ?? []).filter((chair) => ownsPhone(table, chair)), ...(table.onlookers ?? [])];
  return all.filter((one) => one.id !== table.creator && one === all.find((other) => other.id === one.id));
}

/** @param {Table} table @param {Chair} chair */
export function drawLending(table, chair) {
  shown = { table, chair };
  const choices = [{ id: 0, name: say("The host's screen") }, ...phones(table).map(({ id, name }) => ({ id, name }))];
  el("chair-phone-field").hidden = !may(table, "lend") || Boolean(chair.bot) || ownsPhone(table, chair) || choices.length === 1;
  fill(el("chair-phone"), [choices, chair], () =>
    choices.map(({ id, name }) => new Option(name, String(id), false, id === (chair.lentTo ?? 0))),
  );
  el("chair-share").hidden = !may(table, "share") || !ownsPhone(table, chair);
  el("chair-share").textContent = hosts(table, chair.id) ? say("Stop sharing the controls") : say("Share the host's controls");
}

el("chair-phone").addEventListener("change", () => {
  if (shown) sendOrSay({ type: "lend", person: shown.chair.person, player: Number(select("chair-phone").value) });
});
onClick("chair-share", () => {
  if (shown) sendOrSay({ type: "share", player: shown.chair.id, on: !hosts(shown.table, shown.chair.id) });
});
