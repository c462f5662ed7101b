// A Beeb in jsbeeb, under the real MOS and DFS, that boots a disc, types at it and reads its screen.

import { fileURLToPath } from "node:url";
import { fake6502 } from "jsbeeb/src/fake6502.js";
import { discFor } from "jsbeeb/src/fdc.js";
import { findModel } from "jsbeeb/src/models.js";
import { BBC, setNodeBasePath, stringToBBCKeys } from "jsbeeb/src/utils.js";
import { Video } from "jsbeeb/src/video.js";

export const HZ = 2_000_000;
const MS = HZ / 1000;
const MODELS = { b: "B-DFS1.2", b09: "B-DFS0.9", b1770: "B1770", master: "Master" };
const [BRKV, BYTEV, RDCHV, REMV] = [0x202, 0x20a, 0x210, 0x22c];
const POLLING_OSBYTES = [129, 145, 152];
const SIDE_BYTES = 204_800;
const [WIDTH, HEIGHT] = [1024, 625];

setNodeBasePath(fileURLToPath(new URL("..", import.meta.resolve("jsbeeb/src/utils.js"))));
console.log = () => {}; // jsbeeb logs each ROM and disc that it loads

export class Beeb {
  #blocking = false; // the latest request for a key was OSRDCH (which OSWORD 0 also uses)
  #removal = null; // where the keyboard-buffer read now in progress will return to
  #idle = null; // first and last cycle of the current run of empty reads
  #keyTakenAt = null;
  #errors = [];
  #onField = () => {};
  #disc;
  #image;

