// The built site as a host serves it. Every browser test reaches it through a sub-folder.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { link } from "../../pkg/node.js";
import { serve } from "../../tools/server.js";
import { button, packExample, room, settled, type } from "./games.js";
import { downloaded, inProject, newProfile, open, site } from "./harness.js";

const disc = packExample().linkDisc;

/** Waits until the service worker has stored a file, and with it the rest of that part of the site. */
async function stored(page, file) {
  while (!(await page.evaluate(async (file) => Boolean(await caches.match(file)), file))) await page.waitForTimeout(50);
}

async function ownHost(t) {
  const host = await serve(inProject("dist"), { base: "/games/beeb/" });
  t.after(host.close);
  return host;
}

test("a link downloads at most 99 KB gzipped, and plays again once the host has gone", {
  timeout: 120_000,
}, async (t) => {
  const host = await ownHost(t);
  const page = await open(t, link(disc, host.url), { host });
  await settled(page);
  await stored(page, "player_bg.wasm");
  const total = host.sent.reduce((sum, { bytes }) => sum + bytes, 0);
  t.diagnostic(`${total} bytes: ${host.sent.map(({ path, bytes }) => `${path} ${bytes}`).join(", ")}`);

  host.close();
  await page.reload();
  await settled(page);
  await type(page, "east");
  assert.match(await room(page), /cove/);
  assert.ok(total <= 99_000, `${total} bytes`);
});

test("after one visit the workbench, its editor and any link work with no host", { timeout: 120_000 }, async (t) => {
  const host = await ownHost(t);
  const page = await open(t, "", { host });
  await settled(page);
  await stored(page, "standalone.html");
  host.close();

  await page.goto("about:blank");
  await page.goto(`${host.url}index.html#source`);
  await settled(page);
  await page.locator(".cm-content").waitFor();
  await page.goto(link(disc, host.url));
  await page.getByRole("link", { name: "beebsaga workbench" }).waitFor();
  await settled(page);
  assert.match(await room(page), /jetty/);
});

test("the example plays before the worker has built it, and that same disc does not boot again", async (t) => {
  const page = await (await newProfile(t)).newPage();
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.method === "build") window.letBuild = () => post.call(this, message);
      else post.call(this, message);
    };
  });
  await page.goto(site.url);
  await settled(page);
  await type(page, "east");
  await page.locator(".player").evaluate((player) => {
    const note = () => {
      window.ranAgain = true;
    };
    new MutationObserver(note).observe(player, { attributeFilter: ["data-status"] });
    window.letBuild();
  });

  const { bytes } = await downloaded(page, () => button(page, "Download disc").click());
  assert.equal(bytes.toString("base64"), JSON.parse(readFileSync(inProject("dist/example.json"), "utf8")).disc);
  assert.equal(await page.evaluate(() => window.ranAgain), undefined);
});
