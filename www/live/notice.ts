// What has just happened in a live game that the board doesn't show.
import type { Mark } from "../core";
import type { OfferKind, State } from "./api";

export type Notice =
  | { readonly kind: "not-begun" | "watching" | "move-refused" | "too-late" | "taken-back" }
  | { readonly kind: "declined" | "withdrawn"; readonly offer: OfferKind };

/** What the player with the mark `own` should be told of the change from one state to the next. */
export function noticeOf({ ply, offer }: State, next: State, own: Mark | undefined): Notice | undefined {
  if (next.ply < ply) return { kind: "taken-back" };
  const isDropped = offer && !next.offer && next.ply === ply && (offer.kind === "rematch" || !next.ending);
  if (!isDropped || !own) return undefined;
  return { kind: offer.agreed.includes(own) ? "declined" : "withdrawn", offer: offer.kind };
}
