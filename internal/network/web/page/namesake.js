// A name that the host types may be that of somebody whom the party remembers.
/** @import {Request, Table} from "./types.js" */
import { linkCode } from "./door.js";
import { onOffline } from "./link.js";
import { look } from "./look.js";
import { askFirst, submit } from "./sheets.js";
import { say } from "./words.js";

/** Repeats the question that the server has yet to answer. @type {(() => void) | undefined} */
let repeat;

/**
 * Submits a request with a typed name, but asks first if somebody without a chair has that name.
 * @param {Table} table @param {string} name @param {Request} request @param {(person: string) => Request} ifThem
 */
export function submitName(table, name, request, ifThem) {
  const sent = look(linkCode(table), name, (found) => {
    repeat = undefined;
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
  repeat = sent ? () => { submitName(table, name, request, ifThem); } : undefined;
  if (!sent) submit(request); // It says that there is no connection.
}

/** Call when a connection ends or begins, as the answer to the last one's question will not come. */
export function repeatName() {
  repeat?.();
}

onOffline(repeatName);
