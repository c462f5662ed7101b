// The life of the loaded project: it is adopted, changed, saved and built.

import { nextTask } from "../player/next-task.js";
import { ask, holdCalls } from "./bridge.js";
import { listWorks, newWorkId, putWork } from "./shelf.js";
import { complain, newGame, state, update } from "./store.js";

/** @import { Workbench } from "../../pkg/beebsaga.js" */
/** @import { Method } from "./bridge.js" */
/** @import { Build, Sizes } from "./types.js" */
/** @typedef {{ build: Build, sizes: Sizes }} ReadyMade */

const LONGEST_BOOT_MS = 700;

/** Where the loaded project is on the shelf. Until it is first stored, `savedAt` is 0. */
let shelved = { id: "", savedAt: 0 };
/** @type {Promise<unknown>} */
let lastJob = Promise.resolve();
let building = false;
let buildIsStale = false;
let toldOfStorage = false;

/** Runs jobs one after another, so that no other game is opened between a change and its save.
 * @template T
 * @param {() => Promise<T>} job */
export function inTurn(job) {
  const result = lastJob.then(job);
  lastJob = result.catch(() => {});
  return result;
}

/** Calls a method that changes the project; views then ask again, and the game is saved and rebuilt.
 * @template {Method} M
 * @param {M} method
 * @param {Parameters<Workbench[M]>} args
 * @returns {Promise<ReturnType<Workbench[M]>>} */
export function change(method, ...args) {
  return inTurn(async () => {
    const value = await ask(method, ...args);
    await followChange();
    return value;
  });
}

/** Catches up with a change that the worker has made. */
export async function followChange() {
  const project = await ask("summary");
  const saved = save(project.title);
  rebuild();
  measure();
  update({ project, revision: state.revision + 1 });
  await saved;
}

/** Shows the project that the worker has just loaded: its sizes first, since the build takes longer.
 * @param {{ id: string, savedAt: number, draft: string | null }} [work] Its place on the shelf, if it has one.
 * @param {ReadyMade | null} [readyMade] To show meanwhile. */
export async function adopt(work = { id: newWorkId(), savedAt: 0, draft: null }, readyMade = null) {
  shelved = { id: work.id, savedAt: work.savedAt };
  update({
    project: await ask("summary"),
    shelfId: work.id,
    loads: state.loads + 1,
    revision: state.revision + 1,
    draft: work.draft,
    sourceErrors: [],
    sizes: {},
    build: null,
    player: null,
    buildError: "",
    place: null,
    ...newGame(),
  });
  if (readyMade) holdCalls(playFirst(readyMade));
  measure();
  rebuild();
}

/** Packing sets the browser compiling on every core, which on a small machine would hold up the page as the game boots.
 * @param {ReadyMade} readyMade */
async function playFirst({ build, sizes }) {
  await nextTask();
  update({ sizes: { value: sizes } });
  await nextTask();
  update({ build });
  await new Promise((resolve) => {
    addEventListener("game-waits", resolve, { once: true });
    setTimeout(resolve, LONGEST_BOOT_MS);
  });
}

/** Stores the project. If another tab has stored it meanwhile, both are kept.
 * @param {string} title */
export async function save(title) {
  const zip = await ask("project_zip");
  const work = { id: shelved.id, title, savedAt: Date.now(), zip, draft: state.draft };
  try {
    while (!(await putWork(work, shelved.savedAt))) work.id = newWorkId();
    shelved = { id: work.id, savedAt: work.savedAt };
    update({ shelfId: work.id, shelf: await listWorks() });
  } catch {
    if (!toldOfStorage) complain("This browser will not store your work. To keep it, download the project.");
    toldOfStorage = true;
  }
}

function measure() {
  ask("sizes").then(
    (value) => update({ sizes: { value } }),
    (error) => update({ sizes: { error: error.message } }),
  );
}

/** The Beeb boots again when it is given another array, which the same bytes do not call for.
 * @param {Build} build */
function keepingSameDisc(build) {
  const disc = state.build?.disc;
  return disc && indexedDB.cmp(disc, build.disc) === 0 ? { ...build, disc } : build;
}

/** Changes that arrive during a build share the next one. */
async function rebuild() {
  buildIsStale = true;
  if (building) return;
  building = true;
  update({ busy: true });
  while (buildIsStale) {
    buildIsStale = false;
    const { loads } = state;
    const outcome = await ask("build").then(
      (build) => ({
        build: keepingSameDisc(build),
        buildError: "",
        model: build.report.machines[0].model === "master" ? "master" : state.model,
      }),
      (error) => ({ buildError: error.message }),
    );
    if (loads === state.loads) update(outcome);
  }
  building = false;
  update({ busy: false });
}
