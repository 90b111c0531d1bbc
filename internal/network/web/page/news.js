// News of the people: who has come or gone, who is host, and what was missed.
import { el, make, onClick } from "./dom.js";

/** Older lines give way while the news takes more than this share of the screen. The latest is shown whole. */
const tallestShare = 0.12;
const noticeMs = 6000;
const letterMs = 80;
const leastMs = 2500;

/** @param {string | undefined} text @param {boolean} stays until it is closed, or the next game */
export function tell(text, stays) {
  if (!text) return;
  const line = make("p", "", text);
  line.dataset.toldAt = String(performance.now());
  el("news").append(line);
  el("news").tabIndex = 0; // It may scroll.
  while (line.previousSibling && el("news").scrollHeight > tallestShare * innerHeight) el("news").firstChild?.remove();
  if (!stays) setTimeout(drop, noticeMs + letterMs * text.length, line);
}

/** Drops what there has been time to read, as the game has moved on. */
export function dropReadNews() {
  for (const line of el("news").querySelectorAll("p")) {
    if (performance.now() - Number(line.dataset.toldAt) > leastMs) drop(line);
  }
}

/** @param {Element} line */
function drop(line) {
  line.remove();
  if (!el("news").hasChildNodes()) clearNews();
}

export function clearNews() {
  el("news").replaceChildren();
  el("news").removeAttribute("tabindex");
}

onClick("close-news", () => {
  clearNews();
  el("stage").focus();
});
