// What leaving a table would really do, in words.
/** @import {Player, Table} from "./types.js" */
import { gameOf } from "./facts.js";
import { isHost, isMine, me, mySeat } from "./seats.js";
import { say, sentences } from "./words.js";

const lastPlayer = () => say("You are the last person playing, so the game ends.");

/** @param {Player} player */
const isOther = (player) => player.id !== me.id && !player.left;

/** @param {Player} player */
const isOtherPerson = (player) => isOther(player) && !player.bot;

/** @param {Table} table */
const inPlay = (table) => table.phase === "playing" && mySeat(table) > 0;

/** Whether leaving throws anything away. @param {Table} table */
export const leavingCosts = (table) => inPlay(table) || Boolean(table.chairs?.some(isMine));

/** @param {Table} table */
function forTheGame(table) {
  const players = table.players ?? [];
  const rivals = players.filter((player) => player.bot || isOther(player));
  const calls = gameOf(table.game).style === "calls";
  if (calls && rivals.length > 1) return say("The game goes on without you.");
  if (calls && rivals[0] && !rivals[0].away) return say("The game ends, and %s wins.", rivals[0].name);
  if (calls) return say("The game ends, with no winner.");
  return players.some(isOtherPerson) ? say("Your seat plays itself until the game ends.") : lastPlayer();
}

/** @param {Table} table */
export function leavingText(table) {
  const others = [table.players, table.chairs, table.onlookers].flatMap((list) => list ?? []).filter(isOtherPerson);
  const heir = others.find((person) => !person.away) ?? others.at(0);
  if (isHost(table) && !heir && table.party) return say("You are the last one here, so the party closes.");
  if (isHost(table) && !heir && inPlay(table)) return lastPlayer();
  if (isHost(table) && !heir) return say("You are the last one here, so the table closes.");
  const outcomes = [];
  if (inPlay(table)) outcomes.push(forTheGame(table));
  else if (table.chairs?.some(isMine) || mySeat(table)) outcomes.push(say("You give up your place."));
  else outcomes.push(say("You stop watching."));
  if (isHost(table) && heir) outcomes.push(say("%s becomes the host.", heir.name));
  if (table.evening?.games) outcomes.push(say("Tonight's score stays as it is."));
  return sentences(outcomes);
}
