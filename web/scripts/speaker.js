// Sound may start only after a gesture. Until then the ambience waits, and all else is dropped.

const CROSSFADE_SECONDS = 0.3;

/** @type {AudioContext | undefined} */
let context;
/** @type {(() => void) | undefined} */
let waitingAmbience;
/** @type {ReturnType<typeof play> | undefined} */
let ambience;
let dropVoice = () => {};

export function listenForGesture() {
  const begin = () => {
    if (navigator.userActivation?.hasBeenActive === false || typeof AudioContext !== "function") return;
    context ??= new AudioContext();
    context.resume();
    waitingAmbience?.();
    waitingAmbience = undefined;
  };
  addEventListener("pointerup", begin, true);
  addEventListener("keydown", begin, true);
  document.addEventListener("visibilitychange", () => (document.hidden ? context?.suspend() : context?.resume()));
}

/**
 * @param {AudioContext} output
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 * @param {number} decibels
 * @param {{ loop?: boolean, playbackRate?: number, pan?: number }} manner
 * @returns {{ source: AudioBufferSourceNode, gain: AudioParam }}
 */
function play(output, samples, sampleRate, decibels, manner) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(output, { buffer, ...manner });
  // A panner takes 3 dB from each side.
  const volume = new GainNode(output, { gain: Math.SQRT2 * 10 ** (decibels / 20) });
  source.connect(volume).connect(new StereoPannerNode(output, manner)).connect(output.destination);
  source.start();
  return { source, gain: volume.gain };
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} rate
 * @param {number} decibels
 */
export function playAmbience(samples, rate, decibels) {
  if (!context) {
    const kept = samples.slice();
    waitingAmbience = () => playAmbience(kept, rate, decibels);
    return;
  }
  const [now, then] = [context.currentTime, context.currentTime + CROSSFADE_SECONDS];
  ambience?.gain.setValueAtTime(ambience.gain.value, now).linearRampToValueAtTime(0, then);
  ambience?.source.stop(then);
  ambience = play(context, samples, rate, decibels, { loop: true });
  const loudness = ambience.gain.value;
  ambience.gain.setValueAtTime(0, now).linearRampToValueAtTime(loudness, then);
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} rate
 * @param {number} decibels
 * @param {number} playbackRate
 * @param {number} pan
 */
export function playOnce(samples, rate, decibels, playbackRate, pan) {
  if (context?.state === "running") play(context, samples, rate, decibels, { playbackRate, pan });
}

/**
 * @param {number} seconds
 * @returns {Promise<void>} it fails when a later one takes its place
 */
export function scheduleVoice(seconds) {
  dropVoice();
  return new Promise((resolve, reject) => {
    dropVoice = reject;
    setTimeout(resolve, 1000 * seconds);
  });
}
