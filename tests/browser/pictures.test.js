// The pictures view and the line editor.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button } from "./games.js";
import { assertAccessible, downloaded, inProject, PHONE, screenshot } from "./harness.js";
import { holdWorker, isChosen, openUnpacked, openWorkbench, press, sees, show, stored } from "./workbench-helpers.js";

const [BLACK, RED, BLUE, WHITE] = ["0,0,0", "255,0,0", "0,0,255", "255,255,255"];
const SHEET = ".sheet canvas";
const SHOWN = ".picture-shown canvas";

/** Waits until a canvas has a colour at a pixel. */
const shows = (page, selector, x, y, colour) =>
  page.waitForFunction(
    ([selector, x, y, colour]) =>
      document.querySelector(selector)?.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3).join() === colour,
    [selector, x, y, colour],
  );

const pixels = (page, selector) => page.locator(selector).evaluate((canvas) => canvas.toDataURL());

const changesFrom = (page, selector, old) =>
  page.waitForFunction(([selector, old]) => document.querySelector(selector).toDataURL() !== old, [selector, old]);

/** The editor, on an empty room. */
async function openEditor(t, options) {
  const page = await openUnpacked(t, "pictures", options);
  await page.getByRole("button", { name: "Draw a picture" }).first().press("Enter");
  await page.locator(".sheet:focus").waitFor();
  return page;
}

/** Where a pixel of the sheet is in the window. */
async function place(page, x, y) {
  await page.locator(SHEET).evaluate((canvas) => canvas.scrollIntoView({ block: "center" }));
  const box = await page.locator(SHEET).boundingBox();
  return [box.x + ((x + 0.5) * box.width) / 256, box.y + ((y + 0.5) * box.height) / 96];
}

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

test("the gallery shows each display, films a drawing, recolours it and saves it", async (t) => {
  const page = await openWorkbench(t, "#pictures");
  await sees(page, ".picture-shown", /\d+ bytes, 0\.\d\d s/);
  assert.ok((await page.locator(".image-card canvas").count()) >= 10);
  await page.locator(".image-card button").nth(3).click();
  await isChosen(page, "Room 3");
  await assertAccessible(page);
  await screenshot(page, "pictures");
  const finished = await pixels(page, SHOWN);

  await page.locator(".picture-shown").evaluate((figure) => {
    const canvas = figure.querySelector("canvas");
    window.fieldsSeen = new Set();
    const look = () => window.fieldsSeen.add(canvas.toDataURL()).size < 3 && requestAnimationFrame(look);
    look();
  });
  await press(page, "Watch it drawn");
  await page.waitForFunction(() => window.fieldsSeen.size > 1);
  await page.locator('.picture-shown[aria-busy="false"]').waitFor();

  const png = await downloaded(page, () => press(page, "Save as PNG"));
  assert.match(png.name, /-room-3\.png$/);
  assert.deepEqual([png.bytes.toString("latin1", 1, 4), png.bytes.readUInt32BE(16)], ["PNG", 256]);

  await press(page, "Teletext");
  await changesFrom(page, SHOWN, finished);
  const mosaics = await pixels(page, SHOWN);
  const chosen = await page.locator(".colour-choice select").evaluateAll((all) => all.map(({ value }) => value));
  await page
    .getByLabel("First fill")
    .selectOption(["magenta", "cyan", "green", "red"].find((colour) => !chosen.includes(colour)));
  await changesFrom(page, SHOWN, mosaics);
  await screenshot(page, "pictures-teletext");
});

test("a picture is drawn with the mouse, counted, undone and kept", async (t) => {
  const page = await openEditor(t);
  // The last click is a pixel off, and snaps to the first.
  for (const [x, y] of [
    [40, 80],
    [80, 20],
    [120, 80],
    [41, 80],
  ])
    await page.mouse.click(...(await place(page, x, y)));
  await press(page, "Fill with red");
  await page.mouse.click(...(await place(page, 80, 60)));
  await shows(page, SHEET, 80, 60, RED);
  await shows(page, SHEET, 200, 60, BLACK);
  const before = Number.parseInt(await page.locator(".cost").innerText(), 10);

  await page.getByRole("button", { name: "Line", exact: true }).click();
  await page.mouse.move(...(await place(page, 150, 30)));
  await page.mouse.down();
  await page.mouse.move(...(await place(page, 230, 30)));
  await page.mouse.up();
  await shows(page, SHEET, 190, 30, WHITE);
  assert.ok(Number.parseInt(await page.locator(".cost").innerText(), 10) > before);
  await assertAccessible(page);
  await screenshot(page, "line-editor");

  await press(page, "Undo change");
  await shows(page, SHEET, 190, 30, BLACK);
  await press(page, "Redo");
  await shows(page, SHEET, 190, 30, WHITE);
  await press(page, "Erase");
  await page.mouse.click(...(await place(page, 190, 32)));
  await shows(page, SHEET, 190, 30, BLACK);

  await show(page, "map");
  await press(page, "Undo change");
  await show(page, "pictures");
  await shows(page, SHOWN, 190, 30, WHITE);
  await page.reload();
  await show(page, "pictures");
  await shows(page, SHOWN, 80, 60, RED);
});

