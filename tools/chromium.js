import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The first of some programs that is on the PATH. @param {string[]} names */
export function findProgram(...names) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Starts the system's Chromium, headless, with the options that the wasm tests use. */
export function launchChromium() {
  const options = JSON.parse(readFileSync(new URL("../webdriver.json", import.meta.url), "utf8"));
  const executablePath = process.env.CHROMIUM ?? findProgram("chromium");
  return chromium.launch({ executablePath, args: options["goog:chromeOptions"].args });
}
