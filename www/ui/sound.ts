// Short sounds. Their notes are fetched after the first load, and a page that can't fetch them is silent.
import type { SoundName } from "./synthesiser";

export type { SoundName };

let context: AudioContext | undefined;
let isAllowed = false;
let synthesiser: Promise<typeof import("./synthesiser") | undefined> | undefined;

function loadSynthesiser(): NonNullable<typeof synthesiser> {
  synthesiser ??= import("./synthesiser").catch(() => undefined);
  return synthesiser;
}

/** Opening the audio device can take longer than a whole move, so it is best done while the page is idle. */
export async function prepareSound(): Promise<void> {
  loadSynthesiser();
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
  if (isAllowed) loadSynthesiser().then((loaded) => context && loaded?.synthesise(name, context));
}