test("a picture is drawn with the keyboard alone", async (t) => {
  const page = await openEditor(t);
  const [right, down, left] = ["Right", "Down", "Left"].map((way) => `Shift+Arrow${way}`);
  await keys(page, "Enter", right, right, "Enter", down, down, "Enter", left, left, "Shift+ArrowUp", "Shift+ArrowUp");
  await keys(page, "Enter", "4", right, "ArrowDown", "ArrowDown", "Enter");
  await sees(page, ".cursor", "136, 50");
  await shows(page, SHEET, 140, 52, BLUE);
  await shows(page, SHEET, 100, 52, BLACK);
  await keys(page, ...Array(4).fill("Control+z"));
  await sees(page, ".cost", "Nothing drawn");
  await page.locator("#undo").click({ force: true });
  await keys(page, ...Array(4).fill("Control+y"));
  await shows(page, SHEET, 140, 52, BLUE);
});

test("a picture is drawn by touch on a phone", async (t) => {
  const page = await openEditor(t, PHONE);
  for (const [x, y] of [
    [40, 80],
    [80, 20],
    [120, 80],
    [43, 78],
  ])
    await page.touchscreen.tap(...(await place(page, x, y)));
  await page.getByRole("button", { name: "Fill with red" }).tap();
  await page.touchscreen.tap(...(await place(page, 80, 60)));
  await page.locator('.line-editor[aria-busy="false"]').waitFor();
  await screenshot(page, "line-editor-phone");
  await shows(page, SHEET, 80, 60, RED);
  await shows(page, SHEET, 200, 60, BLACK);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), PHONE.viewport.width);
});

async function drag(page, ...points) {
  await page.mouse.move(...(await place(page, ...points[0])));
  await page.mouse.down();
  for (const point of points.slice(1)) await page.mouse.move(...(await place(page, ...point)), { steps: 3 });
  await page.mouse.up();
}

async function fill(page, colour, x, y) {
  await press(page, `Fill with ${colour}`);
  await page.mouse.click(...(await place(page, x, y)));
}

test("shapes are drawn, moved, mirrored, reshaped, copied to another room and made an overlay", async (t) => {
  const page = await openEditor(t);
  await fill(page, "blue", 9, 9);
  await shows(page, SHEET, 255, 0, BLUE);
  await button(page, "Rectangle").click();
  await drag(page, [150, 20], [200, 60]);
  await button(page, "Ellipse").click();
  await drag(page, [210, 10], [250, 40]);
  await shows(page, SHEET, 210, 25, WHITE);
  await shows(page, SHEET, 170, 40, BLUE);
  await button(page, "Freehand").click();
  await drag(page, [20, 20], [20, 60], [60, 60], [20, 20]);
  await fill(page, "red", 25, 50);
  await shows(page, SHEET, 25, 40, RED);

  await button(page, "Select").click();
  await drag(page, [10, 10], [70, 70]);
  await page.locator('.key[aria-disabled="false"]', { hasText: "Mirror" }).waitFor();
  await drag(page, [30, 50], [70, 60]);
  await shows(page, SHEET, 65, 50, RED);
  await shows(page, SHEET, 25, 40, BLUE);
  await button(page, "Mirror").click();
  await shows(page, SHEET, 95, 50, RED);
  await stored(page);
  await button(page, "Copy").click();
  await page.setInputFiles("#choose-tracing", inProject("examples/starwell/gate.png"));
  await page.locator(".tracing img").waitFor();
  await screenshot(page, "line-editor-selection");
  await button(page, "Corner").click();
  await button(page, "2×").click();
  await page.locator(".sheet-frame").evaluate((frame) => frame.scrollTo(9999, 0));
  await page.locator(".sheet-frame").scrollIntoViewIfNeeded();
  const box = await page.locator(SHEET).boundingBox();
  const zoomed = (x, y) => [box.x + ((x + 0.5) * box.width) / 256, box.y + ((y + 0.5) * box.height) / 96];
  await page.mouse.move(...zoomed(150, 20));
  await page.mouse.down();
  await page.mouse.move(...zoomed(140, 10));
  await page.mouse.up();
  await shows(page, SHEET, 140, 10, WHITE);

  await press(page, "Done");
  await page.locator(".image-card", { hasText: "Room 2" }).click();
  await press(page, "Draw a picture");
  await page.locator(".sheet:focus").waitFor();
  await keys(page, "Control+v");
  await shows(page, SHEET, 95, 50, RED);
  await page.locator('.key[aria-disabled="false"]', { hasText: "Make an overlay" }).click();
  await sees(page, ".problems", "It shows while gem is here");
  await page.getByLabel("Shown while").and(page.locator(":focus")).waitFor();
  await shows(page, SHOWN, 95, 50, BLACK);
});

test("each part of a drawing takes the colour chosen for it", async (t) => {
  const page = await openEditor(t);
  await button(page, "Rectangle").click();
  await drag(page, [20, 20], [100, 60]);
  await fill(page, "green", 50, 40);
  await page.getByLabel("First fill").selectOption("red");
  await page.getByLabel("Background").selectOption("blue");
  await page.getByLabel("Lines").selectOption("black");
  await press(page, "Done");
  await shows(page, SHOWN, 20, 40, BLACK);
  await shows(page, SHOWN, 50, 40, RED);
  await shows(page, SHOWN, 200, 40, BLUE);
});

test("strokes that are still on their way stay with their game when New game is pressed", async (t) => {
  const page = await openEditor(t);
  await holdWorker(page);
  await drag(page, [20, 20], [100, 20]);
  await press(page, "New game");
  await drag(page, [20, 40], [100, 40]);
  await page.evaluate("letWorkerHear()");
  await page.locator("#title", { hasNotText: "Gem Hunt" }).waitFor();
  await stored(page);
  assert.equal(await page.innerText("#last-change"), "");
  await press(page, "My games");
  await press(page, /^Gem Hunt/);
  await show(page, "pictures");
  await shows(page, SHOWN, 50, 20, WHITE);
  await shows(page, SHOWN, 50, 40, WHITE);
});
