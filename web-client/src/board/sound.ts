// The table's sounds, synthesised so that there is nothing to download.
import { sound } from "../settings/preferences";

type Note = [hertz: number, startsAt: number, lasts: number];

/** Times are in seconds. The briefest notes are heard as a knock on wood. */
const SOUNDS = {
  drop: [
    [620, 0, 0.05],
    [1490, 0, 0.025],
  ],
  capture: [
    [520, 0, 0.05],
    [700, 0.05, 0.05],
    [590, 0.09, 0.05],
    [880, 0.14, 0.2],
  ],
  again: [
    [659, 0, 0.15],
    [784, 0.09, 0.15],
    [1047, 0.18, 0.3],
  ],
  pass: [
    [392, 0, 0.2],
    [294, 0.16, 0.3],
  ],
  turn: [[784, 0.1, 0.35]],
  call: [
    [784, 0, 0.4],
    [1047, 0.18, 0.5],
    [784, 0.6, 0.4],
    [1047, 0.78, 0.8],
  ],
  end: [
    [392, 0, 0.9],
    [494, 0.14, 0.8],
    [587, 0.28, 0.8],
    [784, 0.42, 0.9],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

const VOLUME = 0.16;
const SILENCE = 0.001;
const ATTACK = 0.003;
/** No two seeds sound quite alike. */
const DROP_SPREAD_CENTS = 300;
/** Seeds falling faster than this would buzz. */
const CLOSEST_DROPS = 0.06;

let audio: AudioContext | undefined;
let lastDropAt = -Infinity;

function strike(context: AudioContext, [frequency, startsAt, lasts]: Note, detune: number): void {
  const at = context.currentTime + startsAt;
  const tone = new OscillatorNode(context, { type: "triangle", frequency, detune });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME, at + ATTACK);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, at + lasts);
  tone.connect(envelope).connect(context.destination);
  tone.start(at);
  tone.stop(at + lasts);
}

/** Browsers keep a page silent until it has been touched. */
function wake(): void {
  if (sound.get() === "on") void (audio ??= new AudioContext()).resume();
}

export function wakeSoundOnTouch(): void {
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake, { capture: true });
  sound.watch(wake);
}

export function playSound(name: Sound): void {
  if (!audio || sound.get() === "off") return;
  if (name === "drop") {
    if (audio.currentTime - lastDropAt < CLOSEST_DROPS) return;
    lastDropAt = audio.currentTime;
  }
  const detune = name === "drop" ? (Math.random() - 0.5) * DROP_SPREAD_CENTS : 0;
  for (const note of SOUNDS[name]) strike(audio, note, detune);
}
