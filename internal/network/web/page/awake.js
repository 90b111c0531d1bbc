// Keeps the phone from locking itself at a table. Wake Lock needs HTTPS, which home Wi-Fi lacks.
// There a speck of live video plays instead: browsers keep the screen on for that, as for a video call.
import { make } from "./dom.js";
import { silence } from "./sound.js";

const frameMs = 1000;
/** A table that has been quiet for so long lets the phone sleep. */
const quietMs = 10 * 60 * 1000;

let wanted = false;
let quiet = 0;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
/** @type {{video: HTMLVideoElement, stream: MediaStream, painter: number} | undefined} */
let speck;

/** @param {boolean} on */
function holdLock(on) {
  if (on) {
    lock ??= navigator.wakeLock.request("screen").catch(() => {
      lock = undefined; // As on a low battery. The next tap asks again.
      return undefined;
    });
  } else {
    void lock?.then((held) => held?.release());
    lock = undefined;
  }
}

function makeSpeck() {
  const canvas = Object.assign(make("canvas", ""), { width: 16, height: 16 });
  const paint = () => canvas.getContext("2d")?.fillRect(0, 0, 16, 16);
  paint();
  const stream = canvas.captureStream();
  const video = Object.assign(make("video", ""), { id: "awake", muted: true, playsInline: true, srcObject: stream });
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  paint();
  return { video, stream, painter: setInterval(paint, frameMs) };
}

/** Safari counts a video that has sound, and lets it have some only from a tap. */
function unmuteSpeck() {
  if (!speck?.video.muted || !("audioSession" in navigator)) return;
  const track = silence();
  if (!track) return;
  speck.stream.addTrack(track);
  speck.video.muted = false;
}

/** @param {boolean} on */
function playSpeck(on) {
  if (on) {
    speck ??= makeSpeck();
    if (speck.video.paused) speck.video.play().catch(() => undefined); // The next tap tries again.
  } else if (speck) {
    clearInterval(speck.painter);
    for (const track of speck.stream.getTracks()) track.stop();
    speck.video.remove();
    speck = undefined;
  }
}

function update() {
  const on = wanted && !document.hidden;
  if ("wakeLock" in navigator) holdLock(on);
  else if ("captureStream" in HTMLCanvasElement.prototype) playSpeck(on);
}

/** @param {boolean} on */
export function stayAwake(on) {
  wanted = on;
  clearTimeout(quiet);
  if (on) quiet = setTimeout(() => { stayAwake(false); }, quietMs);
  update();
}

document.addEventListener("visibilitychange", update);
addEventListener("click", () => {
  unmuteSpeck();
  update();
});
