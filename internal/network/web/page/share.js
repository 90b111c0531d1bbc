// Passing the table's link on. Without HTTPS a browser has neither a share sheet nor the newer clipboard.
import { el } from "./dom.js";
import { onFacts } from "./facts.js";
import { announce } from "./screen.js";
import { say } from "./words.js";

const canShare = "share" in navigator;
const label = () => (canShare ? say("Share the link") : say("Copy the link"));
const noticeMs = 2500;

/** The link stays selected if it cannot be copied, for the phone's own Copy. @param {HTMLElement} link */
function copy(link) {
  getSelection()?.selectAllChildren(link);
  const copied = document.execCommand("copy");
  link.classList.toggle("uncopied", !copied);
  if (copied) getSelection()?.removeAllRanges();
  return copied;
}

/** @param {HTMLElement} button @param {HTMLElement} link */
function offer(button, link) {
  onFacts(() => { button.textContent = label(); });
  button.addEventListener("click", () => {
    if (canShare) {
      navigator.share({ url: link.textContent ?? "" }).catch(() => undefined); // Closing the sheet rejects.
      return;
    }
    button.textContent = copy(link) ? say("Copied!") : say("Hold the link to copy it");
    announce(button.textContent);
    setTimeout(() => { button.textContent = label(); }, noticeMs);
  });
}

offer(el("share"), el("table-link"));
offer(el("menu-share"), el("menu-link"));
