// The server's API, which server/openapi.json describes.
import type { Mark, OffBoardEnding, Swap2Choice } from "../core";
import { SWAP2 } from "../storage/records";

export type OfferKind = "draw" | "take-back" | "rematch";

export interface TimeControl {
  readonly initialMs: number;
  readonly incrementMs: number;
}

export interface PlayerState {
  readonly seat: number;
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
  readonly swap2: { readonly choices: readonly Swap2Choice[]; readonly by: Mark | null } | null;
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

/** The mark of the player who is to move, or in Swap2 to place a stone or to choose. */
export function actorOf({ turn, swap2 }: State): Mark | null {
  return swap2?.by ?? turn;
}

/** The rules and the opening of a kind of game, as a request gives them. */
export function termsOf(kind: string): { rules: string; swap2: boolean } {
  return { rules: kind.replace(SWAP2, ""), swap2: kind.endsWith(SWAP2) };
}

export interface Seat {
  readonly seat: number;
  readonly mark: Mark;
  readonly token: string;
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

/** With a body it is a POST. Aborting `controller` gives up on the answer. */
export async function request<Value>(
  path: string,
  {
    body,
    token,
    controller = new AbortController(),
  }: { body?: object; token?: string; controller?: AbortController } = {},
): Promise<Answer<Value>> {
  if (IS_ONE_FILE) return { trouble: "offline" };
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(apiUrl(path), {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      signal: controller.signal,
    });
    if (response.status === 429) return { trouble: "busy" };
    const value = await response.json();
    if (response.ok) return { value };
    // An answer with no reason, or that is not JSON, comes from something in the way, such as a proxy.
    if (typeof value.reason !== "string") return { trouble: "offline" };
    return response.status === 503 ? { trouble: "unavailable" } : { refused: value.reason };
  } catch {
    return { trouble: "offline" };
  } finally {
    clearTimeout(timer);
  }
}

let isLiveSite = IS_ONE_FILE ? false : undefined;

/** Whether this site has live play. Nothing if it can't be reached. */
export async function hasServer(): Promise<boolean | undefined> {
  if (isLiveSite === undefined) {
    const answer = await request<{ live: boolean }>("server.json");
    if ("value" in answer) isLiveSite = answer.value.live === true;
  }
  return isLiveSite;
}

/** How long to wait after this many failures in a row. It varies, so that players don't all return at once. */
export function backoffMs(failures: number): number {
  return Math.min(3000, 200 * 2 ** failures) * (0.5 + Math.random() / 2);
}
