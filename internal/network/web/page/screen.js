// Which screen shows, and what is said on it.
import { abridged, el, make } from "./dom.js";
import { still } from "./motion.js";

const linesKept = 12;

/**
 * Shows the parts whose data-on names the screen. Those that name "board" belong to every game.
 * @param {string} screen "name", "lobby", "gathering" or a board's id @param {string} title @param {string} subtitle
 */
export function show(screen, title, subtitle) {
  el("title").textContent = title;
  el("subtitle").textContent = subtitle;
  document.title = title;
  if (document.body.dataset.screen === screen) return;
  document.body.dataset.screen = screen;
  const shown = ["name", "lobby", "gathering"].includes(screen) ? [screen] : [screen, "board"];
  for (const part of document.querySelectorAll("[data-on]")) {
    const screens = part.getAttribute("data-on")?.split(" ") ?? [];
    part.toggleAttribute("hidden", !screens.some((name) => shown.includes(name)));
  }
  el("said").textContent = "";
  el("stage").scrollTop = 0;
  el(screen === "name" ? "name" : "title").focus();
}

/** Brings a part of the stage into view, and leaves the keys to scroll on from there. @param {string} id */
export function scrollDownTo(id) {
  el("stage").focus({ preventScroll: true });
  el(id).scrollIntoView({ behavior: still() ? "instant" : "smooth" });
}

/** Tells a screen reader. @param {string} text */
export function announce(text) {
  const live = el("live");
  live.append(make("p", "", text));
  if (live.children.length > linesKept) live.firstElementChild?.remove();
}

/** Shows and tells what just happened. @param {string | undefined} text */
export function narrate(text) {
  if (!text) return;
  el("said").textContent = text;
  announce(text);
}

/** Shows and tells what is awaited. @param {string} text @param {string} [call] shown large in its place */
export function setPrompt(text, call) {
  if (el("prompt").lastChild?.textContent === text) return;
  el("prompt").replaceChildren(...(call ? abridged(make("span", "shout", call), text) : [text]));
  if (text) announce(text);
}
