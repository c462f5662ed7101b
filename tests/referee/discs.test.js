// Our discs in an emulator that we did not write, under Acorn's ROMs.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { EXAMPLE, inProject } from "../checkout.js";
import {
  ABSENT,
  beebsaga,
  boot,
  copiedInAnotherOrder,
  files,
  lines,
  MODELS,
  pack,
  picture,
  SHARED,
  scratch,
  type,
} from "./referee.js";

const FIELD = 39_936;

/** Saves to slot 9, and reads the state from the disc. */
function state(beeb) {
  type(beeb, "#SAVE 9");
  const save = files(beeb.image).find(({ title }) => /^S[0-9A-F]{5}9$/.test(title)).bytes;
  return { room: save[7], over: save[16] !== 0, save };
}

/** Plays a script, and checks that the game ends just as in our own emulator. */
async function assertWon(disc, model, scriptPath) {
  writeFileSync(scratch("ours.ssd"), disc);
  const ours = beebsaga("play", scratch("ours.ssd"), "--script", scriptPath);
  const beeb = await boot(disc, model);
  type(beeb, ...lines(scriptPath));
  const { room, over, save } = state(beeb);
  assert.deepEqual({ room, over }, { room: ours.final.room, over: true });
  assert.deepEqual([...save.subarray(-2 - ours.final.items.length, -2)], ours.final.items);
}

test("a real game is won in either layout, and boots within 2.6 s", { skip: ABSENT }, async () => {
  for (const [layout, model] of [
    ["classic", "b"],
    ["dense", "b09"],
  ]) {
    const disc = pack(`${SHARED}/games/sampler1.dat`, "--seed", "1", "--layout", layout);
    await assertWon(disc, model, `${SHARED}/games/sampler1.txt`);
    assert.ok((await boot(disc, "b")).booted.seconds <= 2.6);
  }
});

test("the example is won with its pictures", () =>
  assertWon(pack(EXAMPLE, "--language", "en", "--seed", "1"), "b", `${EXAMPLE}/walkthrough.txt`));

test("the bitmap example is won on a Master", () =>
  assertWon(
    pack(inProject("examples/starwell"), "--seed", "1"),
    "master",
    inProject("examples/starwell/walkthrough.txt"),
  ));

/** Every field that jsbeeb draws from now on, as a count of the fields that differ from the one before. */
function countChangedFields(beeb) {
  const counts = { fields: 0, changed: 0 };
  let last;
  beeb.film(() => {});
  beeb.run(4 * FIELD);
  beeb.film((pixels) => {
    // The picture, the gap and the first row of text, which the disc does not change.
    const now = Buffer.from(pixels.slice(0, 1024 * 330).buffer);
    counts.fields++;
    counts.changed += last && !now.equals(last) ? 1 : 0;
    last = now;
  });
  return counts;
}

for (const model of MODELS) {
  test(`${model}: a copied disc saves and restores, and the split stays clean meanwhile`, async () => {
    const [first, second] = lines(`${EXAMPLE}/walkthrough.txt`);
    // Without a seed, a restored game keeps the running dice.
    const beeb = await boot(copiedInAnotherOrder(pack(EXAMPLE, "--language", "en", "--seed", "1")), model);
    type(beeb, "I", first);
    const before = state(beeb);
    type(beeb, second, "#RESTORE 9");

    const counts = countChangedFields(beeb);
    assert.deepEqual(state(beeb), before);
    assert.ok(counts.fields > 30);
    assert.equal(counts.changed, 0);
  });

  test(`${model}: a protected or missing disc is told, and the game goes on once there is a disc`, async () => {
    const beeb = await boot(pack(inProject("examples/starter.sck")), model);
    const drive = beeb.cpu.fdc.drives[0];
    Object.defineProperty(drive, "writeProtect", { value: true, configurable: true });
    assert.match(type(beeb, "#SAVE 1").screen.join("\n"), /read only/i);

    const disc = drive.disc;
    drive.setDisc(null);
    beeb.run(3 * 2_000_000);
    beeb.timeout = 3;
    assert.match(beeb.type("#SAVE 1").screen.filter(Boolean).at(-1), /Waiting for the disc/);
    delete drive.writeProtect;
    drive.setDisc(disc);
    beeb.run(4 * 2_000_000);
    assert.match(beeb.screen().filter(Boolean).at(-2), /O\.K\./);
  });
}

test("paged pictures are those that memory would hold, from sideways RAM, or a stopped motor and a copied disc", async () => {
  const script = lines(`${EXAMPLE}/walkthrough.txt`).slice(0, 16);
  const pictures = async (model, layout, options) => {
    const disc = pack(EXAMPLE, "--language", "en", "--seed", "1", "--display", "colour", "--layout", layout);
    assert.equal(
      files(disc).some(({ title }) => title === "PICS"),
      layout === "classic",
    );
    const beeb = await boot(copiedInAnotherOrder(disc), model, options);
    return script.map((line, turn) => {
      // A save now and then leaves the head elsewhere, and the motor running.
      if (turn % 6 === 5) type(beeb, "#SAVE 1");
      else if (beeb.cpu.fdc.drives[0].spinning) beeb.run(5_000_000);
      type(beeb, line, "{DELETE}\\");
      return picture(beeb);
    });
  };
  const resident = await pictures("b", "dense");
  assert.ok(new Set(resident).size > 3);
  for (const model of MODELS) {
    for (const sidewaysRam of [true, false]) {
      assert.deepEqual(await pictures(model, "classic", { sidewaysRam }), resident, `${model}, ${sidewaysRam}`);
    }
  }
});

test("BREAK gives back each machine in working order, and the next BREAK is an ordinary one", async () => {
  const disc = pack(EXAMPLE, "--language", "en");
  for (const model of MODELS) {
    const beeb = await boot(disc, model);
    for (const line of ["10 PRINT 6*7", "OLD"]) {
      beeb.cpu.reset(false);
      beeb.run(2_000_000);
      assert.match(type(beeb, line, "RUN").screen.join("\n"), /BASIC.*42/s, model);
    }
  }
});
