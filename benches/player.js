// What following a link costs: its length, the download, the wait for the first prompt, and the CPU used while idle.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { link, pack } from "../pkg/node.js";
import { launchChromium } from "../tools/chromium.js";
import { serve } from "../tools/server.js";
import { BATON } from "./lib/games.js";
import { median } from "./lib/report.js";

const ROUNDS = 5;
const IDLE_MS = 2000;
const EXAMPLE = "examples/lighthouse";

const extras = readdirSync(EXAMPLE).filter((name) => /^pictures|\.po$/.test(name));
const files = Object.fromEntries(extras.map((name) => [name, readFileSync(join(EXAMPLE, name))]));
const games = [pack(readFileSync(join(EXAMPLE, "game.sck")), { files })];
for (const path of ["../shared/games/adv01.dat", BATON, ...process.argv.slice(2)].filter(existsSync)) {
  games.push(pack(readFileSync(path), { name: basename(path) }));
}

/** Runs in the page before its own scripts. */
function watchPage() {
  window.longestTask = 0;
  new PerformanceObserver((tasks) => {
    window.longestTask = Math.max(window.longestTask, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
  window.firstPrompt = new Promise((resolve) => {
    const look = () => document.querySelector(".player-log .room") && resolve(performance.now());
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
}

const host = await serve("dist");
const browser = await launchChromium();

/** One visit by someone who has never been to the site. */
async function visit(address) {
  const profile = await browser.newContext();
  const page = await profile.newPage();
  await page.addInitScript(watchPage);
  const tools = await profile.newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpu = async () =>
    1000 * (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;

  host.sent.length = 0;
  await page.goto(address);
  const prompt = await page.evaluate(() => window.firstPrompt);
  const busy = await cpu();
  await page.waitForTimeout(500);
  const beforeIdle = await cpu();
  await page.waitForTimeout(IDLE_MS);
  const figures = {
    "download, bytes": host.sent.reduce((sum, { bytes }) => sum + bytes, 0),
    "first prompt, ms": prompt,
    "its main-thread CPU, ms": busy,
    "longest task over 50 ms": await page.evaluate(() => window.longestTask),
    "idle CPU, %": (100 * ((await cpu()) - beforeIdle)) / IDLE_MS,
  };
  await profile.close();
  return figures;
}

const table = {};
for (const { title, linkDisc } of games) {
  const address = link(linkDisc, host.url);
  const visits = [];
  for (let round = 0; round < ROUNDS; round++) visits.push(await visit(address));
  const middle = (name) => median(visits.map((figures) => figures[name]));
  const medians = Object.keys(visits[0]).map((name) => [name, Math.round(middle(name) * 10) / 10]);
  table[title] = { "link, characters": address.length, ...Object.fromEntries(medians) };
}
console.log(`Following a link: medians of ${ROUNDS} first visits on localhost`);
console.table(table);
await browser.close();
host.close();
