// Live play: connects the lobby to the page, and carries out Invite.
import type { Entry } from "../../address";
import type { Context } from "../../context";
import type { PlayView } from "../../play/views/play";
import { openReview } from "../../play/views/result";
import { words } from "../../text/words";
import { hasServer } from "../api";
import type { LiveGame } from "../live-game";
import { Lobby } from "../lobby";
import { showLiveLink, showMoveLink } from "./link-sheet";
import { isCalled, remindPlayer } from "./reminders";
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
  const { address, session, alerts } = context;
  const lobby = new Lobby(context);
  /** The dialog that invites to this game. It is wanted before the game has opened, and closes when it starts. */
  let invitation: { readonly live: LiveGame; sheet?: HTMLDialogElement } | undefined;
  let isInviting = false;

  function showLink(): void {
    const { live, game } = lobby;
    if (!live || !game || live.failure || address.place !== "live") return;
    const sheet = showLiveLink(live, game);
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

  async function startGame(kind: string): Promise<void> {
    const byLinks = (): Promise<void> => session.correspond(kind).then(() => address.go("play"));
    const isLive = await hasServer();
    if (isLive === false) return byLinks();
    const made = isLive ? await lobby.invite(kind) : "offline";
    if (typeof made === "object") {
      invitation = { live: made };
      return address.go("live", lobby.entry);
    }
    const run = (): void => {
      alerts.dismiss("live");
      byLinks();
    };
    alerts.raise("live", words.invite.failed[made], { label: words.invite.byLink, run });
  }

  /** It goes to a game of this kind that is under way, and otherwise starts one. */
  async function invite(): Promise<void> {
    const { kind, hasFriend, isFinished } = address.game;
    const { live, game } = lobby;
    if (address.place === "play" && hasFriend && !isFinished && !(await hasServer()))
      showMoveLink(session.game);
    else if (live?.isTakingPart && game?.kind === kind) {
      const wantsLink = address.place === "live" || !live.isPlaying;
      address.go("live");
      if (wantsLink) showLink();
    } else if (live?.isPlaying) {
      const run = (): unknown => startOnce(kind);
      alerts.raise("live", words.reminders.leaving, { label: words.reminders.inviteAnyway, run });
    } else await startOnce(kind);
  }

  /** A double click makes one game. */
  async function startOnce(kind: string): Promise<void> {
    if (isInviting) return;
    isInviting = true;
    await startGame(kind);
    isInviting = false;
  }

  const table = liveTable(lobby, play, { invite, showLink, review: () => openReview(context) });
  play.addLive(table);
  address.followPlace("live", lobby);
  lobby.subscribe(followInvitation);
  remindPlayer(context, lobby);
  setInterval(() => {
    const isTimed = lobby.live?.state?.clock?.deadline || (lobby.live?.isPlaying && lobby.live.absentee);
    if (isTimed && address.place === "live" && !document.hidden) play.drawPanel();
  }, TICK_MS);

  return {
    get call(): string | undefined {
      return isCalled(context, lobby) ? words.liveStatus.yourMove : undefined;
    },
    open(entry): void {
      alerts.dismiss("live");
      lobby.open(entry);
    },
    invite,
    sendMove: () => showMoveLink(session.game),
  };
}
