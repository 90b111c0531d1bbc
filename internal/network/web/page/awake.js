// Keeps the phone from locking itself at a table. Wake Lock needs HTTPS, which home Wi-Fi lacks.
// There a speck of live video plays instead: browsers keep the screen on for that, as for a video call.
import { make, onGesture } from "./dom.js";
import { silence } from "./sound.js";

const frameMs = 1000;
/** A table that has been quiet for so long lets the phone sleep. */
const quietMs = 10 * 60 * 1000;
const canFilm = "captureStream" in HTMLCanvasElement.prototype;
/** Other browsers need no sound, and might stop the guest's music for it. */
const isSafari = "audioSession" in navigator || "GestureEvent" in window;

let wanted = false;
let quiet = 0;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
/** @type {{video: HTMLVideoElement, stream: MediaStream} | undefined} */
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
  const pen = canvas.getContext("2d");
  if (pen) pen.fillStyle = getComputedStyle(document.body).backgroundColor;
  const paint = () => pen?.fillRect(0, 0, 16, 16);
  paint();
  const stream = canvas.captureStream();
  const video = Object.assign(make("video", ""), { id: "awake", muted: true, playsInline: true, srcObject: stream });
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  paint();
  setInterval(() => {
    if (!video.paused) paint();
  }, frameMs);
  return { video, stream };
}

/** @param {boolean} on */
function playSpeck(on) {
  if (on) {
    speck ??= makeSpeck();
    if (speck.video.paused) speck.video.play().catch(() => undefined); // The next tap tries again.
  } else {
    speck?.video.pause();
  }
}

/**
 * Safari counts only a video with sound, and allows sound only in a video that a gesture has started.
 * So the first tap starts the speck, even before there is a table, and the page keeps that one speck for good.
 */
function unmuteSpeck() {
  speck ??= makeSpeck();
  const track = speck.stream.getAudioTracks()[0] ?? silence();
  if (!track) return;
  speck.stream.addTrack(track);
  speck.video.muted = false;
  playSpeck(true);
}

function update() {
  const on = wanted && !document.hidden;
  if ("wakeLock" in navigator) holdLock(on);
  else if (canFilm) playSpeck(on);
}

/** @param {boolean} on */
export function stayAwake(on) {
  wanted = on;
  clearTimeout(quiet);
  if (on) quiet = setTimeout(() => { stayAwake(false); }, quietMs);
  update();
}

document.addEventListener("visibilitychange", update);
onGesture(() => {
  if (isSafari && canFilm && !("wakeLock" in navigator)) unmuteSpeck();
  update();
});
