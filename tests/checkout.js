// The checkout, as the tests that run in Node see it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
export const EXAMPLE = inProject("examples/lighthouse");

/** Runs the command line, and gives what it printed. BEEBSAGA may name one that is already built. */
export function beebsaga(...args) {
  const [command, ...before] = process.env.BEEBSAGA ? [process.env.BEEBSAGA] : ["cargo", "run", "-q", "--locked", "--"];
  return execFileSync(command, [...before, ...args], { cwd: inProject("."), encoding: "utf8", maxBuffer: 1 << 26 });
}

/** An empty folder that goes when the test ends. */
export function temporaryFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "beebsaga-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
