// Finds the PostgreSQL and nginx that the server's tests start, or installs them.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram, installWithApt, isRoot } from "./programs.js";
import { fail, logStep } from "./shell.js";
import { cache, installWithMicromamba } from "./toolchain.js";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";

/**
 * @param {{ program: string, conda?: string, debian: string, folders(): string[] }} service
 * @returns {string | undefined}
 */
function findOrInstall({ program, conda, debian, folders }) {
  const installed = findProgram([program], folders());
  if (installed) return installed;
  const prefix = join(cache, debian);
  if (conda && installWithMicromamba(prefix, [conda]))
    return findProgram([program], [join(prefix, "sbin"), join(prefix, "bin")]);
  installWithApt([debian]);
  return findProgram([program], folders());
}

/**
 * The variables that tell the tests where the programs are. The tests that need a missing one are
 * skipped, except in CI.
 * @returns {{ POSTGRES_BIN?: string, NGINX_PATH?: string }}
 */
export function findServices() {
  const initdb = findOrInstall({
    program: "initdb",
    // PostgreSQL won't run as root, and no other user can read root's cache.
    conda: isRoot ? undefined : "postgresql",
    debian: "postgresql",
    folders: () =>
      existsSync(DEBIAN_POSTGRES)
        ? readdirSync(DEBIAN_POSTGRES).map((version) => join(DEBIAN_POSTGRES, version, "bin"))
        : [],
  });
  const NGINX_PATH = findOrInstall({
    program: "nginx",
    conda: "nginx",
    debian: "nginx",
    folders: () => ["/usr/sbin"],
  });
  for (const [name, path] of Object.entries({ PostgreSQL: initdb, nginx: NGINX_PATH })) {
    if (!path && process.env.CI) fail(`CI needs ${name}. Install it, or micromamba.`);
    if (!path) logStep(`${name} could not be had, so the tests that need it are skipped`);
  }
  return { POSTGRES_BIN: initdb && dirname(realpathSync(initdb)), NGINX_PATH };
}
