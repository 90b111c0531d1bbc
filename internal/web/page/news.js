// News of the people: who has come or gone, who is host, and what was missed.
import { el, make, onClick } from "./dom.js";

const linesKept = 3;
const noticeMs = 6000;
const letterMs = 80;

/** @param {string | undefined} text @param {boolean} stays until it is closed, or newer news pushes it out */
export function tell(text, stays) {
  if (!text) return;
  const line = make("p", "", text);
  el("news").append(line);
  el("news").tabIndex = 0; // It may scroll.
  if (el("news").children.length > linesKept) el("news").firstElementChild?.remove();
  el("news").scrollTop = line.offsetTop;
  if (stays) return;
  setTimeout(() => {
    line.remove();
    if (!el("news").hasChildNodes()) clearNews();
  }, noticeMs + letterMs * text.length);
}

export function clearNews() {
  el("news").replaceChildren();
  el("news").removeAttribute("tabindex");
}

onClick("close-news", () => {
  clearNews();
  el("stage").focus();
});
