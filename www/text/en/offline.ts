// The offer of an update.

export const updateText = {
  newVersion: "A new version is ready.",
  update: "Update",
};
