// One connection to the server: a WebSocket, or where that fails, plain requests.
/** @import {Message, Request} from "./types.js" */
import { openPolling } from "./polling.js";

/**
 * A wire calls nothing once it is closed.
 * @typedef {{send: (text: string) => void, close: () => void}} Wire
 * @typedef {{opened: () => void, heard: (message: Message) => void, ended: () => void}} Listener
 * @typedef {{send: (request: Request) => void, isOpen: () => boolean, close: () => void}} Line
 */

/** How long a WebSocket may take to open, and again to answer. */
const patienceMs = 2500;
/** Where the last WebSocket failed and plain requests worked, the next has less time to open. */
const secondChanceMs = 500;

let polledLast = false;

/** @param {Listener} listener @returns {Wire} */
function openSocket({ opened, heard, ended }) {
  const address = new URL("ws", location.href);
  address.protocol = location.protocol.replace("http", "ws");
  const socket = new WebSocket(address);
  socket.onopen = opened;
  socket.onclose = ended;
  socket.onmessage = (event) => {
    /** @type {unknown} */
    const message = JSON.parse(String(event.data));
    heard(/** @type {Message} */ (message));
  };
  return {
    send(text) { socket.send(text); },
    close() {
      socket.onopen = socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}

/**
 * @param {Request} first is sent over each wire that is tried, until one brings an answer
 * @param {(message: Message) => void} heard @param {() => void} ended is not called after close
 * @returns {Line}
 */
export function openLine(first, heard, ended) {
  /** @type {Wire | undefined} */
  let wire;
  let open = false;
  let polling = false;
  let answered = false;
  let timer = setTimeout(fail, polledLast ? secondChanceMs : patienceMs);

  /** @type {Listener} */
  const listener = {
    opened() {
      clearTimeout(timer);
      if (!polling) timer = setTimeout(fail, patienceMs);
      open = true;
      send(first);
    },
    heard(message) {
      clearTimeout(timer);
      answered = true;
      polledLast = polling;
      heard(message);
    },
    ended: fail,
  };

  /** @param {Request} request */
  function send(request) {
    wire?.send(JSON.stringify(request));
  }

  function close() {
    clearTimeout(timer);
    open = false;
    wire?.close();
    wire = undefined;
  }

  function fail() {
    close();
    if (polling || answered) {
      ended();
    } else {
      polling = true;
      wire = openPolling(listener);
    }
  }

  try {
    wire = openSocket(listener);
  } catch {
    fail(); // The browser forbids WebSockets.
  }
  return { send, close, isOpen: () => open };
}
