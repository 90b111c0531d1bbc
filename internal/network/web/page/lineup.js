// The row of characters that says how everyone stands, beside a board.
/** @import {Table} from "./types.js" */
/** @import {Mood} from "./figure.js" */
import { make } from "./dom.js";
import { toy } from "./figure.js";
import { characterAt, colored, isYou, playsSeveral } from "./seats.js";
import { say } from "./words.js";

/** @param {Table} table @param {number} seat @param {Mood} mood @param {...(Node | string)} details */
export function contender(table, seat, mood, ...details) {
  const player = table.players?.[seat - 1];
  const character = characterAt(table, seat);
  const name = make("bdi", "tag", isYou(table, player) && !playsSeveral(table) ? say("You") : (player?.name ?? ""));
  const item = colored(make("li", "", toy(character, player?.away || player?.left ? "asleep" : mood, Boolean(player?.bot)), name, ...details), character);
  item.dataset.seat = String(seat);
  if (table.view?.turn === seat) item.setAttribute("aria-current", "true");
  return item;
}
