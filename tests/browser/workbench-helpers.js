// What the workbench's tests do again and again.

import { settled } from "./games.js";
import { open } from "./harness.js";

/** The workbench, once its game waits for a command. */
export async function openWorkbench(t, address = "", options = {}) {
  const page = await open(t, address, options);
  await playable(page);
  return page;
}

export async function playable(page) {
  await page.locator("button:enabled", { hasText: "Download disc" }).waitFor();
  await settled(page);
}

/** Drops files on the page, given as an object from each name to its text or bytes. */
export async function drop(page, files) {
  const encoded = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString("base64")]);
  await page.evaluate((encoded) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of encoded) {
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
    }
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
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
