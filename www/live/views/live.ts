// Live play: connects the lobby to the page, and carries out Invite.
import type { Entry } from "../../address";
import type { Context } from "../../context";
import type { PlayView } from "../../play/views/play";
import { openReview } from "../../play/views/result";
import { inviteText, liveStatusText } from "../../text/en/live";
import { playSound } from "../../ui/sound";
import type { LiveGame } from "../live-game";
import { Lobby } from "../lobby";
import { showLiveLink, showMoveLink } from "./link-sheet";
import { liveTable } from "./table";

/** Often enough for the tenths of a clock's last seconds. */
const TICK_MS = 100;

export interface Live {
  /** What the tab's title says to a player who has the move and is looking elsewhere. */
  readonly call: string | undefined;
  open(entry: Entry): void;
  invite(): void;
  sendMove(): void;
}

export function showLive(context: Context, play: PlayView): Live {
  const { address, session, preferences, alerts } = context;
  const lobby = new Lobby(context);
  /** The dialog that invites to this game. It is wanted before the game has opened, and closes when it starts. */
  let invitation: { readonly live: LiveGame; sheet?: HTMLDialogElement } | undefined;
  let isInviting = false;
  let wasCalling = false;

  async function showLink(): Promise<void> {
    const server = await lobby.askServer();
    const { live, game } = lobby;
    if (!live || !game || live.fate || address.place !== "live") return;
    const sheet = showLiveLink(live, game, server?.publicUrl);
    if (live.state?.status === "waiting") invitation = { live, sheet };
  }

  function followInvitation(): void {
    const status = invitation?.live.state?.status;
    if (!invitation || !status || (invitation.sheet && status === "waiting")) return;
    const { sheet } = invitation;
    invitation = undefined;
    if (status === "waiting") showLink();
    else sheet?.close();
  }

  async function startGame(rules: string): Promise<void> {
    const byLinks = (): Promise<void> => session.correspond(rules).then(() => address.go("play"));
    const server = await lobby.askServer();
    if (server?.live === false) return byLinks();
    const made = server ? await lobby.invite(rules) : "offline";
    if (typeof made === "object") {
      invitation = { live: made };
      return address.go("live", lobby.entry);
    }
    const run = (): void => {
      alerts.dismiss("live");
      byLinks();
    };
    alerts.raise("live", inviteText.failed[made], { label: inviteText.byLink, run });
  }

  /** It shows the link of the game that is under way, if there is one of this kind, and otherwise starts one. */
  async function invite(): Promise<void> {
    const { rules, hasFriend, isFinished } = address.game;
    if (isInviting) return;
    if (address.place === "play" && hasFriend && !isFinished && !(await lobby.askServer())?.live)
      return showMoveLink(session.game);
    if (lobby.live?.isTakingPart && lobby.game?.rules.text === rules.text) {
      const isShown = address.place === "live";
      address.go("live");
      return isShown || !lobby.live.isPlaying ? showLink() : undefined;
    }
    isInviting = true;
    await startGame(rules.text);
    isInviting = false;
  }

  const isCalling = (): boolean =>
    lobby.live?.isOwnTurn === true && (document.hidden || address.place !== "live");

  /** The sound is for a turn that comes while the player is looking elsewhere, and not for looking away. */
  function callPlayer(): void {
    const hasTurn = lobby.live?.isOwnTurn === true;
    if (isCalling() && !wasCalling && !preferences.settings.muted) playSound("call");
    wasCalling = hasTurn;
  }

  function offerReturn(): void {
    if (address.place === "live" || !lobby.live?.isPlaying) alerts.dismiss("live");
    else if (address.place === "play")
      alerts.raise("live", inviteText.stillOn, { label: inviteText.return, run: () => address.go("live") });
  }

  const table = liveTable(lobby, play, { invite, showLink, review: () => openReview(context) });
  play.addLive(table);
  address.followPlace("live", lobby);
  address.subscribe((visit) => visit && offerReturn());
  lobby.subscribe(followInvitation);
  lobby.subscribe(callPlayer);
  setInterval(() => {
    const isTimed = lobby.live?.state?.clock?.deadline || (lobby.live?.isPlaying && lobby.live.absentee);
    if (isTimed && address.place === "live" && !document.hidden) play.drawPanel();
  }, TICK_MS);

  return {
    get call(): string | undefined {
      return isCalling() ? liveStatusText.yourMove : undefined;
    },
    open: (entry) => lobby.open(entry),
    invite,
    sendMove: () => showMoveLink(session.game),
  };
}
