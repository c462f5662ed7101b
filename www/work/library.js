// My games: every project and written disc, with its revisions, as all the tabs share them.
//
//   ["entry", id]                  an Entry
//   ["revision", id, revision]     { hashes, about }: its chunks, in order
//   ["chunk", id, hash]            bytes, stored once however many revisions hold them
//
// Each write names the entry as its tab last saw it, and is refused if another tab has changed it since.

import { read, write } from "./database.js";
import { thinned, without } from "./revisions.js";
import { update } from "./store.js";

/** @import { Merge, Table } from "./database.js" */
/** @import { Revision } from "./revisions.js" */
/** @import { Chunked, Entry } from "./types.js" */

/** That of the release before, which had one copy of each project, was 1. */
const VERSION = 2;
/** Chunks that no revision holds are looked for once so many revisions have gone. */
const SWEEP_EVERY = 100;

const otherTabs = new BroadcastChannel("beebsaga-library");

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {Merge} */
function merge([kind], ours, stored) {
  if (kind !== "entry" || !ours || !stored) return ours;
  const known = new Set(ours.revisions.map((/** @type {Revision} */ { id }) => id));
  const theirs = stored.revisions.filter(
    (/** @type {Revision} */ { id }) => !known.has(id) && !ours.dropped.includes(id),
  );
  return { ...ours, revisions: [...theirs, ...ours.revisions].sort((a, b) => a.time - b.time) };
}

/** Entries that a later release stored are left alone.
 * @param {Table} table
 * @returns {Promise<Entry[]>} */
async function entriesIn(table) {
  const entries = await Promise.all((await table.keys(["entry"])).map(table.get));
  const lastUse = (/** @type {Entry} */ entry) => entry.openedAt || entry.createdAt;
  return entries.filter((entry) => entry?.version === VERSION).sort((a, b) => lastUse(b) - lastUse(a));
}

/** Brings `state.library` up to date. The last opened comes first. */
export async function listEntries() {
  const library = await read(entriesIn);
  update({ library });
  return library;
}

/** @template T
 * @param {(table: Table) => Promise<T>} work */
async function store(work) {
  const result = await write(merge, work);
  otherTabs.postMessage(null);
  await listEntries();
  return result;
}

/** @param {() => void} listener Called when another tab has stored something. */
export function onStoredElsewhere(listener) {
  otherTabs.addEventListener("message", listener);
  // A page that comes back from the browser's cache has heard nothing meanwhile.
  addEventListener("pageshow", (event) => event.persisted && listener());
}

/** An entry, with the chunks of its head unless that is `known`.
 * @param {string} id
 * @param {string} [known]
 * @returns {Promise<{ entry?: Entry, chunks?: Uint8Array[] }>} */
export function readHead(id, known) {
  return read(async (table) => {
    const entry = await table.get(["entry", id]);
    if (!entry || entry.head === known) return { entry };
    const { hashes } = await table.get(["revision", id, entry.head]);
    return { entry, chunks: await Promise.all(hashes.map((hash = "") => table.get(["chunk", id, hash]))) };
  });
}

/** @param {string} id @param {Chunked} contents @param {Entry["kind"]} kind
 * @returns {Entry} */
function blankEntry(id, { about }, kind) {
  const now = Date.now();
  const times = { createdAt: now, changedAt: now, openedAt: 0, binnedAt: 0 };
  return { version: VERSION, id, kind, about, ...times, head: "", undone: [], revisions: [], dropped: [] };
}

/** @param {Table} table @param {string} id @param {string} revision @param {Chunked} contents */
async function putContents(table, id, revision, { chunks, about }) {
  const stored = new Set((await table.keys(["chunk", id])).map((key) => key[2]));
  for (const { hash, bytes } of chunks) if (!stored.has(hash)) table.put(["chunk", id, hash], bytes);
  table.put(["revision", id, revision], { hashes: chunks.map(({ hash }) => hash), about });
}

/** Makes a revision, whose contents are stored already, the head.
 * @param {Table} table
 * @param {Entry} entry
 * @param {Omit<Revision, "parent" | "time"> & { time?: number }} change
 * @param {boolean} [replacing] It takes the place of the head. */
async function append(table, entry, change, replacing) {
  const { id, head } = entry;
  const revision = { time: Date.now(), ...change, parent: head || null };
  const grown = [...entry.revisions, revision];
  const last = entry.revisions.at(-1);
  const revisions = thinned(replacing && last?.id === head ? without(grown, last) : grown);
  const kept = new Set(revisions.map((each) => each.id));
  let dropped = [...entry.dropped, ...grown.map((each) => each.id).filter((each) => !kept.has(each))];
  if (dropped.length >= SWEEP_EVERY) {
    await sweep(table, id, kept);
    dropped = [];
  }
  const { about } = await table.get(["revision", id, revision.id]);
  const changed = { about, changedAt: revision.time, binnedAt: 0, head: revision.id, undone: [], revisions, dropped };
  return put(table, { ...entry, ...changed });
}

