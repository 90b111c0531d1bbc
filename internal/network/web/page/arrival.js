// The greeting of this phone's owner, while a table waits.
/** @import {Table} from "./types.js" */
import { el, fill, make } from "./dom.js";
import { me, ownerOf } from "./seats.js";
import { say } from "./words.js";

/** @param {Table} table */
export function drawArrival(table) {
  const owner = table.view || table.evening?.ended ? undefined : ownerOf(table, me.id);
  el("arrival").hidden = !owner;
  if (owner) fill(el("arrival"), owner.name, () => [make("h2", "shout", say("You’re in, %s!", owner.name))]);
}
