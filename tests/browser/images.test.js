// PNG pictures: the example's folder is dropped and played, and its images are rearranged and converted.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Workbench } from "../../pkg/beebsaga.js";
import { button, type } from "./games.js";
import { assertAccessible, inProject, open, PHONE, screenshot } from "./harness.js";
import {
  drop,
  eventually,
  isChosen,
  load,
  openUnpacked,
  openWorkbench,
  playable,
  press,
  says,
  sees,
  show,
  smallGame,
} from "./workbench-helpers.js";

const FOLDER = inProject("examples/starwell");
const file = (name) => readFileSync(`${FOLDER}/${name}`);

/** Drops the folder itself, as a file manager would. */
async function openExample(t, options) {
  const page = await open(t, "", options);
  await page.locator("#title").waitFor();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [FOLDER], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: 100, y: 200, data });
  }
  await sees(page, "#title", "The Well of Stars");
  await playable(page);
  return page;
}

const card = (page, name) => page.locator(".image-card", { hasText: name });
const pixels = (canvas) => canvas.evaluate((element) => element.toDataURL());
const picture = (page, name) => pixels(card(page, name).locator("canvas"));

const becomes = (page, name, expected) =>
  eventually(
    () => picture(page, name),
    (now) => now === expected,
  );

/** How many pixels of the emulated screen are plainly this colour. */
const count = (page, colour) =>
  page.locator(".player-screen canvas").evaluate((canvas, colour) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((_, at) => at % 4 === 0 && colour.every((level, channel) => data[at + channel] === level))
      .length;
  }, colour);
const fillsWith = (page, colour) =>
  eventually(
    () => count(page, colour),
    (found) => found > 15_000,
  );

test("the example's folder is dropped, and played to its end with its pictures", async (t) => {
  const page = await openExample(t);
  await says(page, "among the dunes");
  await fillsWith(page, [255, 0, 0]);
  await type(page, ...file("walkthrough.txt").toString().trim().split("\n"));
  await says(page, "even the camels have had enough");
  await fillsWith(page, [0, 255, 0]);
  await screenshot(page, "starwell-won");
});

test("pictures change rooms by dragging and by keyboard, and none is lost", async (t) => {
  const page = await openExample(t);
  await show(page, "pictures");
  await sees(page, ".image-previews", "In four colours");
  const [dunes, oasis] = [await picture(page, "Room 1"), await picture(page, "Room 2")];
  await screenshot(page, "images");

  await card(page, "Room 2").dragTo(card(page, "Room 1"));
  await becomes(page, "Room 1", oasis);
  await becomes(page, "Room 2", dunes);
  await fillsWith(page, [0, 0, 255]);

  await card(page, "Room 2").getByRole("button").press("Enter");
  await isChosen(page, "Room 2");
  await page.getByRole("button", { name: "Move to the tray" }).press("Enter");
  await isChosen(page, "from room 2");
  await page.getByLabel("Move to").selectOption({ index: 3 });
  await page.getByRole("button", { name: "Move", exact: true }).press("Enter");
  await card(page, "from room 3").waitFor();
  await becomes(page, /Room 3/, dunes);
  await sees(page, ".image-card", "No picture");
  await assertAccessible(page);
});

test("the chosen card outlasts a look at another view, but gives way to an image that needs a room", async (t) => {
  const page = await openUnpacked(t, "pictures");
  await card(page, "Room 2").click();
  await show(page, "source");
  await show(page, "pictures");
  await isChosen(page, "Room 2");

  await page.setInputFiles("#choose-image", { name: "logo.svg", mimeType: "", buffer: Buffer.from("<svg/>") });
  await sees(page, ".problems", /^logo\.svg: this is not an image that we can read/);
  await page.setInputFiles("#choose-image", `${FOLDER}/hall.png`);
  await sees(page, ".problems", /^Gave room 2 a picture/);

  await drop(page, { "IMG_0002.png": file("gate.png") });
  await isChosen(page, "IMG_0002");
});

test("the dithering is previewed, and kept", async (t) => {
  const page = await openExample(t, PHONE);
  await show(page, "pictures");
  const preview = () => pixels(page.getByRole("img", { name: "As the BBC shows it" }));
  await sees(page, ".image-previews", "In four colours");
  const patterned = await preview();
  await page.getByLabel("Dithering").selectOption("diffusion");
  await eventually(preview, (now) => now !== patterned);
  await press(page, "Use this for every image");
  await card(page, "Room 4").click();
  await isChosen(page, "Room 4");
  await eventually(
    () => page.getByLabel("Dithering").inputValue(),
    (dither) => dither === "diffusion",
  );
  await screenshot(page, "images-phone");
});

