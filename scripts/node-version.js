// Ends the script, with a message, on a version of Node that Vite can't run on.
// It has to work on those versions, so it imports nothing.

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;

if (!isSupported) {
  console.error(
    `In a Row takes Node 20.19 or a later 20, or Node 22.12 or later. This is Node ${process.versions.node}.`,
  );
  process.exit(1);
}
