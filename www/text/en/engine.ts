// What is said when the engine fails.

export const engineText = {
  download: "The computer could not be downloaded. Check your connection. Your game is kept.",
  stopped: "The computer stopped, or could not be loaded. Your game is kept.",
};
