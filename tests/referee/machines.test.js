// Filing systems and boards that behave otherwise than Acorn's, imitated in jsbeeb.

import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { EXAMPLE } from "../checkout.js";
import { Beeb, HZ } from "./jsbeeb.js";
import { copiedInAnotherOrder, lines, pack, picture, type } from "./referee.js";

const [OSWORD, OSBYTE, DISC_COMMAND] = [0xfff1, 0xfff4, 0x7f];
const WALK = lines(`${EXAMPLE}/walkthrough.txt`).slice(0, 12);
const PAGED = copiedInAnotherOrder(
  pack(EXAMPLE, "--language", "en", "--seed", "1", "--display", "colour", "--layout", "classic"),
);

/** A Model B without sideways RAM, which calls `watch` before each instruction. */
async function machine(watch = () => {}) {
  const beeb = await Beeb.create(PAGED, { model: "b", timeout: 20 });
  beeb.cpu.model = { __proto__: beeb.cpu.model, swram: [] };
  beeb.cpu.debugInstruction.add((pc) => void watch(pc, beeb.cpu));
  return beeb;
}

const isDiscCommand = (pc, cpu) => pc === OSWORD && cpu.a === DISC_COMMAND;
const block = (cpu) => cpu.x | (cpu.y << 8);

/** Makes the OS call that is starting return at once, by way of some code in an unused sound queue. */
function skipCall(cpu) {
  const vector = cpu.pc === OSWORD ? 0x20c : 0x20a;
  const [low, high] = [cpu.peekmem(vector), cpu.peekmem(vector + 1)];
  // LDA #low: STA vector: LDA #high: STA vector+1: RTS
  const code = [0xa9, low, 0x8d, vector & 255, 2, 0xa9, high, 0x8d, (vector & 255) + 1, 2, 0x60];
  for (const [offset, byte] of code.entries()) cpu.writemem(0x850 + offset, byte);
  cpu.writemem(vector, 0x50);
  cpu.writemem(vector + 1, 0x08);
}

async function picturesOnTheWalk(fails) {
  let calls = 0;
  const beeb = await machine((pc, cpu) => {
    if (!isDiscCommand(pc, cpu) || !fails(calls++, cpu)) return;
    cpu.writemem(block(cpu) + 10, 0x18);
    skipCall(cpu);
  });
  assert.ok(beeb.boot().waiting);
  const pictures = WALK.map((line) => type(beeb, line, "{DELETE}\\") && picture(beeb));
  return { pictures, calls };
}

test("a failed read is tried again, and a run of failures is recovered from", async () => {
  const sound = await picturesOnTheWalk(() => false);
  assert.deepEqual((await picturesOnTheWalk((call) => call % 3 !== 2)).pictures, sound.pictures);
  // The boot file gives up after one failure, and the engine's first look at the catalogue after four.
  const late = await picturesOnTheWalk((call) => call < 5);
  assert.ok(late.calls > 7, "no picture was paged after the failures");
  assert.deepEqual(late.pictures.slice(-4), sound.pictures.slice(-4));
});

test("a page is read with the text's palette in force, for a DFS that keeps interrupts off", async () => {
  const modes = [];
  const beeb = await machine((pc, cpu) => isDiscCommand(pc, cpu) && modes.push(cpu.video.ulactrl));
  beeb.boot();
  type(beeb, ...WALK);
  const underPicture = modes.filter((mode) => !(mode & 2));
  assert.deepEqual([...new Set(underPicture)], [0x9c]);
});

test("the search for sideways RAM leaves alone a ROM image that takes every write, and Econet's zero page", async () => {
  const beeb = await machine();
  const { cpu } = beeb;
  const basic = cpu.romOffset + 15 * 0x4000;
  const image = () => crc32(cpu.ramRomOs.subarray(basic, basic + 0x4000));
  const [before, written, touched] = [image(), new Set(), []];
  cpu.debugWrite.add((address, value) => {
    if (address >= 0x90 && address < 0xa0 && cpu.pc < 0x8000) touched.push(address);
    if (address < 0x8000 || address >= 0xc000) return;
    written.add(address);
    cpu.ramRomOs[basic + address - 0x8000] = value;
  });
  // A paged ROM would switch banks at a read of its last bytes.
  cpu.debugRead.add(
    (address) => void (address >= 0xbf80 && address < 0xc000 && cpu.pc < 0x8000 && touched.push(address)),
  );
  beeb.boot();
  type(beeb, ...WALK.slice(0, 3));
  assert.deepEqual(
    { image: image(), written: [...written], touched },
    { image: before, written: [0x8008], touched: [] },
  );
});

test("an Electron is told that it cannot run the disc", async () => {
  const beeb = await machine((pc, cpu) => {
    if (pc !== OSBYTE || cpu.a !== 0) return;
    cpu.x = 0;
    skipCall(cpu);
  });
  const { screen, cycles } = beeb.boot();
  assert.match(screen.join("\n"), /An Electron cannot run it/);
  assert.ok(cycles < 2 * HZ);
});
