// Builds `inarow-server`, with the page inside it.
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { constants as os, setPriority } from "node:os";
import { dirname, join, relative } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { logStep, root, run } from "./shell.js";
import { hashFiles, runIfStale } from "./stamp.js";

const [dist, site] = [join(root, "dist"), join(root, "build", "site")];
/** The two higher qualities are much slower, and every first start would wait for them. */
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
 * Builds the page, and then the server.
 * @param {"quick" | "release"} profile
 * @returns {Promise<string>} the program's path
 */
export async function buildServer(profile) {
  const target = join(root, "target");
  const program = join(target, profile, `inarow-server${process.platform === "win32" ? ".exe" : ""}`);
  const args = [
    "build",
    "--locked",
    "--package",
    "inarow-server",
    "--profile",
    profile,
    "--target-dir",
    target,
  ];
  // Building the page leaves a core idle, which compiles the server's dependencies meanwhile. That
  // run may stop at the server itself, for want of the page. The second run reports any real failure.
  if (!existsSync(program)) {
    const { pid } = spawn("cargo", [...args, "--keep-going"], { cwd: root, stdio: "ignore" }).on(
      "error",
      () => {},
    );
    if (pid) setPriority(pid, os.priority.PRIORITY_LOW);
  }
  await import("./build.js");
  const key = hashFiles(["dist", "scripts/server.js"]);
  await runIfStale({ stamp: join(root, "build", "stamps", "site"), key, outputs: [site] }, packSite);
  logStep("Building the server");
  run(["cargo", ...args]);
  return program;
}
