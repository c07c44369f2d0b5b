// The text for a link that can't be read.
import type { LinkFault } from "../../storage/read-link";

/** Why a link can't be read, to follow a colon. */
export function linkCause(link: LinkFault): string {
  switch (link.fault) {
    case "too-long":
      return "the text is over the limit of 16,384 bytes";
    case "no-game":
      return "the address has no game in it, after a #";
    case "id":
      return "the game's id, after id=, is damaged";
    case "record":
      return link.message;
    case "seat":
      return `"${link.word}" is not a seat: the seats are ${link.seats.join(", ")}`;
    case "seat-count":
      return `the game takes ${link.expected} seats, not ${link.given}`;
  }
}

export function linkAlert(link: LinkFault): string {
  return `That link can't be read: ${linkCause(link)}.`;
}
