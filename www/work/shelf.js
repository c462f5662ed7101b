// Every game that has been opened or changed, kept in this browser's storage.

import { createStore, del, update, values } from "idb-keyval";

const VERSION = 1;

/**
 * @typedef {object} Work
 * @property {number} version
 * @property {string} id
 * @property {string} title
 * @property {number} savedAt
 * @property {Uint8Array} zip The project.
 * @property {string | null} draft What the editor holds, while that is not yet part of the project.
 */

const store = createStore("beebsaga-workbench", "works");

/** The newest first. Works that a later release stored are left alone.
 * @returns {Promise<Work[]>} */
export async function listWorks() {
  const works = await values(store);
  return works.filter((work) => work.version <= VERSION).sort((a, b) => b.savedAt - a.savedAt);
}

/** Stores a work, unless another tab has stored it since `seenAt`.
 * @param {Omit<Work, "version">} work
 * @param {number} seenAt
 * @returns {Promise<boolean>} Whether it was stored. */
export async function putWork(work, seenAt) {
  let ours = true;
  await update(
    work.id,
    (stored) => {
      ours = !stored || stored.savedAt === seenAt;
      return ours ? { version: VERSION, ...work } : stored;
    },
    store,
  );
  return ours;
}

/** @param {string} id */
export const deleteWork = (id) => del(id, store);

export const newWorkId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