test("a damaged image is named, and the rest of the drop waits for a room", async (t) => {
  const page = await openExample(t);
  await drop(page, { "hall.png": file("hall.png").subarray(0, 500), "sketch.png": file("gate.png") });
  await sees(page, ".notice", "this PNG is damaged");
  await show(page, "pictures");
  await card(page, "sketch").locator("canvas").waitFor();

  await card(page, "Room 5").click();
  await isChosen(page, "Room 5");
  await page.setInputFiles("#choose-image", `${FOLDER}/dunes.png`);
  await card(page, "from room 5").waitFor();
  await becomes(page, /Room 5/, await picture(page, "Room 1"));
});

test("an image named for no room waits in this view, and is offered the first room with no picture", async (t) => {
  const page = await openWorkbench(t);
  await load(
    page,
    { "gem.sck": smallGame(), "porch.png": readFileSync(inProject("examples/starwell/gate.png")) },
    "Gem Hunt",
  );
  await drop(page, { "holiday.png": readFileSync(inProject("examples/starwell/oasis.png")) });
  await sees(page, ".problems .good", "holiday");
  await isChosen(page, "holiday");
  assert.equal(await page.locator(".problems .bad").count(), 0);
  await page.getByRole("button", { name: "Move", exact: true }).click();
  await sees(page, "#facts", "2 pictures");
  await sees(page, ".problems .good", "Gave “holiday” to room 2");
});

test("an overlay whose item is deleted outlasts a reload, until it is deleted too", async (t) => {
  const page = await openWorkbench(t, "#source");
  const mill = (name) => readFileSync(inProject(`tests/formats/fixtures/${name}`));
  await load(page, { "mill.zip": readFileSync(inProject("tests/released/project-1.zip")) }, "Mühle");
  await page.getByRole("textbox", { name: "ScottKit source" }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(String(mill("mill.sck")).replace(/item hatch.*|when here hatch/g, ""));
  await sees(page, ".findings", 'an item called "hatch"');
  await playable(page);
  await page.reload();
  await show(page, "pictures");
  await sees(page, ".pictures .notice", 'an item called "hatch"');
  await press(page, "Delete them");
  await page.locator(".pictures .notice").waitFor({ state: "detached" });
});

const ORIGINAL = ".with-overlays > canvas";
const original = (page) => pixels(page.locator(ORIGINAL));
const colourAt = (page, x, y, selector = ORIGINAL) =>
  page
    .locator(selector)
    .evaluate((canvas, [x, y]) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data], [x, y]);
const isRed = ([red, , blue]) => red > 200 && blue < 60;
const isBlue = ([red, , blue]) => red < 60 && blue > 200;

/** An image that is red above and blue below, made by the browser. A margin is left transparent. */
async function halves(page, type, width, height, margin = 0) {
  const make = async ([type, width, height, margin]) => {
    const context = new OffscreenCanvas(width, height).getContext("2d");
    for (const [half, fillStyle] of ["#f00", "#00f"].entries()) {
      Object.assign(context, { fillStyle }).fillRect(margin, (half * height) / 2, width - 2 * margin, height / 2);
    }
    return [...new Uint8Array(await (await context.canvas.convertToBlob({ type })).arrayBuffer())];
  };
  return Buffer.from(await page.evaluate(make, [type, width, height, margin]));
}

test("a camera's or a screenshot's number replaces no picture, and a deleted image comes back", async (t) => {
  const page = await openUnpacked(t, "pictures");
  await drop(page, { "2.png": file("gate.png") });
  await sees(page, ".problems", "Gave room 2 a picture");
  const gate = await card(page, "Room 2")
    .locator("canvas")
    .waitFor()
    .then(() => picture(page, "Room 2"));
  await drop(page, { "Screenshot (2).png": file("hall.png"), "IMG_0002.png": file("oasis.png") });
  await sees(page, ".problems", "Put “IMG_0002” and “Screenshot (2)” in the tray");
  await card(page, "IMG_0002").click();
  assert.equal(await picture(page, "Room 2"), gate);

  await button(page, "Delete").click();
  await card(page, "IMG_0002").waitFor({ state: "detached" });
  await page.locator(".problems").getByRole("button", { name: "Undo" }).click();
  await card(page, "IMG_0002").waitFor();
});

