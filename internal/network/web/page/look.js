// Asking the server where a code leads, and whom it knows there by a name.
/** @import {Preview} from "./types.js" */
import { send } from "./link.js";

/** Takes what was found, or the refusal. A locked party gives both. @typedef {(found?: Preview, refusal?: string) => void} Answer */

/** @type {Answer | undefined} */
let awaited;

/** @param {string} code @param {string} name @param {Answer} answer @returns {boolean} whether the question went out */
export function look(code, name, answer) {
  awaited = send({ type: "look", code, name }) ? answer : undefined;
  return Boolean(awaited);
}

/** @param {Preview | undefined} found @param {string} [refusal] @returns {boolean} whether a look was waiting */
export function answerLook(found, refusal) {
  const answer = awaited;
  awaited = undefined;
  answer?.(found, refusal);
  return Boolean(answer);
}

/** A new connection will not bring the answer. */
export function forgetLook() {
  awaited = undefined;
}
