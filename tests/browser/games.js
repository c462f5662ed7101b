// Games, discs and links for tests, and ways to drive the player.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { link, pack } from "../../pkg/node.js";
import { inProject, open, site } from "./harness.js";

export { beebsaga } from "../checkout.js";

export const EXAMPLE = inProject("examples/lighthouse");
export const WALKTHROUGH = readFileSync(join(EXAMPLE, "walkthrough.txt"), "utf8").trim().split("\n");

/** The example with its pictures and translations, packed by the wasm module. */
export function packExample(options = {}) {
  const read = (name) => readFileSync(join(EXAMPLE, name));
  const names = readdirSync(EXAMPLE).filter((name) => name === "pictures.txt" || name.endsWith(".po"));
  const files = Object.fromEntries(names.map((name) => [name, read(name)]));
  return pack(read("game.sck"), { name: "game.sck", files, ...options });
}

export const commandField = (page) => page.getByRole("textbox", { name: "Command", exact: true });
export const transcript = (page) => page.getByRole("log").innerText();
/** The room as the transcript last described it. */
export const room = (page) => page.locator(".player-log .room").last().innerText();

/** Waits until the game wants a key. */
export const settled = (page) => page.locator('.player:is([data-status="prompt"], [data-status="page"])').waitFor();

/** Types commands at the player, and reads each reply to its end. */
export async function type(page, ...commands) {
  for (const command of commands) {
    await commandField(page).fill(command);
    do {
      await commandField(page).press("Enter");
    } while ((await settled(page).then(() => page.locator(".player").getAttribute("data-status"))) === "page");
  }
}

/** Opens a link to a disc in a new profile, and waits for its first prompt. */
export async function openGame(t, disc, options) {
  const page = await open(t, link(disc, site.url), options);
  await settled(page);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** How many of the screen's pixels are not black. */
export function litPixels(page) {
  return page.locator(".player canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel & 0xffffff).length;
  });
}
