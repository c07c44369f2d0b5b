// The dialogs that hand over a link and its QR code: to a live game, or with a move by correspondence.
import { encode } from "uqr";
import type { Snapshot } from "../../play/snapshot";
import { addressOf, linkTools } from "../../sheets/link-tools";
import { writeLink, writeLiveLink } from "../../storage/link";
import { gameTitle } from "../../text/names";
import { words } from "../../text/words";
import { type Child, html, svg } from "../../ui/dom";
import { Feedback, field, option } from "../../ui/form";
import { showSheet } from "../../ui/sheet";
import type { TimeControl } from "../api";
import type { LiveGame } from "../live-game";

/** A denser code is hard to scan from a phone's screen. */
const MAX_CODED_LENGTH = 600;
const CONTROLS: TimeControl[] = [
  [1, 1],
  [3, 2],
  [5, 3],
  [10, 5],
  [30, 20],
].map(([minutes = 0, seconds = 0]) => ({ initialMs: minutes * 60_000, incrementMs: seconds * 1000 }));

function qrCode(url: string): Child {
  if (url.startsWith("#") || url.length > MAX_CODED_LENGTH) return undefined;
  const { size, data } = encode(url, { border: 4 });
  const d = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const attributes = { class: "qr-code", viewBox: `0 0 ${size} ${size}`, role: "img" };
  return svg("svg", { ...attributes, "aria-label": words.invite.code }, svg("path", { d }));
}

function linkSheet(title: string, offer: string, url: string, ...more: Child[]): HTMLDialogElement {
  const feedback = new Feedback();
  const tools = linkTools(url, feedback);
  return showSheet(title, html("small", {}, offer), qrCode(url), ...tools, feedback.element, ...more);
}

function clockChoice(live: LiveGame, kind: string): HTMLElement {
  const choices = CONTROLS.map(({ initialMs, incrementMs }, index) =>
    option(index, words.invite.control(initialMs / 60_000, incrementMs / 1000)),
  );
  const onchange = (): void => live.changeTerms(kind, CONTROLS[Number(select.value)]);
  const select = html("select", { onchange }, option(-1, words.invite.noClock), ...choices);
  select.value = `${CONTROLS.findIndex(({ initialMs }) => initialMs === live.state?.clock?.initialMs)}`;
  return field(words.invite.clock, select);
}

export function showLiveLink(live: LiveGame, { rules, kind }: Snapshot): HTMLDialogElement {
  const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const url = addressOf(writeLiveLink(live.ticket.id));
  const missing = rules.marks.length - (live.state?.players.length ?? 0);
  return linkSheet(
    missing > 0 ? words.invite.title : words.invite.watchTitle,
    missing > 0 ? words.invite.offer(gameTitle(rules, kind), missing) : words.invite.watchOffer,
    url,
    live.canChangeTerms && clockChoice(live, kind),
    isLoopback && html("small", {}, words.invite.onlyHere, " ", html("code", {}, "npm start -- --host")),
  );
}

export function showMoveLink({ sharedLink, saved }: Snapshot): void {
  const title = saved.ply > 0 ? words.play.sendMove : words.play.sendLink;
  linkSheet(title, words.correspondence.offer, addressOf(writeLink(sharedLink)));
}
