// The stamps on a family card. They are for fun, and only this phone knows of them.
/** @import {FamilyView} from "./types.js" */
import { keep, recall } from "./memory.js";

/** A number waits through its own call and the next, and is then stamped for you. */
const callsToStamp = 2;
/** Enough for the waiting numbers of twenty cards. */
const stampsKept = 40;

const made = () => recall("stamps").split(" ");

/** A card is the same in the next game, so a stamp names its call too. @param {FamilyView} view @param {number} seat @param {number} number */
const nameOf = (view, seat, number) => [seat, view.called.indexOf(number), number].join("/");

/** The called numbers that a seat has yet to stamp. @param {FamilyView} view @param {number} seat */
export function unstamped(view, seat) {
  const { marked, grid } = view.seats[seat - 1];
  const celebrated = view.firstLine.includes(seat) ? grid.filter((line) => line.every((n) => marked.includes(n))).flat() : [];
  const waiting = view.called.slice(-callsToStamp).filter((n) => marked.includes(n) && !celebrated.includes(n));
  return waiting.filter((n) => !made().includes(nameOf(view, seat, n)));
}

/** @param {FamilyView} view @param {number} seat @param {number} number */
export function stamp(view, seat, number) {
  keep("stamps", [...made(), nameOf(view, seat, number)].slice(-stampsKept).join(" "));
}

export function forgetStamps() {
  keep("stamps", "");
}
