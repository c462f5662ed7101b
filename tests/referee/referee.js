// The referee: jsbeeb under Acorn's own ROMs.

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { beebsaga as command, inProject } from "../checkout.js";
import { Beeb } from "./jsbeeb.js";

export const SHARED = inProject("../shared");
export const MODELS = ["b", "b09", "b1770", "master"];
/** For a test's `skip` option. */
export const ABSENT = !existsSync(SHARED) && "../shared is absent";

const SCRATCH = inProject("target/referee");
mkdirSync(SCRATCH, { recursive: true });
export const scratch = (name) => `${SCRATCH}/${process.pid}-${name}`;

/** Runs the command line, and gives the JSON that it prints. */
export const beebsaga = (...args) => JSON.parse(command(...args, "--json"));

const discs = new Map();

/** The disc that `pack` makes of these arguments. Each is made once. */
export function pack(...args) {
  const key = JSON.stringify(args);
  if (!discs.has(key)) {
    beebsaga("pack", ...args, "-o", scratch("disc.ssd"));
    discs.set(key, readFileSync(scratch("disc.ssd")));
  }
  return discs.get(key);
}

export const lines = (path) => readFileSync(path, "utf8").split(/\r?\n/).filter(Boolean);

function waited(step, what) {
  if (!step.waiting) throw new Error(`${what}: ${step.errors.join("; ")}`);
  return step;
}

/** A machine at the game's first wait for a key. */
export async function boot(disc, model, { sidewaysRam = true } = {}) {
  const beeb = await Beeb.create(disc, { model, timeout: 30 });
  if (!sidewaysRam) beeb.cpu.model = { __proto__: beeb.cpu.model, swram: [] };
  beeb.booted = waited(beeb.boot(), "boot");
  return beeb;
}

/** Types each line, and gives the last step. */
export function type(beeb, ...commands) {
  return commands.map((command) => waited(beeb.type(command), command)).at(-1);
}

/** A checksum of the memory that holds a Model B's four-colour picture. */
export function picture(beeb) {
  const start = 8 * ((beeb.video.regs[12] << 8) | beeb.video.regs[13]);
  return crc32(beeb.dump(start, start + 0x17ff));
}

/** A disc's files, in catalogue order. */
export function files(disc) {
  return Array.from({ length: disc[0x105] / 8 }, (_, index) => {
    const [name, entry] = [8, 0x108].map((start) => disc.subarray(start + 8 * index, start + 8 * index + 8));
    const start = (((entry[6] & 3) << 8) | entry[7]) * 256;
    const length = entry.readUInt16LE(4) | ((entry[6] & 0x30) << 12);
    return { title: name.toString("latin1", 0, 7).trim(), name, entry, bytes: disc.subarray(start, start + length) };
  });
}

/** The same files on another disc, in the opposite order and further in. */
export function copiedInAnotherOrder(disc) {
  const copy = Buffer.alloc(disc.length);
  disc.copy(copy, 0, 0, 0x108);
  const list = files(disc);
  let sector = 9;
  for (const [index, { name, entry, bytes }] of list.entries()) {
    const place = 8 * (list.length - index);
    name.copy(copy, place);
    copy.set([...entry.subarray(0, 6), (entry[6] & ~3) | (sector >> 8), sector & 255], 0x100 + place);
    bytes.copy(copy, sector * 256);
    sector += Math.ceil(bytes.length / 256);
  }
  return copy;
}
