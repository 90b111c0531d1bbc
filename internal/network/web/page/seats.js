// The players, as every game shows them.
/** @import {Player, Request, Table} from "./types.js" */
import { make, styled } from "./dom.js";
import { facts } from "./facts.js";
import { say } from "./words.js";

/** Who this page is to the server, and that server's theme. */
export const me = { id: 0, name: "", theme: "" };

/** Whether a device has the host's controls. @param {Table} table @param {number} device */
export const hosts = (table, device) => table.creator === device || Boolean(table.cohosts?.includes(device));

/** @param {Table} table */
export const isHost = (table) => hosts(table, me.id);

/** Whether the server would take a request from this phone now. @param {Table} table @param {Request["type"]} request */
export function may(table, request) {
  const shared = isHost(table) ? table.cohostsMay : table.guestsMay;
  return (table.creator === me.id ? table.hostMay : shared)?.includes(request) ?? false;
}

/** The one person at a device, or of several its owner. @param {Table} table @param {number} device */
export function ownerOf(table, device) {
  /** @type {Player[]} */
  const people = (table.chairs ?? table.players ?? []).filter((p) => p.id === device && !p.bot && !("lentTo" in p));
  if (people.length === 1) return people[0];
  return people.find((p) => (table.party ? p.own : device === me.id && p.name === me.name));
}

/** The host, unless that is a screen: a chair at a window's big screen is never the host. @param {Table} table */
export const hostOf = (table) => (table.atHome ? undefined : ownerOf(table, table.creator));

/** A crew, or else the player alone. @param {Player | undefined} player @returns {Player[]} */
export const membersOf = (player) => player?.members ?? (player ? [player] : []);

/** Whoever makes a seat's next move. @param {Player | undefined} player */
export const actorOf = (player) => player?.members?.find((member) => member.person === player.acting) ?? player;

/** @param {Player | undefined} player */
export const titleOf = (player) => (player && membersOf(player).length > 1 ? say("%s's crew", player.name) : (player?.name ?? ""));

/** A crew is this phone's only while its next move is. @param {Player | undefined} player */
export const isMine = (player) => player?.id === me.id && !player.left && !player.bot;

/** Of the people whom this phone plays for, only its owner is "you". So is their crew. @param {Table} table @param {Player | undefined} player */
export function isYou(table, player) {
  return membersOf(player).some((one) => isMine(one) && (!table.party || one.person === ownerOf(table, me.id)?.person));
}

/** @param {Table} table */
export const mySeats = (table) => (table.players ?? []).flatMap((player, i) => (membersOf(player).some(isMine) ? [i + 1] : []));

/** @param {Table} table @returns {number} 0 for a watcher */
export const mySeat = (table) => mySeats(table).at(0) ?? 0;

/** The seat of this phone's owner, or else the first that it plays. @param {Table} table */
export function ownSeat(table) {
  const name = ownerOf(table, me.id)?.name;
  const isOwn = (/** @type {Player} */ player) => membersOf(player).some((one) => isMine(one) && one.name === name);
  return (table.players ?? []).findIndex(isOwn) + 1 || mySeat(table);
}

/** @param {Table} table */
export const playsSeveral = (table) => (table.players ?? []).flatMap(membersOf).filter(isMine).length > 1;

/** The seat that this phone shows: whichever of its own is to act, or else its owner's. @param {Table} table */
export function shownSeat(table) {
  const turn = table.view?.turn ?? table.view?.winner ?? 1;
  return isMine(table.players?.[turn - 1]) ? turn : ownSeat(table) || turn;
}

/** @param {Table} table @param {number} seat */
export const characterAt = (table, seat) => table.players?.[seat - 1]?.character ?? facts.characters[seat - 1] ?? "";

/** @param {string} character */
export const colorOf = (character) => facts.colors[facts.characters.indexOf(character)] ?? "";

/** @template {HTMLElement} T @param {T} target @param {string} character */
export function colored(target, character) {
  return styled(target, { seat: colorOf(character), index: facts.characters.indexOf(character) });
}

/** @param {string} character */
export const emblem = (character) => colored(make("span", "emblem"), character);

/** A name on its owner's colour, in smaller letters if it is long. @param {string} name */
export const nameTag = (name) => styled(make("bdi", "tag", name), { fit: name.length > 10 ? 0.82 : 1 });

/** @param {Table} table @param {Player | undefined} player */
export function statusOf(table, player) {
  if (player?.left) return say("has gone");
  if (player?.bot) return say("bot");
  if (player?.away) return say("away");
  return isYou(table, player) ? say("you") : "";
}

/** @param {string | number} value @param {string} unit for a screen reader */
export function figure(value, unit) {
  return make("span", "figure", make("span", "unseen", say("%s:", unit), " "), make("b", "", String(value)));
}

/** @param {Table} table @param {number} seat @param {...(Node | string)} details */
export function plate(table, seat, ...details) {
  const player = table.players?.[seat - 1];
  const names = membersOf(player).map(({ name }) => make("bdi", "", name));
  const character = characterAt(table, seat);
  const who = make("div", "who", emblem(character), ...names, make("small", "", statusOf(table, player)));
  const item = colored(make("li", "plate", who, make("div", "holds", ...details)), character);
  item.dataset.seat = String(seat);
  if (table.view?.turn === seat && !table.view.over) item.setAttribute("aria-current", "true");
  return item;
}
