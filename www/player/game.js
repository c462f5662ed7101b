import { Clock } from "./clock.js";
import { Keeper, preference } from "./storage.js";
import { Transcript } from "./transcript.js";

/** @import { Status } from "../../pkg/player/player.js" */
/** @import { Emulator as FullEmulator } from "../../pkg/beebsaga.js" */
/** @import { Module } from "./module.js" */

/** @typedef {object} Options
 * @property {Uint8Array} disc
 * @property {"b" | "master"} [model]
 * @property {Uint8Array[]} [roms] Acorn's ROMs, in place of our firmware.
 * @property {number} [seed] Fixes the dice.
 * @property {string[]} [script] Commands to type at full speed after booting.
 * @property {string} [language]
 * @property {Uint8Array} [position] Where to start, unless progress is remembered.
 * @property {boolean} [remember] Whether saves and progress are kept in the browser.
 * @property {(turn: { state: any, marks: number[], commands: string[] }) => void} [onPrompt] Needs the full module. */

const CLEAR_LINE = "\x15";
const MAX_LINE = 255;
const MAX_QUEUE = 10_000;
const REFUSED = "This browser will not store your progress. Play on, but SAVE and download the disc before you leave.";

/** What is typed or pasted stays text: the engine would obey a control code.
 * @param {string} text */
const typeable = (text) => text.replace(/\p{Cc}/gu, " ").slice(0, MAX_LINE);

/** A disc running in the emulator, with all that the player shows of it. It knows nothing of the page. */
export class Game {
  transcript = new Transcript();
  /** Every command since booting. @type {string[]} */
  commands = [];
  /** @type {Set<string>} */
  notices = new Set();
  realTiming = preference("real-timing");
  /** For each direction, whether the room has an exit. @type {Uint8Array} */
  exits = new Uint8Array(6);
  /** @type {string[]} */
  #queue;
  #draft = "";
  /** The part of the draft that is on the Beeb's input line. */
  #mirrored = "";
  /** Keys that are not part of a line. */
  #keys = "";
  #replyDue = true;
  /** Only a tab that was played in stores its progress: merely opening a second one changes nothing. */
  #touched = false;
  /** @type {Set<() => void>} */
  #watchers = new Set();
  #options;
  /** @type {Keeper | undefined} */
  #keeper;
  #clock;

