// The text of live play, and of play by correspondence.
import type { TimeControl } from "../../live/api";

export const liveStatusText = {
  opening: "Opening the game",
  waiting: (missing: number): string =>
    missing === 1 ? "Waiting for a friend" : `Waiting for ${missing} friends`,
  offline: "Offline",
  expired: "This game has expired",
  unreadable: "This game can't be opened",
  watching: "Watching",
  /** In the title of a tab that is not being looked at. */
  yourMove: "Your move",
};

export const liveCardText = {
  name: "Your name",
  empty: "Free seat",
  you: "You",
  connected: "Online",
  away: "Away",
  timeLeft: "Time left",
  /** "4:59", "1:04:59", and in the last ten seconds "9.4". */
  time(ms: number): string {
    if (ms < 10_000) return (Math.floor(ms / 100) / 10).toFixed(1);
    return new Date(ms)
      .toISOString()
      .slice(11, 19)
      .replace(/^00:0?|^0/, "");
  },
};

export const liveButtonText = {
  takeBack: "Take back",
  draw: "Offer draw",
  link: "Link",
  resign: "Resign",
  confirmResign: "Yes, resign",
  playOn: "Play on",
  accept: "Accept",
  decline: "Decline",
  withdraw: "Withdraw",
  rematch: "Rematch",
  acceptRematch: "Accept rematch",
  claimWin: "Claim the win",
  endGame: "End the game",
  newGame: "Start a new game",
};

export const liveNoteText = {
  trouble: {
    offline: "You are offline, or the server is. Nothing is lost: this page keeps trying.",
    unavailable: "The server can't save just now. Nothing is lost: this page keeps trying.",
    busy: "The server is busy. Nothing is lost: this page keeps trying.",
  },
  expired: "The server no longer has it, or the link is not complete.",
  unreadable: "The server could not read it. Ask whoever runs the server.",
  invite: "The game starts when they open the link.",
  notices: {
    "not-begun": "The game starts once every seat is taken.",
    watching: "The seats are full, so you are watching.",
    "move-refused": "Your move was taken back: the game had changed before it arrived.",
    "too-late": "The game had changed before that arrived.",
    "taken-back": "The move was taken back.",
  },
  declined: {
    draw: "Your offer of a draw was declined.",
    "take-back": "The take-back was declined.",
    rematch: "The rematch was declined.",
  },
  withdrawn: {
    draw: "The offer of a draw is off.",
    "take-back": "The take-back is off.",
    rematch: "The rematch is off.",
  },
  offered: {
    draw: (name: string): string => `${name} offers a draw.`,
    "take-back": (name: string): string => `${name} asks to take back a move.`,
    rematch: (name: string): string => `${name} wants a rematch.`,
  },
  awaiting: {
    draw: "A draw is offered. Waiting for an answer.",
    "take-back": "A take-back is asked for. Waiting for an answer.",
    rematch: "A rematch is offered. Waiting for an answer.",
  },
  resign: (players: number): string =>
    players === 2 ? "Resign, and lose this game?" : "Resign? It ends the game for everyone.",
  away: (name: string, seconds: number): string =>
    `${name} is away. You can end the game in ${seconds} seconds.`,
  gone: (name: string): string => `${name} has left. You can wait, or end the game.`,
  steppedBack: "This is an earlier move. Press the board to return.",
};

export const inviteText = {
  title: "Invite a friend",
  offer: (game: string, missing: number): string =>
    missing === 1
      ? `${game}. Send the link, or let your friend scan the code.`
      : `${game}. Send the link to ${missing} friends, or let them scan the code.`,
  watchTitle: "Link to this game",
  watchOffer: "The seats are full, so anyone who opens this link watches.",
  code: "A QR code of the link",
  onlyHere:
    "This link opens only on this computer. To play across your network, start with: npm start -- --host",
  clock: "Clock",
  noClock: "No clock",
  control: ({ initialMs, incrementMs }: TimeControl): string =>
    `${initialMs / 60_000} min each, +${incrementMs / 1000} s a move`,
  failed: {
    offline: "The server can't be reached, so there is no live play just now.",
    unavailable: "The server can't start a game just now. Try again soon.",
    busy: "Too many games were started from this network. Try again in a minute.",
  },
  byLink: "Play by links",
  stillOn: "Your live game is still on.",
  return: "Return",
};

export const correspondenceText = {
  offer: "Your friend opens this link, moves, and sends you a link in return.",
};
