// Quiet sounds, made on the spot so that there is nothing to download. They are off until asked for.
import { preferences } from "#web/storage/preferences.ts";

type Note = readonly [at: number, hertz: number, seconds: number, wave: OscillatorType];

const SOUNDS = {
  dice: [
    [0, 900, 0.03, "triangle"],
    [0.07, 700, 0.03, "triangle"],
    [0.12, 1000, 0.04, "triangle"],
  ],
  shot: [[0, 90, 0.18, "sawtooth"]],
  go: [
    [0, 523, 0.25, "sine"],
    [0.14, 784, 0.4, "sine"],
  ],
} satisfies Record<string, Note[]>;

const LOUDNESS = 0.08;
let audio: AudioContext | undefined;

export function sound(name: keyof typeof SOUNDS): void {
  if (!preferences().sound) return;
  audio ??= new AudioContext();
  // A browser keeps a page silent until it has been touched, and would then play all that was waiting at once.
  if (navigator.userActivation?.hasBeenActive === false) return;
  void audio.resume();
  for (const [at, frequency, seconds, type] of SOUNDS[name]) {
    const start = audio.currentTime + at;
    const [tone, level] = [new OscillatorNode(audio, { frequency, type }), new GainNode(audio)];
    level.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
