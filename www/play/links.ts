// Opens the game of a link. A visit that begins without one does not fetch this.
import { receiveGame } from "../storage/incoming";
import type { Library } from "../storage/library";
import type { Link } from "../storage/link";
import { readLink } from "../storage/read-link";
import { linkCause } from "../text/causes";
import { words } from "../text/words";
import type { Alerts } from "../ui/alerts";
import type { Session } from "./session";

interface Owners {
  readonly session: Session;
  readonly library: Library;
}

export function openLink({ session, library }: Owners, link: Link): Promise<void> {
  return session.openLink(link, (game) => receiveGame(library, game, link.id !== undefined));
}

/** An address that is not a link raises an alert. */
export async function openAddress(
  session: Session,
  library: Library,
  alerts: Alerts,
  hash: string,
): Promise<void> {
  const link = readLink(hash);
  if ("fault" in link) alerts.raise("link", words.failures.link(linkCause(link)));
  else await openLink({ session, library }, link);
}
