// The text of live play, and of play by correspondence.
import type { TimeControl } from "../../live/api";

export const liveStatusText = {
  opening: "Opening the game",
  waiting: (missing: number, seats: number): string =>
    seats === 2 ? "Waiting for a friend" : `Waiting for ${missing} more`,
  offline: "Offline",
  unsent: "Not sent yet",
  expired: "This game has expired",
  unreadable: "This game can't be opened",
  "no-server": "No live play here",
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

/** A short phone has room for one line, of about 38 letters. */
export const liveNoteText = {
  trouble: {
    offline: "You are offline. Trying again…",
    unavailable: "The server can't save. Trying again…",
    busy: "The server is busy. Trying again…",
  },
  "no-server": "This copy of the game has no server.",
  expired: "Or else its link is not complete.",
  unreadable: "The server could not read it.",
  invite: "It starts when they open the link.",
  notices: {
    "not-begun": "It starts once every seat is taken.",
    watching: "The seats are full, so you watch.",
    "move-refused": "Your move came too late to count.",
    "too-late": "The game had already moved on.",
    "taken-back": "The move was taken back.",
  },
  declined: {
    draw: "The draw was declined.",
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
    "take-back": (name: string): string => `${name} asks for a take-back.`,
    rematch: (name: string): string => `${name} wants a rematch.`,
  },
  ownOffer: {
    draw: "You offered a draw.",
    "take-back": "You asked for a take-back.",
    rematch: "You asked for a rematch.",
  },
  accepted: "You agreed. Others have yet to.",
  resign: (players: number): string =>
    players === 2 ? "Resign, and lose this game?" : "Resign? It ends with no winner.",
  away: (name: string, seconds: number): string => `${name} has ${seconds} s to return.`,
  gone: (name: string): string => `${name} seems to have left.`,
  steppedBack: "Press the board to return to play.",
};

/** For a player who is in another place. */
export const reminderText = {
  yourMove: "It is your move in your live game.",
  rematch: "Your friend wants a rematch.",
  leaving: "If you leave your live game, it can be claimed.",
  inviteAnyway: "Invite anyway",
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
    "This link opens only on this computer. To play across a network, open the game at its address there, which this command prints:",
  hostCommand: "npm start -- --host",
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
};

export const correspondenceText = {
  offer: "Your friend opens this link, moves, and sends you a link in return.",
};
