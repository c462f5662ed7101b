import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The first of some programs that is on the PATH. @param {string[]} names */
export function findProgram(...names) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Starts the system's Chromium, headless, with the options that the wasm tests use.
 * @param {{ programs?: string[], args?: string[] }} more The names to look for, and further options. */
export function launchChromium({ programs = ["chromium"], args = [] } = {}) {
  const options = JSON.parse(readFileSync(new URL("../webdriver.json", import.meta.url), "utf8"));
  const executablePath = process.env.CHROMIUM ?? findProgram(...programs);
  return chromium.launch({ executablePath, args: [...options["goog:chromeOptions"].args, ...args] });
}
