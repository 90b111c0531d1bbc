// Questions about a party's people that hold nobody up. One shows at a time, above the table.
/** @import {Chair, Request, Table} from "./types.js" */
import { el, onClick } from "./dom.js";
import { guard } from "./guard.js";
import { announce } from "./screen.js";
import { isHost, isMine, may, me } from "./seats.js";
import { sendOrSay } from "./sheets.js";
import { buzz } from "./sound.js";
import { say } from "./words.js";

/**
 * A banner with no `decline` is merely put away by its second button.
 * @typedef {{key: string, text: string, yes: string, accept: Request, decline?: Request}} Banner
 */

/** @type {Table | undefined} */
let here;
/** @type {Banner | undefined} */
let shown;
/** The keys of the banners that were put away, for as long as their causes last. @type {string[]} */
let dismissed = [];
/** Whom this phone has just removed, and when. */
let lastRemoval = { name: "", moment: "" };

/** @param {Table} table */
const momentOf = (table) => `${table.serverId ?? 0}/${table.phase}`;

/** Offers to undo a removal, until the table moves on. @param {Table} table @param {string} name */
export function offerUndo(table, name) {
  lastRemoval = { name, moment: momentOf(table) };
}

/** @param {Table} table @param {Chair} chair */
export const mayTakeBack = (table, chair) =>
  may(table, "take-back") && Boolean(chair.moved) && !isMine(chair) && (isHost(table) || chair.movedFrom === me.id);

/** @param {Chair} chair */
export const keepsScore = (chair) => say("%s keeps the score of %s.", chair.name, chair.was ?? "");

/** @param {Table} table @returns {Banner[]} */
function claims(table) {
  const mine = table.chairs?.filter(isMine).map((chair) => chair.person) ?? [];
  const asking = table.asking?.filter(({ person }) => isHost(table) || mine.includes(person)) ?? [];
  return asking.map(({ player, name }) => ({
    key: `asking/${player}`,
    text: say("Another phone asks to play as %s.", name),
    yes: say("Allow"),
    accept: { type: "hand-over", player, on: true },
    decline: { type: "hand-over", player, on: false },
  }));
}

/** @param {Table} table @returns {Banner[]} */
function removals(table) {
  const fresh = table.removed?.filter(({ name }) => name === lastRemoval.name && momentOf(table) === lastRemoval.moment);
  return (fresh ?? []).slice(-1).map(({ person, name }) => ({
    key: `removed/${person}`,
    text: say("%s was removed.", name),
    yes: say("Undo"),
    accept: { type: "let-back", person },
  }));
}

/** @param {Table} table @returns {Banner[]} */
function moves(table) {
  return (table.chairs ?? []).filter((chair) => mayTakeBack(table, chair)).map(({ person, name, id }) => ({
    key: `moved/${person}/${id}`,
    text: say("%s is on another phone now.", name),
    yes: say("Take it back"),
    accept: { type: "take-back", person },
  }));
}

/** @param {Table} table @returns {Banner[]} */
function renames(table) {
  if (!isHost(table) || table.phase === "playing") return [];
  return (table.chairs ?? []).filter((chair) => chair.was).map((chair) => ({
    key: `was/${chair.person}/${chair.name}`,
    text: keepsScore(chair),
    yes: say("Somebody new"),
    accept: { type: "chair", person: chair.person, becomes: "new" },
  }));
}

/** @param {Table} table @returns {Banner[]} */
function vacancies(table) {
  if (!may(table, "sit") || !table.onlookers?.some(({ id }) => id === me.id)) return [];
  if (table.chairs?.some((chair) => chair.movedFrom === me.id)) return [];
  return [{ key: "sit", text: say("A chair is free."), yes: say("Take the chair"), accept: { type: "sit" } }];
}

/** @param {Table | undefined} table */
export function drawBanner(table) {
  const before = shown;
  const due = table ? [claims, removals, moves, renames, vacancies].flatMap((list) => list(table)) : [];
  here = table;
  dismissed = dismissed.filter((key) => due.some((banner) => banner.key === key));
  shown = due.find((banner) => !dismissed.includes(banner.key));
  el("banner").hidden = !shown;
  if (shown?.key !== before?.key) guard(); // Everything under it moves.
  if (!shown) return;
  el("banner-text").textContent = shown.text;
  el("banner-yes").textContent = shown.yes;
  el("banner-no").textContent = shown.decline ? say("Refuse") : say("OK");
  if (shown.key === before?.key) return;
  announce(shown.text);
  if (shown.decline) buzz();
}

onClick("banner-yes", () => {
  if (shown) sendOrSay(shown.accept);
});
onClick("banner-no", () => {
  if (shown?.decline) sendOrSay(shown.decline);
  else if (shown) dismissed.push(shown.key);
  drawBanner(here);
});
