// Reads the games of a pasted text or a file, in any format. The crate must be loaded.
import type { SavedAnalysis } from "../storage/analyses";
import {
  type Archive,
  type Entry,
  type LineFault,
  MAX_FILE_BYTES,
  MAX_LINES,
  readArchive,
} from "../storage/archive";
import { attempt } from "../storage/local";
import type { LogEntry } from "../storage/progress";
import { newId } from "../storage/saved-game";
import { causeText, linkCause } from "../text/causes";
import { words } from "../text/words";
import { encodingLabel, isForeign, readRecords } from "./crate";
import { Outline } from "./outline";

/** The most characters of any text but an export. It is read in one step, during which the page waits. */
const MAX_TEXT_LENGTH = 10_000_000;
/** A text shows its format and its encoding within this many bytes. */
const HEAD_BYTES = 1 << 17;

export interface Fault {
  /** The cause and its place, to follow a colon. */
  readonly message: string;
  /** The text of other rules that the moves fit. */
  readonly suggestion?: string;
}

/** A game for the analysis board, and what was left out of it or assumed. */
export interface ReadGame {
  readonly analysis: SavedAnalysis;
  readonly notices?: readonly string[];
}

/** All that was found in some texts. */
export interface Contents {
  /** Games for Play, from a list of our own records. */
  readonly played: readonly Entry[];
  readonly games: readonly ReadGame[];
  readonly progress?: readonly LogEntry[];
  readonly faults: readonly Fault[];
  /** The number of a first line that was passed over as a title. */
  readonly title?: number;
}

export function refused(message: string): Contents {
  return { played: [], games: [], faults: [{ message }] };
}

/** `rules` are those of the game on show, which bare moves are read under. */
export function readGames(source: string, rules?: string): Contents {
  if (source.length > MAX_TEXT_LENGTH) return refused(words.fileCauses.tooLong(MAX_TEXT_LENGTH / 1e6));
  const [games, faults]: [ReadGame[], Fault[]] = [[], []];
  const updated = Date.now();
  for (const reading of readRecords(source, rules)) {
    if (reading.kind === "fault")
      faults.push({ message: causeText(reading.cause), suggestion: reading.suggestion });
    else {
      const { tree, record, names, result } = reading;
      const notices = reading.notices.map(causeText);
      games.push({ analysis: { id: newId(), tree, record, names, result, updated }, notices });
    }
  }
  return { played: [], games, faults };
}

function lineFaultText({ line, cause }: LineFault): string {
  const text = typeof cause === "string" ? words.fileCauses.lines[cause] : linkCause(cause);
  return words.recordCauses["on-line"](line, text);
}

function contentsOf({ entries, analyses, progress, faults, title }: Archive): Contents {
  const [games, messages]: [ReadGame[], string[]] = [[], faults.map(lineFaultText)];
  for (const analysis of analyses) {
    if (attempt(() => Outline.of(analysis.tree).mainRecord) === analysis.record) games.push({ analysis });
    else messages.push(words.fileCauses.damagedAnalysis(analysis.record.slice(0, 40)));
  }
  return { played: entries, games, progress, faults: messages.map((message) => ({ message })), title };
}

/** Our own records are games for Play if they come from an export, or with `isImport` from any list. */
export async function readText(source: string, rules: string, isImport = false): Promise<Contents> {
  const head = source.slice(0, HEAD_BYTES);
  const isExport = head.split(/[\r\n]/).some((line) => /^[^\w#]*#\s*\{\s*"/.test(line));
  if (!(isExport || isImport) || isForeign(head)) return readGames(source, rules);
  const archive = await readArchive(source);
  if (!archive) return refused(words.fileCauses.tooManyLines(MAX_LINES));
  if (isExport || archive.entries.length > 0) return contentsOf(archive);
  const other = readGames(source, rules);
  // One fault of the whole text says more than a fault for each of its lines.
  const isClearer = archive.faults.length === 0 || other.faults.length < archive.faults.length;
  return other.games.length > 0 || isClearer ? other : contentsOf(archive);
}

/** A file's text, in the encoding that it names. */
export async function decodeFile(file: File): Promise<string | Fault> {
  if (file.size > MAX_FILE_BYTES) return { message: words.fileCauses.tooLarge(MAX_FILE_BYTES / 1e6) };
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { message: words.fileCauses.unreadable };
  const label = encodingLabel(new Uint8Array(buffer).subarray(0, HEAD_BYTES));
  try {
    return new TextDecoder(label).decode(buffer);
  } catch {
    return { message: words.fileCauses.unknownEncoding(label) };
  }
}

/** Reads each file in turn. If there are several, each fault names its own. */
export async function readFiles(files: readonly File[], rules: string, isImport: boolean): Promise<Contents> {
  const all: Contents[] = [];
  for (const file of files) {
    const source = await decodeFile(file);
    const contents =
      typeof source === "string" ? await readText(source, rules, isImport) : refused(source.message);
    const faults = contents.faults.map(({ message }) => ({
      message: words.fileCauses.inFile(file.name, message),
    }));
    all.push(files.length > 1 ? { ...contents, faults, title: undefined } : contents);
  }
  return {
    played: all.flatMap(({ played }) => played),
    games: all.flatMap(({ games }) => games),
    progress: all.flatMap(({ progress = [] }) => progress),
    faults: all.flatMap(({ faults }) => faults),
    title: all[0]?.title,
  };
}
