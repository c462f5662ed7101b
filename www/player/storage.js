import { fromBase64, toBase64 } from "./base64.js";

/** @import { Entry } from "./transcript.js" */
/** @typedef {{ position: Uint8Array, language?: string, entries: Entry[] }} Progress */

const PREFIX = "beebsaga/player/1";

/** Keeps one game's saves and progress in the browser. Writes are synchronous, so a closed tab loses nothing.
 * Each file has a key of its own, so two tabs never undo each other's saves. */
export class Keeper {
  /** What each file's key held when this tab last looked. @type {Map<string, string>} */
  #seen = new Map();
  #files;
  #progress;
  #onRefused;

  /** @param {string} disc A fingerprint of the disc's bytes: what a disc says of itself is not trusted.
   * @param {string} start Tells apart links to one disc that start from different positions.
   * @param {() => void} onRefused */
  constructor(disc, start, onRefused) {
    this.#files = `${PREFIX}/${disc}/file/`;
    this.#progress = `${PREFIX}/${disc}/progress/${start}`;
    this.#onRefused = onRefused;
  }

  /** The files that were stored, by any tab, since the last call. */
  takeNewFiles() {
    const files = this.#attempt(() =>
      Object.entries(localStorage)
        .filter(([key, text]) => key.startsWith(this.#files) && this.#seen.get(key) !== text)
        .map(([key, text]) => {
          this.#seen.set(key, text);
          return { name: key.slice(this.#files.length), bytes: fromBase64(text) };
        }),
    );
    return files ?? [];
  }

  /** @param {string} name
   * @param {Uint8Array} bytes */
  keepFile(name, bytes) {
    this.#attempt(() => {
      const text = toBase64(bytes);
      localStorage.setItem(this.#files + name, text);
      this.#seen.set(this.#files + name, text);
    });
  }

  /** Where this tab had got to, or else the tab that moved last.
   * @returns {Progress | undefined} */
  progress() {
    return this.#attempt(() => {
      const text = sessionStorage.getItem(this.#progress) ?? localStorage.getItem(this.#progress);
      return text ? JSON.parse(text, (key, value) => (key === "position" ? fromBase64(value) : value)) : undefined;
    });
  }

  /** @param {Progress} progress */
  keepProgress(progress) {
    const text = JSON.stringify({ ...progress, position: toBase64(progress.position) });
    this.#attempt(() => sessionStorage.setItem(this.#progress, text));
    this.#attempt(() => localStorage.setItem(this.#progress, text));
  }

  /** @template T
   * @param {() => T} use */
  #attempt(use) {
    try {
      return use();
    } catch {
      this.#onRefused();
    }
  }
}

/** A switch that is remembered for every game, if the browser allows. Without `value`, this only reads it.
 * @param {"real-timing" | "muted"} name
 * @param {boolean} [value] */
export function preference(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(`${PREFIX}/${name}`, String(value));
    return localStorage.getItem(`${PREFIX}/${name}`) === "true";
  } catch {
    return value ?? false;
  }
}
