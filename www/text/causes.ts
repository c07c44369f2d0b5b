// Why rules, a move, a record or a link was refused. Each text is made to follow a colon.
import { type Cause, causeOf } from "../core";
import type { LinkFault } from "../storage/read-link";
import { words } from "./words";

type Wording = string | ((...values: never[]) => string);

/** Words a cause from the crate, and any causes among its values. */
export function causeText([kind, ...values]: Cause = ["malformed"]): string {
  const wordings: Record<string, Wording> = { ...words.causes, ...words.recordCauses };
  const wording = wordings[kind] ?? words.causes.malformed;
  const worded = values.map((value) => (typeof value === "object" ? causeText(value) : value));
  return typeof wording === "string" ? wording : wording(...(worded as never[]));
}

/** The same for what the crate has thrown. */
export function errorText(error: unknown): string {
  return causeText(causeOf(error));
}

export function linkCause(link: LinkFault): string {
  switch (link.fault) {
    case "too-long":
      return words.causes["too-long"];
    case "no-game":
      return words.linkCauses.noGame;
    case "id":
      return words.linkCauses.id;
    case "record":
      return causeText(link.cause);
    case "seat":
      return words.linkCauses.seat(link.word, link.seats);
    case "seat-count":
      return words.linkCauses.seatCount(link.expected, link.given);
  }
}
