import assert from "node:assert/strict";
import { test } from "node:test";
import { type } from "./games.js";
import { assertAccessible, downloaded, PHONE, screenshot } from "./harness.js";
import { drop, load, openWorkbench, playable, press, says, sees, show, smallGame } from "./workbench-helpers.js";

async function openSmallGame(t) {
  const page = await openWorkbench(t, "#translations");
  await load(page, { "gem.sck": smallGame() }, "Gem Hunt");
  await show(page, "translations");
  return page;
}

async function translate(page, kind, original, text) {
  await page.getByLabel("Entries to show").selectOption(kind);
  await page.getByLabel(original, { exact: true }).fill(text);
  await page.keyboard.press("Tab");
}

test("the example's translations stand beside the original, whole, on a desk and on a phone", async (t) => {
  for (const [name, options] of Object.entries({ desk: {}, phone: PHONE })) {
    const page = await openWorkbench(t, "#translations", options);
    await page.getByRole("radio", { name: "Deutsch" }).check();
    await sees(page, ".translations", "ü as ue");
    assert.match(await page.getByLabel("I'm in a sandy cove.").inputValue(), /sandigen Bucht/);
    assert.match(await page.locator(".languages").innerText(), /Deutsch\s+(\d+) of \1 translated/);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await assertAccessible(page);
    await screenshot(page, `translations-${name}`);
  }
});

test("a language is added, edited, checked, exported and dropped back in", async (t) => {
  const page = await openSmallGame(t);
  await page.getByLabel("New language").fill("ES");
  await press(page, "Add");
  await sees(page, ".languages", "0 of");

  await translate(page, "message", "The echo sings back.", "El eco cantÃ³.");
  await sees(page, ".entries", 'for "cantó."');
  await sees(page, "[role=alert]", "wrong encoding");
  await translate(page, "message", "The echo sings back.", "El eco cantó.");
  await translate(page, "verb", "SING", "CANTA");
  await sees(page, ".languages", "2 of");

  const { name, bytes } = await downloaded(page, () => press(page, "Export Español"));
  assert.equal(name, "gem-hunt.es.po");
  assert.match(bytes.toString(), /msgid "SING"\nmsgstr "CANTA"/);
  page.on("dialog", (dialog) => dialog.accept());
  await press(page, "Remove Español");
  await page.getByRole("radio", { name: "Español" }).waitFor({ state: "detached" });
  await drop(page, { [name]: bytes.toString().replace('"GEM"\nmsgstr ""', '"GEM"\nmsgstr "GEMA"') });
  await sees(page, ".languages", "3 of");
});

test("the page writes the engine's password, and takes the game back to it", async (t) => {
  const page = await openSmallGame(t);
  await show(page, "settings");
  await page.getByRole("checkbox", { name: "Passwords" }).check();
  await says(page, "shows a password");
  await playable(page);
  await show(page, "translations");
  await type(page, "n", "get gem", "sing");
  await says(page, "sings back");
  await type(page, "password");
  const field = page.getByLabel("Where you are now");
  const shown = await page.waitForFunction(
    (input) => input.value && document.querySelector(".player-log").textContent.includes(input.value) && input.value,
    await field.elementHandle(),
  );
  const password = await shown.jsonValue();

  await type(page, "restart");
  await page.waitForFunction(([input, old]) => input.value !== old, [await field.elementHandle(), password]);
  await page.getByLabel("Go to a password").fill(`${password}x`);
  await page.keyboard.press("Enter");
  await sees(page, ".translations [role=status]", "no password of this game");
  await page.getByLabel("Go to a password").fill(password);
  await page.keyboard.press("Enter");
  await sees(page, ".translations [role=status]", "dusty vault (Carrying: *Gem*.)");
  await page.waitForFunction(([input, old]) => input.value === old, [await field.elementHandle(), password]);
});
