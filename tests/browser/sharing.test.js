// Each way of sharing, from the workbench's Share button to the end of the game.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { link, pack } from "../../pkg/node.js";
import { serve } from "../../tools/server.js";
import {
  beebsaga,
  button,
  EXAMPLE,
  litPixels,
  packExample,
  room,
  settled,
  transcript,
  type,
  WALKTHROUGH,
} from "./games.js";
import { assertAccessible, downloaded, open, PHONE, screenshot, shared, site, temporaryFolder } from "./harness.js";

const ENDING = /game is (now )?over/i;
const linkField = (page) => page.getByRole("textbox", { name: "Link" });

async function openShare(page) {
  await settled(page);
  await button(page, "Share").click();
  await button(page, "Copy link").and(page.locator(":enabled")).waitFor();
}

async function playToTheWinAcrossAReload(page) {
  const half = WALKTHROUGH.length >> 1;
  await settled(page);
  await type(page, ...WALKTHROUGH.slice(0, half));
  const before = await room(page);
  await page.reload();
  await settled(page);
  assert.equal(await room(page), before);
  assert.doesNotMatch(await transcript(page), ENDING);
  await type(page, ...WALKTHROUGH.slice(half));
  assert.match(await transcript(page), ENDING);
  assert.match(await room(page), /light on Gannet Rock is burning/);
  assert.ok((await litPixels(page)) > 10_000);
}

test("the example, shared from the workbench", async (t) => {
  const folder = temporaryFolder(t);
  const workbench = await open(t, "", { permissions: ["clipboard-read", "clipboard-write"] });
  await settled(workbench);
  await type(workbench, "east");
  await openShare(workbench);
  await assertAccessible(workbench);
  await screenshot(workbench, "share");
  await button(workbench, "Copy link").click();
  const address = await workbench.evaluate(() => navigator.clipboard.readText());
  const file = await downloaded(workbench, () => button(workbench, "Download HTML file").click());
  const zip = await downloaded(workbench, () => button(workbench, "Download zip").click());
  writeFileSync(join(folder, file.name), file.bytes);
  writeFileSync(join(folder, zip.name), zip.bytes);
  const fileAddress = pathToFileURL(join(folder, file.name)).href;

  await t.test("has the link that the command line prints", () => {
    assert.equal(beebsaga("link", EXAMPLE, "--base", site.url).trim(), address);
  });

  await t.test("is won from its link", async (t) => playToTheWinAcrossAReload(await open(t, address)));

  await t.test("is won from its HTML file, with the network off", async (t) => {
    await playToTheWinAcrossAReload(await open(t, fileAddress, { offline: true }));
  });

  await t.test("is won on a phone", async (t) => {
    const page = await open(t, address, PHONE);
    await settled(page);
    await button(page, "Go east").tap();
    await page.getByRole("log").getByText(/cove/).waitFor();
    await button(page, "Go west").tap();
    await playToTheWinAcrossAReload(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  });

  await t.test("plays from its zip, in a frame on a static host", async (t) => {
    execFileSync("unzip", ["-q", zip.name, "-d", "game"], { cwd: folder });
    writeFileSync(join(folder, "index.html"), '<iframe src="game/" width="720" height="900"></iframe>');
    const host = await serve(folder);
    t.after(host.close);
    const frame = (await open(t, "", { host })).frameLocator("iframe");
    await settled(frame);
    await type(frame, "east");
    assert.match(await room(frame), /cove/);
    assert.equal(readFileSync(join(folder, "game/game.ssd")).length, 204_800);
  });

  await t.test("can carry the sender's position, and be passed on from the receiver's", async (t) => {
    await workbench.getByLabel("Start from my position").check();
    const receiver = await open(t, await linkField(workbench).inputValue());
    await settled(receiver);
    assert.match(await room(receiver), /cove/);
    await type(receiver, "west", "north");
    await openShare(receiver);
    await receiver.getByLabel("Start from my position").check();
    const third = await open(t, await linkField(receiver).inputValue());
    await settled(third);
    assert.match(await room(third), /headland/);
  });
});

test("markup in a title, a message or a file name stays text in the page and in every export", async (t) => {
  const markup = "</script></title><img src=x onerror=alert(1)>{{link}}$&";
  const source = `title "${markup}"\nroom cell "*${markup}"\naction look: print "${markup}"\n`;
  const folder = temporaryFolder(t);
  const workbench = await open(t);
  await settled(workbench);
  const chosen = { name: "<img src=x>.sck", mimeType: "text/plain", buffer: Buffer.from(source) };
  await workbench.locator("input[type=file]").first().setInputFiles(chosen);
  await workbench.getByRole("log").getByText(markup).waitFor();
  await openShare(workbench);
  const file = await downloaded(workbench, () => button(workbench, "Download HTML file").click());
  const zip = await downloaded(workbench, () => button(workbench, "Download zip").click());
  assert.match(file.name, /^[a-z0-9-]+\.html$/);
  writeFileSync(join(folder, "game.html"), file.bytes);
  writeFileSync(join(folder, "game.zip"), zip.bytes);
  assert.deepEqual(
    execFileSync("unzip", ["-p", "game.zip", "index.html"], { cwd: folder, maxBuffer: 1 << 26 }),
    file.bytes,
  );

  for (const address of [await linkField(workbench).inputValue(), pathToFileURL(join(folder, "game.html")).href]) {
    const page = await open(t, address);
    await settled(page);
    await type(page, "look");
    assert.equal(await page.locator("h1").innerText(), markup);
    assert.equal(await page.title(), markup);
    assert.equal(await page.locator(".player-log .reply").last().innerText(), markup);
    assert.equal(await page.locator("img").count(), 0);
    const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
    assert.match(policy, /default-src 'none'/);
    assert.doesNotMatch(policy.match(/script-src[^;]*/)[0], /unsafe-inline|'unsafe-eval|\*|http/);
  }
});

test("a link that was cut short or damaged says so", async (t) => {
  const whole = link(packExample().linkDisc, site.url);
  const page = await open(t, whole.slice(0, whole.length / 2));
  assert.match(await page.getByRole("alert").innerText(), /cut short: only (49|50)%/);
  await assertAccessible(page);
  await screenshot(page, "cut-link");
  await page.goto(`${whole.slice(0, 500)}swapped${whole.slice(507)}`);
  await page.getByRole("alert").getByText("damaged").waitFor();
});

test("Adventureland's link is at most 12,000 characters", (t) => {
  const game = shared(t, "games/adv01.dat");
  if (!game) return;
  const { length } = link(pack(readFileSync(game)).linkDisc, "https://example.github.io/beebsaga/");
  t.diagnostic(`${length} characters`);
  assert.ok(length <= 12_000);
});
