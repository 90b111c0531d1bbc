// The connection to the server, which mends itself.
/** @import {Line} from "./line.js" */
/** @import {Message, Request} from "./types.js" */
import { el, onClick } from "./dom.js";
import { facts, onFacts } from "./facts.js";
import { openLine } from "./line.js";
import { keep, recall } from "./memory.js";
import { say, sentences } from "./words.js";

const firstDelayMs = 250;
const longestDelayMs = 4000;
const patienceMs = 8000;
/** After so many failures in a row, the page says what to try. */
const failuresBeforeAdvice = 4;

/** @type {Line | undefined} */
let line;
/** @type {(message: Message) => void} */
let receive;
let wanted = false;
let delay = firstDelayMs;
let timer = 0;
let failures = 0;
/** The server's reason for closing the connection, until the next welcome. */
let whyClosed = "";
/** Whether the last table was a window's party, whose host may stop without a word. */
let atHome = false;
/** What was tapped while the page redialled unasked, and still said Connected. @type {Request[] | undefined} */
let held;

function offlineText() {
  if (whyClosed) return sentences([whyClosed, say("Keep this page open to come back.")]);
  return atHome ? say("No connection. The host may be taking a break. Trying again…") : say("No connection. Trying again…");
}

function drawState() {
  /** @type {Record<string, string | undefined>} */
  const texts = {
    connecting: say("Connecting…"),
    online: say("Connected"),
    offline: offlineText(),
    closed: whyClosed,
  };
  const text = texts[el("link").dataset.state ?? ""] ?? "";
  if (el("link").textContent !== text) el("link").textContent = text;
}

/** @param {"idle" | "connecting" | "online" | "offline" | "closed"} state */
function report(state) {
  held = undefined;
  el("link").dataset.state = state;
  drawState();
  el("redial").hidden = state !== "closed";
  if (state !== "offline") failures = 0;
  el("trouble").hidden = failures < failuresBeforeAdvice;
}

/** Acts each time that the connection is lost, or a dial fails. @param {() => void} act */
export function onOffline(act) {
  new MutationObserver(() => {
    if (el("link").dataset.state === "offline") act();
  }).observe(el("link"), { attributeFilter: ["data-state"] });
}

function hangUp() {
  clearTimeout(timer);
  line?.close();
  line = undefined;
}

function lost() {
  hangUp();
  if (!whyClosed) failures++; // Otherwise the network is not at fault.
  // At a table it stays folded, to leave the game in sight.
  if (failures === failuresBeforeAdvice) el("trouble").toggleAttribute("open", !document.body.dataset.phase);
  report("offline");
  timer = setTimeout(dial, delay * (0.5 + Math.random() / 2));
  delay = Math.min(2 * delay, longestDelayMs);
}

/**
 * Redials unless a message comes soon after it is due: a dead socket can look open for minutes.
 * @param {number} dueMs
 */
export function expect(dueMs) {
  if (!line) return;
  clearTimeout(timer);
  timer = setTimeout(lost, dueMs + patienceMs);
}

function nameLanguage() {
  if (el("link").dataset.state === "online") send({ type: "language", language: facts.language });
}

/** @param {string} code @param {string} text */
function closed(code, text) {
  whyClosed = code === "silent" ? "" : text;
  if (["silent", "shutting-down", "dismissed"].includes(code)) {
    lost(); // The host may well come back, or invite phones again.
  } else {
    wanted = false;
    hangUp();
    report("closed");
  }
}

/** @param {Message} message */
function heard(message) {
  clearTimeout(timer);
  if (message.type === "welcome") {
    keep("token", message.token);
    delay = firstDelayMs;
    whyClosed = "";
    const tapped = held ?? [];
    report("online");
    nameLanguage();
    tapped.forEach(send);
  }
  if (message.type === "table" || message.type === "free") atHome = "table" in message && Boolean(message.table.atHome);
  if (message.type === "closing") closed(message.code, message.text);
  receive(message);
}

/**
 * Asks where a link leads, before there is a name to say hello with.
 * @param {string} code @param {(message: Message) => void} answer is not called if the server does not say
 */
export function glance(code, answer) {
  const brief = openLine({ type: "look", code, language: facts.language }, (message) => {
    brief.close();
    answer(message);
  }, () => undefined);
}

function dial() {
  hangUp();
  const { version, language } = facts;
  line = openLine({ type: "hello", version, language, name: recall("name"), token: recall("token") }, heard, lost);
  expect(0);
}

/** @param {Request} request @returns {boolean} whether it went out, or will at the welcome */
export function send(request) {
  if (held) {
    held.push(request);
    return true;
  }
  if (!line?.isOpen()) return false;
  for (const refusal of document.querySelectorAll("#notice, .refusal")) refusal.textContent = "";
  const seats = request.type === "enter" || request.type === "create";
  const character = seats && facts.characters.find((one) => one === recall("character"));
  line.send(character ? { ...request, character } : request);
  return true;
}

/** @param {(message: Message) => void} receiver */
export function connect(receiver) {
  receive = receiver;
  wanted = true;
  whyClosed = "";
  report("connecting");
  dial();
}

/** Gives up the name. The token stays: by it a party knows who is back, and who was removed. */
export function disconnect() {
  send({ type: "goodbye" });
  wanted = false;
  hangUp();
  report("idle");
}

// After a sleep or a change of network the socket cannot be trusted, even if it looks open.
function wake() {
  if (!wanted || document.hidden) return;
  // Only at a table: the door repeats its own requests.
  if (el("link").dataset.state === "online" && document.body.dataset.phase) held ??= [];
  dial();
}

onFacts(drawState);
onFacts(nameLanguage);
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", (event) => {
  if (event.persisted) wake();
});
addEventListener("pagehide", hangUp); // The server would miss a polling page only later.
addEventListener("offline", () => {
  if (wanted) lost();
});
onClick("redial", () => {
  connect(receive);
});
