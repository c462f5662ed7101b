// What the workbench's tests do again and again.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { settled } from "./games.js";
import { newProfile, open, site } from "./harness.js";

/** The workbench, once its game waits for a command. */
export async function openWorkbench(t, address = "", options = {}) {
  const page = await open(t, address, options);
  await playable(page);
  return page;
}

export async function playable(page) {
  await page.locator('button:enabled[aria-busy="false"]', { hasText: "Download disc" }).waitFor();
  await settled(page);
}

/** Waits until the figures on the page are those of the finished disc. */
export const finished = (page) => page.locator("#packing .waiting").waitFor({ state: "detached" });

/** Drops files on the page or on one element, given as an object from each name to its text or bytes. */
export async function drop(page, files, target = page.locator("body")) {
  const encoded = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString("base64")]);
  await target.evaluate((element, encoded) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of encoded) {
      const type = name.endsWith(".png") ? "image/png" : "";
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name, { type }),
      );
    }
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, encoded);
}

/** Drops a game, and waits until it is the one that is running. */
export async function load(page, files, title) {
  await drop(page, files);
  await sees(page, "#title", title);
  await playable(page);
}

/** Waits until something that `selector` finds holds some text. */
export const sees = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

/** Waits until a picture is the chosen one, and its controls have taken the place of the last one's. */
export const isChosen = (page, name) => sees(page, ".chosen-picture:has(.picture-details:not([inert])) h3", name);

/** Waits until the game has printed some text. */
export const says = (page, text) => sees(page, ".player-log", text);

export const press = (page, name) => page.getByRole("button", { name }).first().click();

export const show = (page, view) => page.locator(`#tab-${view}`).click();

/** The text of a table's cells, row by row. */
export async function cells(page, selector) {
  await page.locator(selector).first().waitFor();
  return page
    .locator(selector)
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));
}

export const number = (text) => Number(text.replaceAll(",", ""));

/** A game of two rooms, which is won by N, GET GEM, S, DROP GEM, SCORE. */
export const smallGame = (title = "Gem Hunt") => `#beebsaga title "${title}"
wordlen 4
start porch
treasury porch
room porch "windy porch"
  exit north vault
room vault "dusty vault"
  exit south porch
item gem "*Gem*" called gem
action score:
  score
action sing:
  print "The echo sings back."
  set_flag 3
`;

/** Puts some text in the source editor, in place of all that it holds. */
export async function write(page, text) {
  await page.getByRole("textbox", { name: "ScottKit source" }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** Waits until every change that was made in a page has been stored. */
export const stored = (page) => page.locator('#last-change[aria-busy="false"]').waitFor({ state: "attached" });

/** Another tab of the same browser, once it has opened a game. */
export async function newTab(page, address = "") {
  const tab = await page.context().newPage();
  await tab.goto(new URL(address, page.url().split("#")[0]).href);
  await tab.locator("#title").waitFor();
  return tab;
}

/** Waits until `read` gives something that passes. */
export async function eventually(read, passes) {
  for (let tries = 0; tries < 1200; tries += 1) {
    if (passes(await read())) return;
    await setTimeout(50);
  }
  assert.fail(`${passes} never held: ${String(await read()).slice(0, 300)}`);
}

/** From now on the worker hears nothing, as if it were busy, until the page's `letWorkerHear` is called. */
export const holdWorker = (page) =>
  page.evaluate(() => {
    const [post, held] = [Worker.prototype.postMessage, []];
    Worker.prototype.postMessage = function (message) {
      held.push(() => post.call(this, message));
    };
    window.letWorkerHear = () => {
      Worker.prototype.postMessage = post;
      for (const send of held) send();
    };
  });

/** The workbench with a small game open, in a browser that packs no disc, for tests that need none. */
export async function openUnpacked(t, view = "disc", options = {}) {
  const profile = await newProfile(t, options);
  await profile.route("**/example.json", (route) => route.abort());
  await profile.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      window.worker ??= this;
      post.call(
        this,
        ["quick_build", "build", "sizes"].includes(message.method) ? { ...message, method: "skipped" } : message,
      );
    };
  });
  const page = await profile.newPage();
  await page.goto(site.url);
  await page.locator("#title").waitFor();
  await drop(page, { "gem.sck": smallGame() });
  await sees(page, "#title", "Gem Hunt");
  await show(page, view);
  return page;
}
