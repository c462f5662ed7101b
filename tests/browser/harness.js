// Serves dist/ from a sub-folder and drives it in a headless browser. Importing this is all the set-up a test file needs.
// The browser is Chromium, or with IN_FIREFOX set, Firefox.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { firefox } from "playwright-core";
import { findProgram, launchChromium } from "../../tools/chromium.js";
import { serve } from "../../tools/server.js";
import { inProject } from "../checkout.js";

export { inProject, temporaryFolder } from "../checkout.js";

export const IN_FIREFOX = Boolean(process.env.IN_FIREFOX);
export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** The headless shell opens a page in half the time, and few tests last long enough to repay optimising the wasm. */
const FOR_SHORT_VISITS = { programs: ["chromium-headless-shell", "chromium"], args: ["--js-flags=--liftoff-only"] };

/** Playwright drives a stock Firefox through WebDriver BiDi. From 1.65 it needs a command that Firefox ESR 153 lacks. */
function launchFirefox(downloadsPath) {
  const executablePath = process.env.FIREFOX ?? findProgram("firefox", "firefox-esr");
  // It would start a process for each site and more in advance, which takes longer than most tests.
  const firefoxUserPrefs = {
    "fission.autostart": false,
    "dom.ipc.processCount": 1,
    "dom.ipc.keepProcessesAlive.web": 1,
    "dom.ipc.processPrelaunch.enabled": false,
  };
  return firefox.launch({ channel: "moz-firefox", executablePath, downloadsPath, firefoxUserPrefs });
}

/** Tries something until it does not throw. */
export async function eventually(attempt) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(25)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** A path under ../shared; where that is absent, the test is marked as skipped and this gives undefined. */
export function shared(t, path) {
  const found = inProject(`../shared/${path}`);
  return existsSync(found) ? found : void t.skip("../shared is absent");
}

export const site = await serve(inProject("dist"), { base: "/sub/folder/" });
const downloadsPath = mkdtempSync(join(tmpdir(), "beebsaga-"));
const browser = await (IN_FIREFOX ? launchFirefox(downloadsPath) : launchChromium(FOR_SHORT_VISITS));
after(async () => {
  await browser.close();
  site.close();
  rmSync(downloadsPath, { recursive: true, force: true });
});

/** A new browser profile. The test fails if a page in it throws, breaks its security policy or asks
 * anything of an origin that is not its own or one of `others`. */
export async function newProfile(t, { host = site, others = [], ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const origins = [host, ...others].map(({ url }) => new URL(url).origin);
  const faults = [];
  // Firefox reports a host's refusal as an error, even though the page has caught it.
  context.on("weberror", (error) => {
    if (!/^Cross-Origin Request Blocked/.test(error.error().stack)) faults.push(error.error().stack);
  });
  context.on("console", (message) => {
    if (/Content.Security.Policy|panicked/.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol.startsWith("http") && !origins.includes(origin)) faults.push(`asked for ${request.url()}`);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

/** Opens an address, relative to the site, in a new profile. `options` are those of Playwright's `newContext`. */
export async function open(t, address = "", options = {}) {
  const page = await (await newProfile(t, options)).newPage();
  await page.goto(new URL(address, (options.host ?? site).url).href);
  return page;
}

/** Playwright is not told when Firefox saves a blob, so this waits for the file itself. */
function takeDownload() {
  return eventually(() => {
    const [name, ...parts] = readdirSync(downloadsPath);
    const bytes = readFileSync(join(downloadsPath, name));
    assert.ok(bytes.length && !parts.length && !name.endsWith(".part"), "the download is unfinished");
    rmSync(join(downloadsPath, name));
    return { name, bytes };
  });
}

/** The file that `action` makes the page download. */
export async function downloaded(page, action) {
  if (IN_FIREFOX) return action().then(takeDownload);
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Fails if axe-core finds anything serious in the page as it stands. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`),
    [],
  );
}

/** Saves a picture of the page, if SCREENSHOTS names a folder. Firefox is left out: Playwright adds a style to take one,
 * which there breaks the page's security policy. */
export async function screenshot(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (!folder || IN_FIREFOX) return;
  mkdirSync(folder, { recursive: true });
  await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
}
