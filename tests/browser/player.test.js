// The player that a link opens: its keyboard, its menu, and what a screen reader is told.

import assert from "node:assert/strict";
import test from "node:test";
import { pack } from "../../pkg/node.js";
import {
  arrives,
  button,
  commandField,
  commands,
  fromMenu,
  hasMore,
  litPixels,
  openGame,
  packExample,
  paste,
  reload,
  room,
  settled,
  type,
  WALKTHROUGH,
} from "./games.js";
import { assertAccessible, downloaded, IN_FIREFOX, PHONE, screenshot } from "./harness.js";

/** A bit of what `compareDocumentPosition` gives. */
const PRECEDES = 2;
const disc = packExample().linkDisc;

for (const [size, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  for (const colorScheme of ["light", "dark"]) {
    test(`axe finds nothing serious on a ${size} in ${colorScheme}`, { skip: IN_FIREFOX }, async (t) => {
      const page = await openGame(t, disc, { ...options, colorScheme });
      await assertAccessible(page);
      await type(page, ...WALKTHROUGH.slice(0, 3));
      await button(page, "Things").click();
      await assertAccessible(page);
      await screenshot(page, `player-${size}-${colorScheme}`);
      for (const panel of ["Map", "Menu"]) {
        await button(page, panel).click();
        await page.getByRole("dialog").waitFor();
        await assertAccessible(page);
        await page.keyboard.press("Escape");
      }
    });
  }
}

test("the keyboard alone plays, recalls commands, and reaches every control", async (t) => {
  const page = await openGame(t, disc);
  await page.keyboard.type("éast\n");
  await page.getByRole("log").getByText(/cove/).waitFor();
  await page.keyboard.type("west\nhalf");
  const recalled = [];
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown"]) {
    await page.keyboard.press(key);
    recalled.push(await commandField(page).inputValue());
  }
  assert.deepEqual(recalled, ["west", "éast", "éast", "west", "half"]);

  await commandField(page).fill("");
  const controls = await page.locator(':is(a, button, input, select, [tabindex]):not([tabindex="-1"])').count();
  const reached = await page.evaluateHandle(() => new Set());
  await button(page, "Reading").focus();
  for (let presses = 0; presses < controls; presses++) {
    if (presses) await page.keyboard.press("Tab");
    await reached.evaluate((set) => void (document.activeElement === document.body || set.add(document.activeElement)));
  }
  assert.equal(await reached.evaluate((set) => set.size), controls);
  await button(page, "Go north").press("Enter");
  await page
    .getByRole("log")
    .getByText(/on the headland/)
    .waitFor();
});

test("what is being typed shows on the Beeb's screen", async (t) => {
  const page = await openGame(t, disc);
  const lit = async (text) => {
    await commandField(page).fill(text);
    await settled(page);
    return litPixels(page);
  };
  const [empty, typed, cleared] = [await lit(""), await lit("mmmmmmmm"), await lit("")];
  assert.ok(typed > empty);
  assert.equal(cleared, empty);
});

test("a pasted walkthrough is played, and its transcript downloads", async (t) => {
  const page = await openGame(t, disc);
  await paste(page, WALKTHROUGH);
  await page
    .getByRole("log")
    .getByText(/game is (now )?over/i)
    .waitFor();
  const text = (await downloaded(page, () => fromMenu(page, "Download transcript"))).bytes.toString();
  assert.deepEqual(text.match(/(?<=^> ).*/gm), WALKTHROUGH);
  assert.match(text, /jetty at Gannet Rock/);
});

test("a player that waits for a command asks for no frames or timers", async (t) => {
  const page = await openGame(t, disc);
  await type(page, "east");
  await page.waitForTimeout(300);
  const calls = await page.evaluate(async () => {
    let count = 0;
    const wait = setTimeout;
    window.requestAnimationFrame = window.setTimeout = () => count++;
    await new Promise((resolve) => wait(resolve, 500));
    return count;
  });
  assert.equal(calls, 0);
});

test("the keys follow the room's exits and the language", async (t) => {
  const page = await openGame(t, disc, { locale: "fr-FR" });
  assert.deepEqual(await page.locator(".exits .primary").allInnerTexts(), ["N", "E"]);
  await button(page, "Go east").click();
  await button(page, "Go west").getByText("O").waitFor();
  await button(page, "Menu").click();
  await page.getByLabel("Language").selectOption("en");
  await button(page, "Close").click();
  await arrives(page, /cove/);
  await button(page, "Go west").getByText("W").click();
  await arrives(page, /jetty/);
});

