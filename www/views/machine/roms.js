// The user's own ROMs. They are kept in this browser, and go into no link, disc or export.

import { createStore, del, get, set } from "idb-keyval";
import { ask } from "../../work/bridge.js";
import { complain, state, update } from "../../work/store.js";

/** @import { NamedFile } from "../../work/types.js" */

const VERSION = 1;
const KEY = "roms";
/** A DFS, any other sideways ROM or OS, and the Master's one chip. */
const SIZES = [0x2000, 0x4000, 0x20000];

const store = createStore("beebsaga-roms", "roms");
// These are async because a browser that refuses storage may throw at once.
const readKept = async () => get(KEY, store);
const keep = async (/** @type {Uint8Array[]} */ images) => set(KEY, { version: VERSION, images }, store);

/** Fits the ROMs of an earlier visit, if the browser has kept any. */
export async function restoreRoms() {
  const kept = await readKept().catch(() => undefined);
  if (kept?.version === VERSION) update({ roms: kept.images });
}

/** Picks the ROMs out of some files, and tells whether there were any. Each replaces the fitted one of its kind.
 * @param {NamedFile[]} files */
export async function addRoms(files) {
  const candidates = files.filter(({ file }) => SIZES.includes(file.size));
  const contents = await Promise.all(candidates.map(async ({ file }) => new Uint8Array(await file.arrayBuffer())));
  const [found, fitted] = await Promise.all([ask("pick_roms", contents), ask("pick_roms", state.roms ?? [])]);
  if (!found.images.length) return false;
  const kept = fitted.images.filter((_, at) => !found.kinds.includes(fitted.kinds[at]));
  const images = [...kept, ...found.images];
  update({ roms: images });
  await keep(images).catch(() => {
    complain("This browser will not store the ROMs, so they are fitted only until you leave the page.");
  });
  return true;
}

export async function forgetRoms() {
  update({ roms: null });
  await del(KEY, store);
}
