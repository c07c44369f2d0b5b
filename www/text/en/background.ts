// What the page brings up by itself: an update, or a live game that is still on.

export const updateText = {
  newVersion: "A new version is ready.",
  update: "Update",
};

export const liveGameText = {
  stillOn: "Your live game is still on.",
  return: "Return",
};
