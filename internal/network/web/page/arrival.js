// The greeting of this phone's owner, while a table waits.
/** @import {Table} from "./types.js" */
import { el, fill, make } from "./dom.js";
import { posed } from "./figure.js";
import { characterAt, me, mySeat, ownerOf } from "./seats.js";
import { say } from "./words.js";

/** @param {Table} table */
export function drawArrival(table) {
  const owner = table.view || table.evening?.ended ? undefined : ownerOf(table, me.id);
  el("arrival").hidden = !owner;
  if (!owner) return;
  const character = owner.character ?? characterAt(table, mySeat(table));
  fill(el("arrival"), [owner.name, character], () => [
    posed("winner", character), make("h2", "shout", say("You’re in, %s!", owner.name)),
  ]);
}
