// Web Audio. A browser allows no sound before the player's first input.

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {AudioBufferSourceNode | undefined} */
let music;

for (const type of ["keydown", "pointerup"]) {
  addEventListener(type, () => void (globalThis.AudioContext && (context ??= new AudioContext()).resume()), true);
}

/** @type {import("./instance.js").Functions} */
export const soundFunctions = {
  loadSound([key, sampleRate], bytes) {
    const buffer = new AudioBuffer({ length: bytes.length / 4, sampleRate });
    buffer.copyToChannel(new Float32Array(bytes.slice().buffer), 0);
    sounds.set(key, buffer);
  },
  playSound([key, gain, loop]) {
    if (loop) music?.stop();
    const buffer = sounds.get(key);
    if (!context || !buffer) return;
    const source = new AudioBufferSourceNode(context, { buffer, loop });
    source.connect(new GainNode(context, { gain })).connect(context.destination);
    source.start();
    if (loop) music = source;
  },
};
