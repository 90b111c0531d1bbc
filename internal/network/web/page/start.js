// Starting a game, which asks first about those who have been away too long to be dealt in.
/** @import {Start, Table} from "./types.js" */
import { guard } from "./guard.js";
import { askFirst, sendOrSay } from "./sheets.js";
import { commas, say, sentences } from "./words.js";

/** @param {Table} table @param {Start} request @param {Record<"title" | "text" | "yes", string>} [warning] is asked in any case */
export function startGame(table, request, warning) {
  const { absent = [], lacking = "" } = table.upNext ?? {};
  const names = table.chairs?.filter((chair) => absent.includes(chair.person)).map((chair) => chair.name) ?? [];
  guard(); // Roll may take the place of the button.
  if (names.length > 0) {
    const away = say("Away for a while: %s.", commas(names));
    const text = sentences([warning?.text ?? "", away, lacking].filter(Boolean));
    const without = lacking ? undefined : { text: say("Play without"), request };
    askFirst({ title: warning?.title ?? say("Deal in everyone?"), text, yes: say("Deal them in") }, { ...request, everyone: true }, without);
  } else if (warning) {
    askFirst(warning, request);
  } else {
    sendOrSay(request);
  }
}