  /** Powers on with `image` in drive 0. `timeout` and `settle` are in emulated seconds. */
  static async create(image, { model = "b", timeout = 120, settle = 3 } = {}) {
    if (!Object.hasOwn(MODELS, model)) throw new Error(`unknown model "${model}"`);
    const beeb = Object.assign(new Beeb(), { timeout, settle });
    const spec = findModel(MODELS[model]);
    const pixels = new Uint32Array(WIDTH * HEIGHT);
    beeb.video = new Video(spec.isMaster, pixels, () => beeb.#onField(pixels));
    // Drawing takes much of jsbeeb's time, and the program cannot tell when it is left out.
    beeb.video.frameSkipCount = Number.MAX_SAFE_INTEGER;
    beeb.cpu = fake6502(spec, { video: beeb.video });
    await beeb.cpu.initialise();
    const name = image.length > SIDE_BYTES ? "disc.dsd" : "disc.ssd";
    beeb.#image = image;
    beeb.#disc = discFor(beeb.cpu.fdc, name, new Uint8Array(image), (written) => {
      beeb.#image = written.subarray(0, image.length);
    });
    beeb.cpu.fdc.loadDisc(0, beeb.#disc);
    beeb.cpu.debugInstruction.add((pc) => void beeb.#watch(pc));
    return beeb;
  }

  get now() {
    return this.cpu.cycleSeconds * HZ + this.cpu.currentCycles;
  }

  /** The disc's image, with all that the machine has written. */
  get image() {
    this.#disc.flushWrites();
    return Buffer.from(this.#image);
  }

  #word(address) {
    return this.cpu.ramRomOs[address] | (this.cpu.ramRomOs[address + 1] << 8);
  }

  // Every documented way to read a character ends in REMV, which sets carry on an empty buffer.
  #watch(pc) {
    const { cpu } = this;
    if (pc === this.#removal) {
      this.#removal = null;
      if (!cpu.p.c) [this.#idle, this.#keyTakenAt] = [null, this.now];
      else if (this.#idle && this.now - this.#idle.last < 20 * MS) this.#idle.last = this.now;
      else this.#idle = { first: this.now, last: this.now };
    } else if (pc === this.#word(REMV)) {
      if (cpu.x === 0) this.#removal = this.#word(0x101 + cpu.s) + 1;
    } else if (pc === this.#word(RDCHV)) {
      [this.#blocking, this.#idle] = [true, null];
    } else if (pc === this.#word(BYTEV)) {
      if (POLLING_OSBYTES.includes(cpu.a)) this.#blocking = false;
    } else if (pc === this.#word(BRKV)) {
      this.#errors.push(`BRK: ${cpu.readString(this.#word(0xfd) + 1)}`);
    }
  }

  /** From now on, draws each field and gives its pixels to `onField`. */
  film(onField) {
    this.#onField = onField;
    this.video.frameSkipCount = 0;
  }

  /** Runs until `done()` or for `cycles`; says whether `done()` came true. */
  run(cycles, done = () => false) {
    for (const end = this.now + cycles; !done() && this.now < end; ) this.cpu.execute(MS);
    return done();
  }

  // A timed read may be only a pause, so it must go on for `settle` seconds to count as a wait.
  #awaitInput(since) {
    const needed = () => (this.#blocking ? 40 * MS : this.settle * HZ);
    const waiting = this.run(this.timeout * HZ, () => !!this.#idle && this.#idle.last - this.#idle.first > needed());
    const cycles = (waiting ? this.#idle.first : this.now) - since();
    if (!waiting) this.#errors.push(`no wait for a key within ${this.timeout} s`);
    return { waiting, cycles, seconds: cycles / HZ, errors: this.#errors.splice(0), screen: this.screen() };
  }

  /** Holds SHIFT through the reset, until the filing system has started the drive. */
  boot() {
    this.cpu.sysvia.keyDownRaw(BBC.SHIFT);
    this.run(2 * HZ, () => this.cpu.fdc.drives[0].spinning);
    this.cpu.sysvia.keyUpRaw(BBC.SHIFT);
    return this.#awaitInput(() => 0);
  }

  /** Once the drive has stopped. */
  shiftBreak() {
    this.run(5 * HZ, () => !this.cpu.fdc.drives[0].spinning);
    this.cpu.reset(false);
    this.#idle = null;
    return this.boot();
  }

  /** Types a line on the key matrix; time runs from when the program takes the last key. */
  type(line) {
    const text = line.endsWith("\\") ? line.slice(0, -1) : `${line}\n`;
    let [since, named] = [this.now, true];
    for (const [token, name] of text.matchAll(/\{(\w+)\}|./gs)) {
      const keys = name ? [BBC[name]] : stringToBBCKeys(token.toUpperCase());
      if (!keys[0]) throw new Error(`no BBC key for "${token}"`);
      this.run(40 * MS); // let the MOS see that the previous key is up
      [since, named, this.#keyTakenAt, this.#idle] = [this.now, !!name, null, null];
      for (const key of keys) this.cpu.sysvia.keyDownRaw(key);
      this.run(100 * MS, () => this.#keyTakenAt !== null);
      for (const key of keys) this.cpu.sysvia.keyUpRaw(key);
    }
    const step = this.#awaitInput(() => this.#keyTakenAt ?? since);
    if (named || this.#keyTakenAt !== null) return step;
    const error = `the last key was never read${this.cpu.p.i ? " (are interrupts off?)" : ""}`;
    return { ...step, waiting: false, errors: [...step.errors, error] };
  }

  /** The displayed teletext rows (control codes as spaces), or null in a bitmap mode. */
  screen() {
    const { regs, teletextMode } = this.video;
    if (!teletextMode) return null;
    const start = (regs[12] << 8) | regs[13];
    const cell = (offset) => {
      const address = start + offset;
      const code = this.cpu.videoRead((address & 0x800 ? 0x7c00 : 0x3c00) | (address & 0x3ff)) & 0x7f;
      return code < 32 ? " " : ({ 35: "£", 95: "#", 96: "_", 127: "█" }[code] ?? String.fromCharCode(code));
    };
    const row = (y) => Array.from({ length: regs[1] }, (_, x) => cell(y * regs[1] + x)).join("");
    return Array.from({ length: regs[6] }, (_, y) => row(y).trimEnd());
  }

  dump(from, to) {
    return Buffer.from(Array.from({ length: to - from + 1 }, (_, i) => this.cpu.peekmem(from + i)));
  }
}
