// The row of characters that says how everyone stands, beside a board.
/** @import {Table} from "./types.js" */
/** @import {Mood} from "./figure.js" */
import { make } from "./dom.js";
import { toy } from "./figure.js";
import { actorOf, characterAt, colored, isYou, playsSeveral } from "./seats.js";
import { say } from "./words.js";

/** A crew is led by whoever acts next. @param {Table} table @param {number} seat @param {Mood} mood @param {...(Node | string)} details */
export function contender(table, seat, mood, ...details) {
  const player = actorOf(table.players?.[seat - 1]);
  const character = characterAt(table, seat);
  const name = make("bdi", "tag", isYou(table, player) && !playsSeveral(table) ? say("You") : (player?.name ?? ""));
  const body = toy(player?.character ?? character, player?.away || player?.left ? "asleep" : mood, Boolean(player?.bot));
  const item = colored(make("li", "", body, name, ...details), character);
  item.dataset.seat = String(seat);
  if (table.view?.turn === seat) item.setAttribute("aria-current", "true");
  return item;
}