test("the menu has the machine's switches, and none that can do nothing", async (t) => {
  const page = await openGame(t, disc);
  await fromMenu(page, "Full screen");
  await page.locator(".player:fullscreen").waitFor();
  await button(page, "Menu").click();
  await page.getByLabel("Real disc timing").check();
  const withPicture = await litPixels(page);
  await page.getByLabel("Pictures").uncheck();
  await settled(page);
  assert.ok((await litPixels(page)) < withPicture / 2);
  await button(page, "Close").click();
  await fromMenu(page, "Save", /Slot 1/);
  await page.getByRole("log").getByText("O.K.").waitFor();
  await settled(page);
  await reload(page);
  await button(page, "Menu").click();
  assert.ok(await page.getByLabel("Real disc timing").isChecked());

  const plain = await openGame(t, pack('room cell "cell"').linkDisc);
  await button(plain, "Menu").click();
  await plain.getByLabel("Real disc timing").waitFor();
  assert.equal(await plain.getByLabel(/Pictures|Sound|Language/).count(), 0);
});

/** The lines of the accessibility tree that are under a role. */
const spoken = (page, role) => page.getByRole(role).first().ariaSnapshot();

test("the example is won by keyboard, finding each control in the accessibility tree", async (t) => {
  const page = await openGame(t, disc);
  /** Tabs to the button of this name, and presses it. The focus must never fall to the page. */
  async function use(name) {
    const whereItIs = (target) => document.activeElement.compareDocumentPosition(target);
    for (let presses = 0; ; presses++) {
      assert.ok(presses < 60, `Tab never reaches ${name}`);
      const place = await button(page, name).evaluate(whereItIs);
      if (!place) break;
      await page.keyboard.press(place & PRECEDES ? "Shift+Tab" : "Tab");
    }
    await page.keyboard.press("Enter");
    await settled(page);
    assert.notEqual(await page.evaluate(() => document.activeElement.tagName), "BODY", `after ${name}`);
  }
  assert.match(await spoken(page, "region"), /heading "The Light on Gannet Rock"/);
  await use("Play");
  await use("Things");
  await use("My rowing boat");
  await use("examine");
  assert.match(await spoken(page, "log"), /I find a tin of matches.*Tin of matches/s);
  for (const command of WALKTHROUGH.slice(1)) {
    await page.keyboard.type(`${command}\n`);
    while (await hasMore(page)) await page.keyboard.press("Enter");
  }
  assert.match(await spoken(page, "log"), /light on Gannet Rock is burning/);
  assert.match(await spoken(page, "main"), /group "The game is over"/);
  await use("Start again");
  assert.match(await room(page), /jetty/);
});

test("the room is spoken again for Look, for RETURN, and after a move to one that reads the same", async (t) => {
  const source = 'room one "maze"\n exit north two\nroom two "maze"\n exit north two\naction wave: print "Hello."';
  const page = await openGame(t, pack(source).linkDisc);
  const lastMove = () => page.locator(".player-log > div").last().ariaSnapshot();
  for (const command of ["n", "n", ""]) {
    await type(page, command);
    assert.match(await lastMove(), /I'm in a maze/, `after "${command}"`);
  }
  await type(page, "wave");
  assert.doesNotMatch(await lastMove(), /maze/);
  await button(page, "Undo").click();
  assert.match(await spoken(page, "status"), /Took back WAVE.*I'm in a maze/);

  const french = await openGame(t, disc, { locale: "fr-FR" });
  await button(french, "Look").click();
  await settled(french);
  assert.equal(await french.locator('.player-log [lang="fr"] .room').count(), 2);
});

test("the transcript shows a password as it was typed", async (t) => {
  const page = await openGame(t, pack('room cell "cell"', { passwords: true }).linkDisc);
  await button(page, "Transcript").click();
  await type(page, "password aBcD");
  assert.deepEqual(await commands(page), ["password aBcD"]);
  assert.equal(await page.locator(".player-log .command").innerText(), "password aBcD");
});
