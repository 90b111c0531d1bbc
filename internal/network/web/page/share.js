// Passing the table's link, or a text, on. Without HTTPS a browser has neither a share sheet nor the newer clipboard.
import { el, onClick } from "./dom.js";
import { onFacts } from "./facts.js";
import { announce } from "./screen.js";
import { say } from "./words.js";

const noticeMs = 2500;

/** The text stays selected if it cannot be copied, for the phone's own Copy. @param {HTMLElement} text */
function copy(text) {
  getSelection()?.selectAllChildren(text);
  const copied = document.execCommand("copy");
  text.classList.toggle("uncopied", !copied);
  if (copied) getSelection()?.removeAllRanges();
  return copied;
}

/** @param {string} button @param {string} text both ids @param {() => string} label @param {() => string} advice on failing */
export function offerCopy(button, text, label, advice) {
  const reset = () => { el(button).textContent = label(); };
  onFacts(reset);
  onClick(button, () => {
    const notice = copy(el(text)) ? say("Copied!") : advice();
    el(button).textContent = notice;
    announce(notice);
    setTimeout(reset, noticeMs);
  });
}

/** @param {string} button @param {string} link both ids */
function offerLink(button, link) {
  if (!("share" in navigator)) {
    offerCopy(button, link, () => say("Copy the link"), () => say("Hold the link to copy it"));
    return;
  }
  onFacts(() => { el(button).textContent = say("Share the link"); });
  onClick(button, () => {
    navigator.share({ url: el(link).textContent ?? "" }).catch(() => undefined); // Closing the sheet rejects.
  });
}

offerLink("share", "table-link");
offerLink("menu-share", "menu-link");
