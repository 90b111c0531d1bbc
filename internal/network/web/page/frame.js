// The frame round a game: what stays on the screen, and what waits in the menu or under Table.
/** @import {Table} from "./types.js" */
import { el, onClick, place } from "./dom.js";
import { setSelf } from "./figure.js";
import { me, mySeat, ownerOf } from "./seats.js";
import { closeSheets, openSheet } from "./sheets.js";

/** @param {boolean} hasMenu @param {boolean} hasBoard */
function arrange(hasMenu, hasBoard) {
  el("open-menu").hidden = !hasMenu;
  place("sound", hasMenu ? "menu-sound" : "sound-home");
  place("language-field", hasMenu ? "menu-language" : "language-home");
  document.body.toggleAttribute("data-board", hasBoard);
}

/** @param {boolean} shown */
function showHeading(shown) {
  for (const id of ["title", "subtitle"]) el(id).classList.toggle("unseen", !shown);
}

/** @param {Table} table */
export function drawFrame(table) {
  const hasBoard = Boolean(table.view);
  const hasMenu = hasBoard || Boolean(table.party);
  if (!hasMenu) closeSheets();
  document.body.dataset.phase = table.phase;
  showHeading(!hasBoard || mySeat(table) === 0); // A player knows the game that they are in.
  setSelf(ownerOf(table, me.id)?.character);
  arrange(hasMenu, hasBoard);
}

export function clearFrame() {
  delete document.body.dataset.phase;
  closeSheets();
  showHeading(false);
  setSelf(undefined);
  arrange(false, false);
}

onClick("open-whole", () => { openSheet("whole"); });
