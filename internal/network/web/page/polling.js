// A wire of plain requests. Both sides count the messages, so a request that fails is simply repeated.
/** @import {Listener, Wire} from "./line.js" */
/** @import {Message} from "./types.js" */

const tries = 3;
const retryMs = 300;
const patienceMs = 5000;
/** How long the server holds a request while it has nothing to say. */
const holdMs = 10000;
/** So many of the largest messages fit in one body. */
const mostInBody = 7;

/**
 * Gives an answer's text, and throws if there is none to be had.
 * @param {string} path @param {string} body @param {number} limitMs @param {AbortSignal} [stop]
 */
async function post(path, body, limitMs, stop) {
  for (let tried = 0; tried < tries && !stop?.aborted; tried++) {
    const request = new AbortController();
    const abort = () => { request.abort(); };
    const timer = setTimeout(abort, limitMs);
    stop?.addEventListener("abort", abort);
    try {
      const response = await fetch(path, { method: "POST", body, signal: request.signal });
      const text = await response.text();
      if (response.ok) return text;
      if (response.status === 410) break;
    } catch {
      // The network lost the request or its answer.
    } finally {
      clearTimeout(timer);
      stop?.removeEventListener("abort", abort);
    }
    await new Promise((resolve) => setTimeout(resolve, retryMs));
  }
  throw new Error("The connection has ended.");
}

/** @param {Listener} listener @returns {Wire} */
export function openPolling({ opened, heard, ended }) {
  const stop = new AbortController();
  const isClosed = () => stop.signal.aborted;
  /** What the server has yet to confirm. @type {string[]} */
  const outbox = [];
  let sent = 0;
  let sending = Promise.resolve();
  let path = "";

  function fail() {
    outbox.length = 0;
    if (!isClosed()) ended();
  }

  async function sendOutbox() {
    while (outbox.length > 0) {
      const batch = outbox.slice(0, mostInBody);
      await post(`${path}/send?after=${sent}`, batch.join("\n"), patienceMs);
      outbox.splice(0, batch.length);
      sent += batch.length;
    }
  }

  async function listen() {
    const id = await post("poll", "", patienceMs, stop.signal);
    if (isClosed()) return;
    path = `poll/${encodeURIComponent(id)}`;
    opened();
    let received = 0;
    while (!isClosed()) {
      /** @type {unknown} */
      const messages = JSON.parse(await post(`${path}/receive?after=${received}`, "", holdMs + patienceMs, stop.signal));
      for (const message of /** @type {Message[]} */ (messages)) {
        received++;
        if (!isClosed()) heard(message);
      }
    }
  }

  listen().catch(fail);
  return {
    send(text) {
      outbox.push(text);
      sending = sending.then(sendOutbox).catch(fail);
    },
    close() {
      stop.abort();
      // What was sent goes first, as on a socket. A beacon outlives the page.
      if (path) void sending.then(() => navigator.sendBeacon(`${path}/close`));
    },
  };
}
