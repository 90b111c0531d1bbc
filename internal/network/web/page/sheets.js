// The party's dialogs: opening and closing them, and the server's answer to what they ask.
/** @import {Request} from "./types.js" */
import { dialog, el, onClick } from "./dom.js";
import { guard } from "./guard.js";
import { send } from "./link.js";
import { say } from "./words.js";

/** Whether the open sheet closes when the table next changes. */
let awaiting = false;
/** What a yes to the question sends. @type {Request | undefined} */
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

/** Sends a sheet's request. The sheet stays open if that is refused. @param {Request} request */
export function submit(request) {
  guard();
  awaiting = send(request);
  if (!awaiting) refuse(say("There is no connection. Try again in a moment."));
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
 * Asks before a request that throws something away.
 * @param {Record<"title" | "text" | "yes", string>} words @param {Request} request
 */
export function askFirst({ title, text, yes }, request) {
  proposed = request;
  el("question-title").textContent = title;
  el("question-text").textContent = text;
  el("confirm").textContent = yes;
  guard();
  openSheet("question");
}

onClick("confirm", () => {
  if (proposed) submit(proposed);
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