/** @param {Table} table @param {Entry} entry */
function put(table, entry) {
  table.put(["entry", entry.id], entry);
  return entry;
}

/** Deletes all of an entry's contents but those of some revisions.
 * @param {Table} table @param {string} id @param {Set<string>} kept */
async function sweep(table, id, kept) {
  const held = await Promise.all([...kept].map((revision) => table.get(["revision", id, revision])));
  const hashes = new Set(held.flatMap((revision) => revision?.hashes ?? []));
  for (const key of await table.keys(["revision", id])) if (!kept.has(key[2])) table.put(key, undefined);
  for (const key of await table.keys(["chunk", id])) if (!hashes.has(key[2])) table.put(key, undefined);
}

/** Adds an entry. Unless `always` is set, one that holds the very same is given instead, out of the bin if need be.
 * @param {string} label
 * @param {Chunked} contents
 * @param {{ kind?: Entry["kind"], always?: boolean }} [options] */
export function addEntry(label, contents, { kind = "game", always = false } = {}) {
  const [id, revision] = [newId(), newId()];
  return store(async (table) => {
    const twin =
      !always && (await entriesIn(table)).find(({ about }) => about.fingerprint === contents.about.fingerprint);
    if (twin) return { entry: put(table, { ...twin, binnedAt: 0 }), isNew: false };
    await putContents(table, id, revision, contents);
    return { entry: await append(table, blankEntry(id, contents, kind), { id: revision, label }), isNew: true };
  });
}

/** Stores a change as the new head. Null if another tab has moved the head since `seen`.
 * @param {Entry} seen
 * @param {Omit<Revision, "parent" | "time">} change
 * @param {Chunked} contents
 * @param {boolean} [replacing] The change takes the place of the head, whose own change it continues. */
export function commit(seen, change, contents, replacing) {
  return store(async (table) => {
    const entry = (await table.get(["entry", seen.id])) ?? blankEntry(seen.id, contents, seen.kind);
    if (entry.head && entry.head !== seen.head) return null;
    await putContents(table, seen.id, change.id, contents);
    return append(table, entry, change, replacing);
  });
}

/** Runs some work on an entry, unless its head has moved since `seen`.
 * @template T
 * @param {Entry} seen
 * @param {(table: Table, entry: Entry) => Promise<T>} work */
const ifUnmoved = (seen, work) =>
  store(async (table) => {
    const entry = await table.get(["entry", seen.id]);
    return entry?.head === seen.head ? work(table, entry) : null;
  });

/** For Undo and Redo, which move the head and add no revision.
 * @param {Entry} seen
 * @param {string} head
 * @param {string[]} undone What Redo will go through, last first. */
export const moveHead = (seen, head, undone) =>
  ifUnmoved(seen, async (table, entry) => {
    const { about } = await table.get(["revision", entry.id, head]);
    return put(table, { ...entry, head, undone, about, changedAt: Date.now(), binnedAt: 0 });
  });

/** Adds a revision that holds what an earlier one did.
 * @param {Entry} seen @param {string} earlier @param {string} label */
export function repeatRevision(seen, earlier, label) {
  const id = newId();
  return ifUnmoved(seen, async (table, entry) => {
    const contents = await table.get(["revision", entry.id, earlier]);
    if (!contents) return null;
    table.put(["revision", entry.id, id], contents);
    return append(table, entry, { id, label });
  });
}

/** @param {string} id
 * @param {Partial<Pick<Entry, "openedAt" | "binnedAt">>} times */
export const setTimes = (id, times) =>
  store(async (table) => {
    const entry = await table.get(["entry", id]);
    if (entry) put(table, { ...entry, ...times });
  });

/** Deletes an entry for good, if it is still in the bin as it was seen there.
 * @param {Entry} seen */
export const erase = (seen) =>
  ifUnmoved(seen, async (table, entry) => {
    if (!entry.binnedAt) return;
    await sweep(table, entry.id, new Set());
    table.put(["entry", entry.id], undefined);
  });

/** @param {{ id: string, savedAt: number }} work One that release 0.1.0 stored. */
const importKey = ({ id, savedAt }) => ["imported", id, String(savedAt)];

/** @param {{ id: string, savedAt: number }} work */
export const isImported = (work) => read((table) => table.get(importKey(work)));

/** A work that a tab of the old release has changed since its import becomes a further revision.
 * @param {{ id: string, savedAt: number }} work
 * @param {Chunked} contents */
export function importWork(work, contents) {
  const { id, savedAt: time } = work;
  const revision = newId();
  return store(async (table) => {
    if (await table.get(importKey(work))) return;
    const entry = (await table.get(["entry", id])) ?? {
      ...blankEntry(id, contents, "game"),
      createdAt: time,
      openedAt: time,
    };
    await putContents(table, id, revision, contents);
    await append(table, entry, { id: revision, label: "Kept by beebsaga 0.1.0", time });
    table.put(importKey(work), true);
  });
}
