// Short sounds, made on the spot from noise and damped resonances, and the buzz of your turn.
import { el, onClick, onGesture } from "./dom.js";
import { keep, recall } from "./memory.js";

/** Each strike is its start, pitch and length, in seconds and hertz. Very short ones are knocks of noise. */
const cues = /** @satisfies {Record<string, [number, number, number][]>} */ ({
  shake: [[0, 1900, 0.04], [0.07, 2400, 0.04], [0.13, 1700, 0.04], [0.21, 2200, 0.04]],
  land: [[0, 900, 0.06], [0.07, 1200, 0.04]],
  chip: [[0, 3200, 0.04], [0.04, 2700, 0.05]],
  hop: [[0, 1400, 0.04]],
  turn: [[0, 659, 0.4], [0.13, 988, 0.6]],
  call: [[0, 700, 0.06], [0.08, 587, 0.25]],
  good: [[0, 784, 0.2], [0.08, 1175, 0.35]],
  bad: [[0, 247, 0.25], [0.12, 185, 0.4]],
  victory: [[0, 523, 0.4], [0.13, 659, 0.4], [0.26, 784, 0.4], [0.42, 1047, 1]],
});

/** @type {AudioContext | undefined} */
let audio;
let muted = recall("muted") !== "";
let vibrates = recall("no-vibration") === "";

/**
 * @param {AudioContext} context @param {number} pitch @param {number} length
 * @returns {[AudioScheduledSourceNode, AudioNode]}
 */
function voice(context, pitch, length) {
  if (length > 0.1) {
    const tone = new OscillatorNode(context, { type: "triangle", frequency: pitch });
    return [tone, tone];
  }
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * length), context.sampleRate);
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => 12 * (Math.random() - 0.5)), 0);
  const noise = new AudioBufferSourceNode(context, { buffer });
  const frequency = pitch * (0.94 + 0.12 * Math.random());
  return [noise, noise.connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 7 }))];
}

/** @param {keyof typeof cues} cue */
export function sound(cue) {
  if (muted || audio?.state !== "running") return;
  for (const [after, pitch, length] of cues[cue]) {
    const at = audio.currentTime + after;
    const [source, output] = voice(audio, pitch, length);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(0.22, at + 0.003);
    envelope.gain.exponentialRampToValueAtTime(0.001, at + length);
    output.connect(envelope).connect(audio.destination);
    source.start(at);
    source.stop(at + length);
  }
}

/** Browsers allow a buzz only once the page has been touched, and some never. */
export function buzz() {
  if (vibrates && audio && "vibrate" in navigator) navigator.vibrate([90, 60, 90]);
}

/** A track with nothing to hear, once the page may make sound. */
export const silence = () => audio?.createMediaStreamDestination().stream.getAudioTracks()[0];

/** An iPhone cannot buzz, and on silent plays only "playback", which pauses its music. The Sound button undoes both. */
function claimSpeaker() {
  if (!("audioSession" in navigator)) return;
  const session = /** @type {{type: string}} */ (navigator.audioSession);
  session.type = muted ? "ambient" : "playback";
}

function resume() {
  if (audio && audio.state !== "running" && !document.hidden) audio.resume().catch(() => undefined);
}

function unlock() {
  if (!("AudioContext" in window)) return;
  claimSpeaker();
  audio ??= new AudioContext();
  resume();
}

document.addEventListener("visibilitychange", resume); // Locking an iPhone interrupts its sound.
onGesture(unlock);
el("sound").setAttribute("aria-pressed", String(!muted));
onClick("sound", () => {
  muted = !muted;
  keep("muted", muted ? "yes" : "");
  el("sound").setAttribute("aria-pressed", String(!muted));
  claimSpeaker();
  sound("chip");
});
el("vibration").hidden = !("vibrate" in navigator);
el("vibration").setAttribute("aria-pressed", String(vibrates));
onClick("vibration", () => {
  vibrates = !vibrates;
  keep("no-vibration", vibrates ? "" : "yes");
  el("vibration").setAttribute("aria-pressed", String(vibrates));
  buzz();
});
