// What a process has used, from Linux's /proc.
import { readFileSync } from "node:fs";

const TICKS_A_SECOND = 100;

/** User and system time, of all its threads and its children. */
export function cpuSeconds(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
    const own = fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_A_SECOND;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return children.reduce((sum, child) => sum + cpuSeconds(child), own);
  } catch (error) {
    // A child that has just ended is counted with its parent.
    if (error.code === "ENOENT") return 0;
    throw error;
  }
}

/** Resident memory, now and at its highest. */
export function megabytes(pid) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const read = (field) =>
    Math.round((Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)[1]) * 1024) / 1e5) / 10;
  return { now: read("VmRSS"), peak: read("VmHWM") };
}

export function percentiles(values) {
  const sorted = [...values].sort((one, other) => one - other);
  const at = (share) => Number(sorted[Math.ceil(share * sorted.length) - 1].toFixed(1));
  return { median: at(0.5), p99: at(0.99), longest: at(1) };
}
