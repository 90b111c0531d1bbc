// A name that the host types may be that of somebody whom the party remembers.
/** @import {Request, Table} from "./types.js" */
import { linkCode } from "./door.js";
import { look } from "./look.js";
import { askFirst, submit } from "./sheets.js";
import { say } from "./words.js";

/**
 * Submits a request with a typed name, but asks first if somebody without a chair has that name.
 * @param {Table} table @param {string} name @param {Request} request @param {(person: string) => Request} ifThem
 */
export function submitName(table, name, request, ifThem) {
  const sent = look(linkCode(table), name, (found) => {
    const known = found?.namesake;
    if (!known || table.chairs?.some((chair) => chair.person === known.person)) {
      submit(request);
      return;
    }
    const words = {
      title: say("Is this the same %s?", known.name),
      text: say("%s has been here before. If it is the same person, they keep their own score.", known.name),
      yes: say("Same person"),
    };
    askFirst(words, ifThem(known.person), { text: say("Somebody new"), request });
  });
  if (!sent) submit(request); // It says that there is no connection.
}
