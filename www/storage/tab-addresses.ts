// The addresses that a tab has written, by which a reload tells them from a link that has yet to be opened.
import { attempt, PREFIX } from "./local";

const ADDRESSES_KEY = `${PREFIX}tab-addresses`;
/** More than the address can change while a reload begins. */
const MOST_ADDRESSES = 4;

/** The latest addresses that this tab gave to stored games, oldest first. */
export function tabAddresses(): string[] {
  return attempt(() => sessionStorage.getItem(ADDRESSES_KEY))?.split("\n") ?? [];
}

/** The address of a game that is not stored holds its only copy, so a reload must read it as a link. */
export function noteTabAddress(hash: string, isStored: boolean): void {
  const others = tabAddresses().filter((other) => other !== hash);
  const addresses = isStored ? [...others, hash].slice(-MOST_ADDRESSES) : others;
  attempt(() => sessionStorage.setItem(ADDRESSES_KEY, addresses.join("\n")));
}
