import * as small from "../../pkg/player/player.js";

/** @typedef {Pick<typeof small, "Emulator" | "Link" | "fingerprint" | "exportPage">} Module */

/** @type {Promise<Module> | undefined} */
let loading;

/** The player's own wasm module, fetched from beside the script unless its bytes are given.
 * @param {Uint8Array} [bytes] */
export function loadModule(bytes) {
  const { Emulator, Link, fingerprint, exportPage } = small;
  loading ??= small
    .default(bytes && { module_or_path: bytes })
    .then(() => ({ Emulator, Link, fingerprint, exportPage }));
  return loading;
}