  /** @param {Module} module
   * @param {Options} options */
  constructor(module, options) {
    const { disc, model, roms, seed, script = [], position, remember } = options;
    this.#options = options;
    this.#queue = [...script];
    this.emulator = new module.Emulator(disc, model === "master", roms ?? [], seed);
    this.emulator.setInstantDisc(!this.realTiming);
    this.title = this.emulator.title();
    this.languages = this.emulator.languages();

    const start = position ? module.fingerprint(position) : "start";
    this.#keeper = remember ? new Keeper(module.fingerprint(disc), start, () => this.notices.add(REFUSED)) : undefined;
    const progress = this.#keeper?.progress();
    this.transcript.restore(progress?.entries ?? []);
    this.#takeStoredFiles();
    const wishes = [progress?.language, options.language, ...navigator.languages.map((code) => code.slice(0, 2))];
    this.#speak(wishes.find((code) => code && this.languages.includes(code)) ?? this.languages[0]);
    this.#resumeFrom(progress?.position ?? position);

    this.#clock = new Clock(this.emulator, {
      answer: (status) => this.#answer(status),
      hurries: (status) =>
        this.emulator.isGame() && (this.#queue.length > 0 || (!this.realTiming && status !== "pausing")),
      show: () => this.#show(),
    });
  }

  get status() {
    return this.#clock.status;
  }

  get paused() {
    return this.#clock.paused;
  }

  /** Types lines, each followed by RETURN. @param {string} text */
  send(text) {
    this.#queue.push(...text.split(/\r\n?|\n/, MAX_QUEUE - this.#queue.length));
    this.#draft = "";
    this.#nudge();
  }

  /** Shows a line that is still being typed. @param {string} text */
  setDraft(text) {
    this.#draft = typeable(text);
    this.#nudge();
  }

  /** Goes past a wait for a key. */
  turnPage() {
    if (this.status === "page") this.press(" ");
  }

  /** @param {string} key */
  press(key) {
    this.#takeStoredFiles();
    this.#keys += key;
    this.#nudge();
  }

  /** @param {boolean} real */
  setRealTiming(real) {
    this.realTiming = preference("real-timing", real);
    this.emulator.setInstantDisc(!real);
    this.redraw();
  }

  /** Boots again in another language, at the same place in the game. @param {string} code */
  setLanguage(code) {
    this.#reboot(this.position(), code);
  }

  /** Boots again from the very beginning. Saved games stay. */
  restart() {
    this.transcript.restore([]);
    this.#reboot(undefined, this.language);
  }

  position() {
    return this.emulator.position();
  }

  /** The disc as it is now, with the saves of every tab. */
  discImage() {
    this.#takeStoredFiles();
    return this.emulator.discImage();
  }

  pause() {
    this.#clock.setPaused(true);
    this.redraw();
  }

  resume() {
    this.#clock.setPaused(false);
  }

  /** Calls `watcher` whenever there may be something new to show, until the result is called.
   * @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  redraw() {
    for (const watcher of this.#watchers) watcher();
  }

  close() {
    this.#watchers.clear();
    this.#clock.setPaused(true);
  }

  /** @param {string | undefined} code */
  #speak(code) {
    this.language = code;
    if (code) this.emulator.chooseLanguage(code);
  }

  /** @param {Uint8Array | undefined} position
   * @param {string | undefined} language */
  #reboot(position, language) {
    this.emulator.reboot();
    this.emulator.setInstantDisc(!this.realTiming);
    this.#speak(language);
    this.#queue = [];
    this.#mirrored = "";
    this.#replyDue = this.#touched = true;
    this.commands = [];
    this.transcript.begin();
    this.#resumeFrom(position);
    this.#clock.wake();
  }

  #nudge() {
    // A disc that is not one of our games has no prompt to wait for.
    if (!this.emulator.isGame()) while (this.#feed());
    this.#clock.wake();
  }

  /** @param {Status} status */
  #answer(status) {
    this.#collect();
    if (status === "page") {
      const passing = this.#keys || this.#queue.length || this.#draft;
      this.#keys = "";
      if (passing) this.emulator.typeText(" ");
      else this.#record();
      return Boolean(passing);
    }
    if (this.#replyDue) {
      this.#replyDue = false;
      this.#record();
      const full = /** @type {FullEmulator} */ (this.emulator);
      this.#options.onPrompt?.({ state: full.state(), marks: [...full.actionMarks()], commands: [...this.commands] });
    }
    return this.#feed();
  }

  /** @param {Uint8Array | undefined} position */
  #resumeFrom(position) {
    if (!position) return;
    try {
      this.emulator.place(position);
      this.transcript.addReply("(Carrying on from where the game was left.)\n");
    } catch (error) {
      this.notices.add(`The game starts from the beginning, because ${/** @type {Error} */ (error).message}.`);
    }
  }

  /** Types the next thing that is due, and tells whether there was one. */
  #feed() {
    const line = this.#queue.shift();
    const wanted = line === undefined ? this.#draft : typeable(line);
    const edit = wanted.startsWith(this.#mirrored) ? wanted.slice(this.#mirrored.length) : CLEAR_LINE + wanted;
    const keys = this.#keys + edit + (line === undefined ? "" : "\n");
    this.#keys = "";
    this.#mirrored = line === undefined ? wanted : "";
    if (line !== undefined) {
      this.#takeStoredFiles();
      this.#beginTurn(line);
    }
    this.emulator.typeText(keys);
    return keys !== "";
  }

  /** @param {string} line */
  #beginTurn(line) {
    this.commands.push(line);
    this.transcript.begin(line);
    this.#replyDue = this.#touched = true;
  }

  /** Takes in what the machine has read, printed and saved. */
  #collect() {
    // A line that we did not type was put together on the Beeb's verb bar.
    for (const line of this.emulator.takeLines()) if (!this.#replyDue) this.#beginTurn(line);
    this.transcript.addReply(this.emulator.takeText());
    for (const name of this.emulator.takeWrittenNames()) this.#keeper?.keepFile(name, this.emulator.file(name));
  }

  /** Notes how a turn came out. */
  #record() {
    this.transcript.showRoom(this.emulator.view());
    this.exits = this.emulator.exits();
    const position = this.#touched && this.#keeper && !this.#queue.length && this.position();
    if (position) this.#keeper?.keepProgress({ position, language: this.language, entries: this.transcript.recent() });
  }

  #show() {
    this.#collect();
    this.redraw();
  }

  #takeStoredFiles() {
    for (const { name, bytes } of this.#keeper?.takeNewFiles() ?? []) this.emulator.putFile(name, bytes);
  }
}
