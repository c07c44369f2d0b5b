// Builds `inarow-server`, with the page inside it.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { logStep, root, run } from "./shell.js";
import { hashFiles, runIfStale } from "./stamp.js";

const [dist, site] = [join(root, "dist"), join(root, "build", "site")];
/** The two higher qualities take twenty times as long, and save a twentieth. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/** Copies dist/ with each file also compressed, and each page's policy as the text of a header. */
function packSite() {
  rmSync(site, { recursive: true, force: true });
  const files = readdirSync(dist, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  for (const { parentPath, name } of files) {
    const content = readFileSync(join(parentPath, name));
    const copy = join(site, "files", relative(dist, parentPath), name);
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, content);
    if (name.endsWith(".png")) continue;
    writeFileSync(`${copy}.gz`, gzipSync(content, { level: 9 }));
    writeFileSync(`${copy}.br`, brotliCompressSync(content, BROTLI));
  }
  for (const page of ["index", "inarow"]) {
    const html = readFileSync(join(dist, `${page}.html`), "utf8");
    const [, policy] = /"Content-Security-Policy" content="([^"]+)"/.exec(html) ?? [];
    // Only a header can say who may frame the page.
    writeFileSync(join(site, `${page}.policy`), `${policy}; frame-ancestors 'self'`);
  }
}

/**
 * @param {"quick" | "release"} profile
 * @returns {Promise<string>} the program's path
 */
export async function buildServer(profile) {
  const key = hashFiles(["dist", "scripts/server.js"]);
  await runIfStale({ stamp: join(root, "build", "stamps", "site"), key, outputs: [site] }, packSite);
  logStep("Building the server");
  const target = join(root, "target");
  run([
    "cargo",
    "build",
    "--locked",
    "--package",
    "inarow-server",
    "--profile",
    profile,
    "--target-dir",
    target,
  ]);
  return join(target, profile, `inarow-server${process.platform === "win32" ? ".exe" : ""}`);
}
