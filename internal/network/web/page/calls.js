// The events of a game of calls. They never hold up the screen, as the next call does not wait.
/** @import {GameEvent, Table} from "./types.js" */
import { boardOf } from "./boards.js";
import { offer } from "./claim.js";
import { narrate } from "./screen.js";

let heard = { table: 0, n: 0 };

/**
 * A claimant gets its events twice, and tells them apart by number.
 * @param {Table} table @param {GameEvent[]} events
 */
export function playCalls(table, events) {
  for (const event of events) {
    if (event.n && heard.table === table.id && event.n <= heard.n) continue;
    if (event.n) heard = { table: table.id, n: event.n };
    const board = boardOf(table.game);
    if (!board.unspoken?.includes(event.kind)) narrate(event.text);
    void board.play(event, table, 0);
  }
}

/** Forgets the last game, whose events were numbered on their own. */
export function resetCalls() {
  heard = { table: 0, n: 0 };
  offer(0);
}