test("a retouched image replaces the one that it came from, or its card's, and the settings stay", async (t) => {
  const page = await openUnpacked(t, "pictures");
  await drop(page, { "porch.png": file("gate.png"), "vault.png": file("hall.png") });
  await card(page, "Room 2").locator("canvas").waitFor();
  await page.getByLabel("Dithering").selectOption("diffusion");
  await page.getByLabel("Colour 2").selectOption("magenta");
  await button(page, "Use the best four").waitFor();
  const hall = await picture(page, "Room 2");
  await card(page, "Room 1").dragTo(card(page, "Room 2"));
  await becomes(page, "Room 1", hall);

  const gate = await original(page);
  for (const [files, target] of [
    [{ "porch.png": file("oasis.png") }],
    [{ "porch 2.png": file("dunes.png") }, card(page, /^\s*Room 2/)],
  ]) {
    const before = await original(page);
    await drop(page, files, target);
    await sees(page, ".problems", "Replaced room 2's picture");
    await eventually(
      () => original(page),
      (now) => now !== before && now !== gate,
    );
    assert.equal(await picture(page, "Room 1"), hall);
    assert.deepEqual(
      [await page.getByLabel("Dithering").inputValue(), await page.getByLabel("Colour 2").inputValue()],
      ["diffusion", "magenta"],
    );
  }
});

test("JPEG and WebP are taken, in a zip too, and a pasted image is fitted and then cropped", async (t) => {
  const page = await openUnpacked(t, "pictures");
  const zip = new Workbench().write_zip([{ name: "vault.webp", bytes: await halves(page, "image/webp", 512, 192) }]);
  await drop(page, { "title.jpg": await halves(page, "image/jpeg", 512, 192), "art.zip": zip });
  await sees(page, ".problems", "Gave pictures to the cover and room 2");
  await sees(page, ".picture-shown", "In MODE 7");
  await eventually(() => colourAt(page, 99, 20, ".picture-shown canvas"), isRed);
  await page.locator('[data-colour="red"] select').first().selectOption("green");
  await eventually(
    () => colourAt(page, 99, 20, ".picture-shown canvas"),
    (colour) => !isRed(colour),
  );

  await card(page, "Room 1").click();
  await button(page, "Draw a picture").waitFor();
  await page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([Uint8Array.from(bytes)], "image.png", { type: "image/png" }));
      document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    [...(await halves(page, "image/png", 600, 600))],
  );
  await eventually(() => colourAt(page, 128, 90), isBlue);
  assert.deepEqual(await colourAt(page, 9, 90), [0, 0, 0, 255]);
  await button(page, "Crop").click();
  await page.getByRole("button", { name: /^The part to keep/ }).hover();
  await page.mouse.down();
  await page.mouse.move(640, 0);
  await page.mouse.up();
  await screenshot(page, "crop");
  await press(page, "Crop to the frame");
  await eventually(() => colourAt(page, 9, 90), isRed);
  assert.equal(await page.getByRole("list", { name: "The tray" }).count(), 0);
});

test("an overlay is added, moved, shown only while its item is here, and removed", async (t) => {
  const page = await openWorkbench(t);
  await load(page, { "gem.sck": smallGame(), "pictures.txt": "room vault\nbackground green\n" }, "Gem Hunt");
  await show(page, "pictures");
  const buffer = await halves(page, "image/png", 96, 64, 8);
  await page.setInputFiles("#choose-overlay", { name: "gem.png", mimeType: "image/png", buffer });
  await page.getByLabel("Shown while").and(page.locator(":focus")).waitFor();
  await sees(page, ".problems", "It shows while gem is here");
  const overlay = page.getByRole("button", { name: /^Overlay while/ });
  const { x } = await overlay.boundingBox();
  await overlay.press("ArrowLeft");
  await eventually(
    () => overlay.boundingBox(),
    (box) => box.x < x,
  );
  await screenshot(page, "overlays");
  await assertAccessible(page);

  await playable(page);
  const red = () => count(page, [255, 0, 0]);
  await type(page, "n");
  await eventually(red, (found) => found > 2000);
  await type(page, "get gem");
  await eventually(red, (found) => found < 500);
  await page.getByLabel("Shown while").selectOption("flag 3 is set");
  await sees(page, "#last-change", "flag 3 is set");
  await playable(page);
  await type(page, "sing", "look");
  await eventually(red, (found) => found > 2000);
  await button(page, "Remove").click();
  await eventually(red, (found) => found < 500);
});
