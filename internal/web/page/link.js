// The connection to the server, which mends itself.
/** @import {Message, Request} from "./types.js" */
import { el, onClick } from "./dom.js";
import { facts } from "./facts.js";
import { keep, recall } from "./memory.js";

const firstDelayMs = 250;
const longestDelayMs = 4000;
const patienceMs = 8000;

/** @type {WebSocket | undefined} */
let socket;
/** @type {(message: Message) => void} */
let receive;
let wanted = false;
let delay = firstDelayMs;
let timer = 0;

/** @param {"idle" | "connecting" | "online" | "offline" | "closed"} state @param {string} text */
function report(state, text) {
  el("link").dataset.state = state;
  if (el("link").textContent !== text) el("link").textContent = text;
  el("redial").hidden = state !== "closed";
}

function hangUp() {
  clearTimeout(timer);
  socket?.close();
  socket = undefined;
}

function lost() {
  hangUp();
  report("offline", "No connection. Trying again…");
  timer = setTimeout(dial, delay * (0.5 + Math.random() / 2));
  delay = Math.min(2 * delay, longestDelayMs);
}

/**
 * Redials unless a message comes soon after it is due: a dead socket can look open for minutes.
 * @param {number} dueMs
 */
export function expect(dueMs) {
  if (!socket) return;
  clearTimeout(timer);
  timer = setTimeout(lost, dueMs + patienceMs);
}

/** @param {Message} message */
function heard(message) {
  clearTimeout(timer);
  if (message.type === "welcome") {
    keep("token", message.token);
    delay = firstDelayMs;
    report("online", "Connected");
  }
  if (message.type !== "closing") {
    receive(message);
  } else if (message.code === "shutting-down" || message.code === "silent") {
    lost(); // A server that starts again still has the table.
  } else {
    wanted = false;
    hangUp();
    report("closed", message.text);
  }
}

function dial() {
  hangUp();
  const address = new URL("ws", location.href);
  address.protocol = location.protocol.replace("http", "ws");
  const dialled = new WebSocket(address);
  socket = dialled;
  expect(0);
  dialled.onopen = () => {
    send({ type: "hello", version: facts.version, name: recall("name"), token: recall("token") });
  };
  dialled.onmessage = (event) => {
    /** @type {unknown} */
    const message = JSON.parse(String(event.data));
    if (socket === dialled) heard(/** @type {Message} */ (message));
  };
  dialled.onclose = () => {
    if (socket === dialled) lost();
  };
}

/** @param {Request} request @returns {boolean} whether it went out */
export function send(request) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  for (const refusal of document.querySelectorAll("#notice, .refusal")) refusal.textContent = "";
  socket.send(JSON.stringify(request));
  return true;
}

/** @param {(message: Message) => void} receiver */
export function connect(receiver) {
  receive = receiver;
  wanted = true;
  report("connecting", "Connecting…");
  dial();
}

/** Gives up the name and the token. */
export function disconnect() {
  send({ type: "goodbye" });
  wanted = false;
  hangUp();
  keep("token", "");
  report("idle", "");
}

// After a sleep or a change of network the socket cannot be trusted, even if it looks open.
function wake() {
  if (wanted && !document.hidden) dial();
}

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("offline", () => {
  if (wanted) lost();
});
onClick("redial", () => {
  connect(receive);
});
