// The server's API, which server/openapi.json describes.
import type { Mark, OffBoardEnding } from "../core";

export type OfferKind = "draw" | "take-back" | "rematch";

export interface TimeControl {
  readonly initialMs: number;
  readonly incrementMs: number;
}

export interface PlayerState {
  readonly mark: Mark;
  readonly name: string;
  readonly wins: number;
  readonly connected: boolean;
  readonly goneAt: number | null;
  readonly remainingMs: number | null;
}

export interface State {
  readonly id: string;
  readonly version: number;
  readonly record: string;
  readonly ply: number;
  readonly status: "waiting" | "playing" | "won" | "draw";
  readonly turn: Mark | null;
  readonly players: readonly PlayerState[];
  readonly draws: number;
  readonly clock: (TimeControl & { readonly deadline: number | null }) | null;
  readonly offer: { readonly kind: OfferKind; readonly by: Mark; readonly agreed: readonly Mark[] } | null;
  readonly ending: {
    readonly cause: OffBoardEnding["cause"] | "board";
    readonly by: Mark | null;
    readonly at: number;
  } | null;
  readonly rematch: string | null;
}

export interface Seat {
  readonly mark: Mark;
  readonly token: string;
}

export interface ServerInfo {
  readonly live: boolean;
  readonly publicUrl?: string | null;
}

/** Why a request got no verdict, and so may be sent again. */
export type Trouble = "offline" | "unavailable" | "busy";

export type Answer<Value> = { value: Value } | { refused: string } | { trouble: Trouble };

/** The server gives up on its database before this. */
const TIMEOUT_MS = 7000;
/** The one file can reach no server, and its policy forbids it to try. */
const IS_ONE_FILE = import.meta.env.MODE === "one-file";

export function apiUrl(path: string): URL {
  return new URL(`api/${path}`, location.href);
}

/** With a body it is a POST. Aborting `hurry` gives up on the answer. */
export async function request<Value>(
  path: string,
  { body, token, hurry }: { body?: object; token?: string; hurry?: AbortController } = {},
): Promise<Answer<Value>> {
  if (IS_ONE_FILE) return { refused: "not-found" };
  const controller = hurry ?? new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(apiUrl(path), {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      signal: controller.signal,
    });
    if (response.status === 429) return { trouble: "busy" };
    // These are how static hosts answer.
    if ([403, 404, 405, 501].includes(response.status)) return { refused: "not-found" };
    const value = await response.json();
    if (response.ok) return { value };
    return response.status === 503 ? { trouble: "unavailable" } : { refused: `${value.reason}` };
  } catch {
    // An answer that is not JSON comes from something in the way, such as a proxy with no server behind it.
    return { trouble: "offline" };
  } finally {
    clearTimeout(timer);
  }
}

/** How long to wait after this many failures in a row. It varies, so that players don't all return at once. */
export function backoffMs(failures: number): number {
  return Math.min(3000, 200 * 2 ** failures) * (0.5 + Math.random() / 2);
}
