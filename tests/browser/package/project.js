// A program outside the checkout, which has installed the packed tarball.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { npm } from "../../../scripts/toolchain.js";
import { root } from "../host.js";
import { test as base } from "../player.js";

export class Project {
  folder = mkdtempSync(join(tmpdir(), "inarow-"));

  constructor() {
    this.write("package.json", '{ "type": "module" }');
  }

  /** Returns the file's path. */
  write(file, content) {
    const path = join(this.folder, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  /** It must succeed, and end by itself. */
  run([program, ...args], options) {
    return execFileSync(program, args, {
      cwd: this.folder,
      encoding: "utf8",
      stdio: "pipe",
      env: { ...process.env, FORCE_COLOR: "0" },
      timeout: 60_000,
      ...options,
    });
  }

  node(code) {
    return this.run([process.execPath, "--input-type=module", "--eval", code]);
  }

  tool(path, ...args) {
    return this.run([process.execPath, join(root, "node_modules", path), ...args]);
  }

  /** The code blocks of the installed README in one language. */
  examples(language) {
    const readme = readFileSync(join(this.folder, "node_modules", "inarow", "README.md"), "utf8");
    return [...readme.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);
  }

  remove() {
    rmSync(this.folder, { recursive: true });
  }
}

export const test = base.extend({
  project: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const project = new Project();
      project.tarball = project.run([...npm, "pack", "--silent", join(root, "pkg")]).trim();
      project.run([...npm, "install", "--offline", "--no-audit", `./${project.tarball}`]);
      await use(project);
      project.remove();
    },
    { scope: "worker" },
  ],
});
