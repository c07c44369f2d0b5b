// Short sounds, made with Web Audio.

/** When it starts and how long it lasts, in seconds; its pitch in hertz; and its volume, up to 1. */
type Note = readonly [start: number, length: number, pitch: number, volume: number];

interface Sound {
  readonly wave: OscillatorType;
  /** What each note's pitch has been multiplied by when it ends. */
  readonly glide: number;
  readonly notes: readonly Note[];
}

/** Notes of one length, one after another. */
function tune(start: number, step: number, length: number, pitches: number[]): Note[] {
  return pitches.map((pitch, index) => [start + index * step, length, pitch, 0.2]);
}

/** A move's sound is named after the look of its board, and is timed to its animation. */
const SOUNDS = {
  strokes: { wave: "sine", glide: 1.5, notes: [[0, 0.11, 480, 0.25]] },
  discs: {
    wave: "triangle",
    glide: 0.6,
    notes: [
      [0.27, 0.09, 340, 0.5],
      [0.45, 0.06, 380, 0.2],
    ],
  },
  stones: {
    wave: "triangle",
    glide: 0.7,
    notes: [
      [0.14, 0.03, 1900, 0.3],
      [0.14, 0.07, 420, 0.3],
    ],
  },
  tiles: { wave: "sine", glide: 1, notes: [[0, 0.2, 784, 0.2]] },
  back: { wave: "sine", glide: 0.6, notes: [[0, 0.09, 440, 0.12]] },
  refusal: { wave: "triangle", glide: 0.9, notes: tune(0, 0.1, 0.08, [196, 175]) },
  dice: { wave: "triangle", glide: 0.7, notes: tune(0, 0.11, 0.04, [900, 700, 1000, 650, 850, 600]) },
  call: { wave: "sine", glide: 1, notes: tune(0, 0.14, 0.4, [784, 1047]) },
  win: { wave: "triangle", glide: 1, notes: tune(0.5, 0.1, 0.55, [523, 659, 784, 1047]) },
  loss: { wave: "sine", glide: 1, notes: tune(0.5, 0.18, 0.4, [392, 330, 262]) },
  draw: { wave: "sine", glide: 1, notes: tune(0.5, 0.18, 0.35, [440, 440]) },
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;

/** As good as silent. An exponential ramp can't reach 0. */
const SILENT = 0.0001;
let context: AudioContext | undefined;
let isAllowed = false;

/** Opening the audio device can take longer than a whole move, so it is best done while the page is idle. */
export async function prepareSound(): Promise<void> {
  if (context) return;
  // A new context blocks the page until Chrome's audio service has started. Asking for the devices starts
  // it without blocking. The list is not read, and needs no permission. A page on plain HTTP can't ask.
  await navigator.mediaDevices?.enumerateDevices();
  context ??= new AudioContext();
}

/** Call it during a click or a key press, since a browser lets sound start only then. */
export function allowSound(): void {
  isAllowed = true;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
}

export function playSound(name: SoundName): void {
  // Notes that are given to a context before the first click would all sound at that click.
  if (!context || !isAllowed) return;
  const { wave, glide, notes }: Sound = SOUNDS[name];
  for (const [start, length, pitch, volume] of notes) {
    const [from, to] = [context.currentTime + start, context.currentTime + start + length];
    const [oscillator, amplifier] = [new OscillatorNode(context, { type: wave }), new GainNode(context)];
    oscillator.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(pitch * glide, to);
    amplifier.gain
      .setValueAtTime(SILENT, from)
      .exponentialRampToValueAtTime(volume, from + 0.004)
      .exponentialRampToValueAtTime(SILENT, to);
    oscillator.connect(amplifier).connect(context.destination);
    oscillator.start(from);
    oscillator.stop(to);
  }
}
