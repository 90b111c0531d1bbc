// Which screen shows, and what is said on it.
/** @import {Screen} from "./types.js" */
import { el, make } from "./dom.js";

const linesKept = 12;

/** @param {Screen} screen @param {string} title @param {string} subtitle */
export function show(screen, title, subtitle) {
  el("title").textContent = title;
  el("subtitle").textContent = subtitle;
  document.title = title;
  if (document.body.dataset.screen === screen) return;
  document.body.dataset.screen = screen;
  for (const part of document.querySelectorAll("[data-on]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-on")?.split(" ").includes(screen));
  }
  el("said").textContent = "";
  el("stage").scrollTop = 0;
  el(screen === "name" ? "name" : "title").focus();
}

/** Tells a screen reader. @param {string} text */
export function announce(text) {
  const live = el("live");
  live.append(make("p", "", text));
  if (live.children.length > linesKept) live.firstElementChild?.remove();
}

/** Shows and tells what just happened. @param {string | undefined} text */
export function say(text) {
  if (!text) return;
  el("said").textContent = text;
  announce(text);
}

/** Shows and tells what is awaited. @param {string} text */
export function awaiting(text) {
  if (el("prompt").textContent === text) return;
  el("prompt").textContent = text;
  if (text) announce(text);
}
