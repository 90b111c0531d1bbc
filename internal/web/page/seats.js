// The players, as every game shows them.
/** @import {Player, Table} from "./types.js" */
import { el, make, styled } from "./dom.js";
import { facts } from "./facts.js";

/** Who this page is to the server. */
export const me = { id: 0, name: "", theme: "" };

/** @param {Player | undefined} player */
export const isMine = (player) => player?.id === me.id && !player.left;

/** @param {Table} table @returns {number} 0 for a watcher */
export const mySeat = (table) => (table.players ?? []).findIndex(isMine) + 1;

/** @template {HTMLElement} T @param {T} target @param {number} seat */
export const colored = (target, seat) => styled(target, { seat: facts.colors[seat - 1] ?? "", index: seat - 1 });

/** @param {number} seat */
export const emblem = (seat) => colored(make("span", "emblem"), seat);

/** @param {Player | undefined} player */
export function statusOf(player) {
  if (player?.left) return "left";
  if (player?.bot) return "bot";
  if (player?.away) return "away";
  return isMine(player) ? "you" : "";
}

/** @param {string | number} value @param {string} unit for a screen reader */
export function figure(value, unit) {
  return make("span", "figure", make("span", "unseen", `${unit}: `), make("b", "", String(value)));
}

/** @param {Table} table @param {number} seat @param {...(Node | string)} details */
export function plate(table, seat, ...details) {
  const player = table.players?.[seat - 1];
  const name = make("bdi", "", player?.name ?? "");
  const who = make("div", "who", emblem(seat), name, make("small", "", statusOf(player)));
  const item = colored(make("li", "plate", who, make("div", "holds", ...details)), seat);
  item.dataset.seat = String(seat);
  if (table.view?.turn === seat && !table.view.over) item.setAttribute("aria-current", "true");
  return item;
}

/** @param {number | undefined} seat */
export const plateOf = (seat) => el("seats").querySelector(`[data-seat="${seat ?? 0}"]`);
