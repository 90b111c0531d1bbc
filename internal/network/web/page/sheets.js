// The party's dialogs: opening and closing them, and the server's answer to what they ask.
/** @import {Request} from "./types.js" */
import { dialog, el, onClick } from "./dom.js";
import { guard } from "./guard.js";
import { onOffline, send } from "./link.js";
import { say } from "./words.js";

/** Whether the open sheet closes when the table next changes. */
let awaiting = false;
/** What the question's two answers send. @type {{yes: Request, other?: Request} | undefined} */
let proposed;

export function closeSheets() {
  awaiting = false;
  for (const sheet of document.querySelectorAll("dialog")) {
    if (sheet.id !== "leaving") sheet.close();
  }
}

/** @param {string} id */
export function openSheet(id) {
  closeSheets();
  el(id).querySelector(".refusal")?.replaceChildren();
  dialog(id).showModal();
  el(id).scrollTop = 0;
}

function refuseOffline() {
  refuse(say("There is no connection. Try again in a moment."));
}

/** Sends a request, or says why it cannot. @param {Request} request @returns {boolean} whether it went out */
export function sendOrSay(request) {
  const sent = send(request);
  if (!sent) refuseOffline();
  return sent;
}

/** Sends a sheet's request. The sheet stays open if that is refused. @param {Request} request */
export function submit(request) {
  guard();
  awaiting = sendOrSay(request);
}

export function accepted() {
  if (awaiting) closeSheets();
}

/** Says a refusal beside its cause. @param {string} text */
export function refuse(text) {
  awaiting = false;
  const place = document.querySelector("dialog[open] .refusal");
  if (!place) closeSheets();
  (place ?? el("notice")).textContent = text;
  place?.scrollIntoView({ block: "nearest" });
}

/**
 * Asks before a request.
 * @param {Record<"title" | "text" | "yes", string>} words @param {Request} request
 * @param {{text: string, request: Request}} [other] a second way to go on
 */
export function askFirst({ title, text, yes }, request, other) {
  proposed = { yes: request, other: other?.request };
  el("question-title").textContent = title;
  el("question-text").textContent = text;
  el("confirm").textContent = yes;
  el("confirm-other").textContent = other?.text ?? "";
  el("confirm-other").hidden = !other;
  guard();
  openSheet("question");
}

onOffline(() => {
  if (awaiting) refuseOffline();
});
onClick("confirm", () => {
  if (proposed) submit(proposed.yes);
});
onClick("confirm-other", () => {
  if (proposed?.other) submit(proposed.other);
});
for (const close of document.querySelectorAll("dialog .close")) {
  close.addEventListener("click", () => {
    guard();
    closeSheets();
  });
}
for (const sheet of document.querySelectorAll("dialog")) {
  sheet.addEventListener("close", () => {
    // The button that opened it may have been redrawn since.
    if (!document.querySelector("dialog[open]") && !document.activeElement?.closest("header, #stage, #dock")) {
      el("stage").focus({ preventScroll: true });
    }
  });
}
