// Games, discs and links for tests, and ways to drive the player.

import { hash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { link, pack } from "../../pkg/node.js";
import { EXAMPLE } from "../checkout.js";
import { inProject, open, site } from "./harness.js";

export { beebsaga, EXAMPLE } from "../checkout.js";

export const WALKTHROUGH = readFileSync(join(EXAMPLE, "walkthrough.txt"), "utf8").trim().split("\n");

/** Each step is an exit, a room on the map, or a verb and a thing that is in sight or else in hand. */
export const BY_TOUCH =
  `examine boat, get matches, East, East, examine hull, get crowbar, get net, West, use net, North,
  pull tree, get apple, pull Bell, get rope, West, West, give apple, go Cottage, get lantern, light lantern, map chapel,
  open slab, go Steps, get can, fill can, East, tie rope, map headland, open door, go door, Up, fill beacon, East,
  give Herring, examine Nest, get prism, West, use prism, light beacon`.split(/,\s+/);

/** The example with its pictures and translations, packed by the wasm module. That is slow, so the result is kept
 * under a hash of all that went into it, for the other test files. */
export function packExample(options = {}) {
  const read = (name) => readFileSync(join(EXAMPLE, name));
  const names = readdirSync(EXAMPLE).filter((name) => name === "pictures.txt" || name.endsWith(".po"));
  const files = Object.fromEntries(names.map((name) => [name, read(name)]));
  const call = [read("game.sck"), { name: "game.sck", files, ...options }];
  const code = ["beebsaga_bg.wasm", "api.js"].map((name) => readFileSync(inProject(`pkg/${name}`)));
  const kept = inProject(`target/packed/${hash("sha256", serialize([code, call]))}`);
  if (!existsSync(kept)) {
    mkdirSync(dirname(kept), { recursive: true });
    writeFileSync(`${kept}.${process.pid}`, serialize(pack(...call)));
    renameSync(`${kept}.${process.pid}`, kept);
  }
  return deserialize(readFileSync(kept));
}

export const commandField = (page) => page.getByRole("textbox", { name: "Command", exact: true });
export const transcript = (page) => page.getByRole("log").innerText();
/** The commands of the playthrough, as far back as the transcript shows. */
export const commands = (page) => page.locator(".player-log .command").allTextContents();
/** The room as the transcript last described it. */
export const room = (page) => page.locator(".player-log .room").last().textContent();

/** Waits until the game wants a key. */
export const settled = (page) => page.locator('.player:is([data-status="prompt"], [data-status="page"])').waitFor();

/** Waits until the game wants a key, and tells whether that is to show more of a reply. */
export async function hasMore(page) {
  await settled(page);
  return (await page.locator(".player").getAttribute("data-status")) === "page";
}

/** Types commands at the player, and reads each reply to its end. */
export async function type(page, ...commands) {
  for (const command of commands) {
    await commandField(page).fill(command);
    do {
      await commandField(page).press("Enter");
    } while (await hasMore(page));
  }
}

/** Opens a link to a disc in a new profile, and waits for its first prompt. */
export async function openGame(t, disc, options) {
  const page = await open(t, link(disc, site.url), options);
  await settled(page);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Chooses something in the player's menu, and then any buttons after it, which are named by patterns. */
export async function fromMenu(page, name, ...more) {
  await button(page, "Menu").first().click();
  await button(page.getByRole("dialog"), name).click();
  for (const name of more) await page.getByRole("dialog").getByRole("button", { name }).first().click();
}

/** Waits until the transcript's last room matches, and the game wants a command. */
export async function arrives(page, hasText) {
  await page.locator(".player-log .room").last().filter({ hasText }).waitFor({ state: "attached" });
  await settled(page);
}

/** A new tab in a profile, at a game's first prompt. */
export async function gameTab(profile, address) {
  const page = await profile.newPage();
  await page.goto(address);
  await settled(page);
  return page;
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** Pastes commands into the field, and waits until the last has been made. */
export async function paste(page, lines) {
  await commandField(page).evaluate(
    (field, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      // Firefox empties the data of a ClipboardEvent that a script has made.
      field.dispatchEvent(Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }));
    },
    `${lines.join("\r\n")}\r\n`,
  );
  await settled(page);
}

/** How many of the screen's pixels are not black. */
export function litPixels(page) {
  return page.locator(".player canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel & 0xffffff).length;
  });
}
