// The text around a hint, and what the cells' labels say of the drawings on the board.

export const coachText = {
  progress: "Analysis",
  thinking: "Thinking…",
  mistake: "the mistake",
  hint: "the hint",
  best: "the best move",
  better: "a better move",
  step: (number: number, side: string): string => `step ${number} by ${side}`,
  reply: (side: string): string => `${side} can play here`,
  threat: {
    win: (side: string): string => `${side} would win here`,
    "open-three": (side: string): string => `${side} would threaten twice from here`,
    lose: (side: string): string => `${side} would lose here`,
    region: (side: string): string => `${side} would win this small board here`,
    score: (side: string): string => `${side} would score here`,
  },
};
