// Packs the open project once the changes to it have been made: first quickly, for the Beeb on the page to play, and
// then in full, for the figures and for everything that leaves the page. The finished disc never reboots the Beeb.

import { modelsFor } from "../parts/models.js";
import { ask } from "./bridge.js";
import { inTurn, queueIsEmpty } from "./queue.js";
import { state, update } from "./store.js";
import { WorkbenchWorker } from "./workbench-worker.js";

/** @import { Built, State } from "./types.js" */

/** For the slow search that gives the finished disc, so that the first worker stays free for edits. */
const finisher = new WorkbenchWorker();
/** The finisher starts once the changes have stopped for this long, unless its disc is wanted sooner. */
const PAUSE_MS = 400;

/** Counts the calls of `rebuild`, so that a result can tell if it is out of date. */
let wanted = 0;
let loadsWanted = 0;
/** @type {Promise<void> | null} */
let building = null;
/** @type {Promise<void>} */
let finishing = Promise.resolve();
/** Sets the finisher to work on the last quick build, if it is not already. */
let startFinishing = () => {};
/** @type {Built | null} */
let finished = null;
let notBefore = 0;
/** @type {{ fingerprint: string, model: State["model"], build: Promise<Built> } | null} */
let early = null;

/** Holds back the next build, which would keep the worker from the changes that are about to follow.
 * @param {number} milliseconds */
export function postponeBuild(milliseconds) {
  notBefore = performance.now() + milliseconds;
}

/** Has the worker pack a change while the page is still storing and showing it, unless more are on their way.
 * @param {string} fingerprint Of the project that the worker now holds. */
export function buildEarly(fingerprint) {
  if (building || state.pending.length > 1 || performance.now() < notBefore) return;
  early = { fingerprint, model: state.chosenModel, build: ask("quick_build", state.chosenModel) };
  early.build.catch(() => {});
}

function quickBuild() {
  const { fingerprint, model, build } = early ?? {};
  early = null;
  const isCurrent = fingerprint === state.entry?.about.fingerprint && model === state.chosenModel;
  return (isCurrent && build) || ask("quick_build", state.chosenModel);
}

async function changesHavePaused() {
  await queueIsEmpty();
  if (performance.now() >= notBefore) return;
  await new Promise((resolve) => setTimeout(resolve, notBefore - performance.now()));
  await changesHavePaused();
}

/** Changes that arrive during a build share the next one.
 * @param {boolean} [hasFigures] The finished build's are on show already, so its disc can wait until it is wanted. */
export function rebuild(hasFigures = false) {
  wanted++;
  // A search on the same game is left to end, since the next can reuse most of it.
  if (loadsWanted !== state.loads && finisher.isBusy) finisher.stop("Another game was opened.");
  loadsWanted = state.loads;
  update({ busy: true, finishing: !hasFigures });
  building ??= buildUntilFresh();
}

/** A quick build has a program only for the machine that plays it, so the change takes effect with the next.
 * @param {State["model"]} chosenModel */
export function chooseModel(chosenModel) {
  update({ chosenModel });
  rebuild();
}

/** @param {Error} error */
const failed = (error) => ({ buildError: error.message });

/** @param {Promise<import("./types.js").Sizes>} sizes
 * @returns {Promise<Partial<State>>} */
const measured = (sizes) =>
  sizes.then(
    (value) => ({ sizes: { value } }),
    (error) => ({ sizes: { error: error.message } }),
  );

async function buildUntilFresh() {
  let turn;
  let contents;
  do {
    await changesHavePaused();
    turn = wanted;
    const { loads } = state;
    const [build, sizes] = [quickBuild(), measured(ask("sizes", true))];
    contents = ask("contents");
    contents.catch(() => {});
    const outcome = await build.then(playable, failed);
    if (loads === state.loads) update(outcome);
    // The last finished figures stand until the next, rather than flicker.
    sizes.then((quick) => loads === state.loads && !state.sizes.value && update(quick));
  } while (turn !== wanted);
  building = null;
  const start = () => {
    if (startFinishing !== start) return;
    startFinishing = () => {};
    update({ finishing: true });
    finishing = finishing.then(() => finish(turn, contents));
  };
  startFinishing = start;
  update({ busy: false });
  dispatchEvent(new Event("game-packed"));
  if (state.finishing) setTimeout(start, PAUSE_MS);
}

/** @param {Built} build */
function playable({ disc, report }) {
  // The Beeb boots again when it is given another array, which the same bytes do not call for.
  const before = state.build;
  const ableModels = modelsFor(report);
  return {
    build: {
      disc: before && indexedDB.cmp(before.disc, disc) === 0 ? before.disc : disc,
      report: before?.report ?? report,
    },
    buildError: "",
    ableModels,
    model: ableModels.includes(state.chosenModel) ? state.chosenModel : ableModels[0],
  };
}

/** @param {number} turn
 * @param {Promise<{ chunks: { bytes: Uint8Array }[] }>} contents */
async function finish(turn, contents) {
  if (turn !== wanted) return;
  /** @type {Partial<State>} */
  let outcome;
  try {
    const chunks = (await contents).chunks.map(({ bytes }) => bytes);
    const [, sizes, build] = await Promise.all([
      finisher.ask("open_contents", chunks),
      measured(finisher.ask("sizes")),
      finisher.ask("build").catch(failed),
    ]);
    finished = "disc" in build ? build : null;
    outcome = {
      ...sizes,
      ...(finished ? { build: state.build && { ...state.build, report: finished.report } } : build),
    };
  } catch (error) {
    outcome = failed(/** @type {Error} */ (error));
  }
  if (turn === wanted) update({ ...outcome, finishing: false });
}

/** The finished disc that holds everything typed or changed so far. It throws if that cannot be built. */
export async function finishedBuild() {
  await inTurn(async () => {});
  for (let turn = -1; turn !== wanted; ) {
    turn = wanted;
    await building;
    startFinishing();
    await finishing;
  }
  if (state.buildError || !finished) throw new Error(`No disc could be made: ${state.buildError}`);
  return finished;
}

/** The quick disc that holds everything typed or changed so far. It throws if that cannot be built. */
export async function playableBuild() {
  await inTurn(async () => {});
  while (building) await building;
  if (state.buildError || !state.build) throw new Error(`No disc could be made: ${state.buildError}`);
  return state.build;
}

/** Asks for something that is made from the finished disc.
 * @type {typeof ask} */
export const askFinished = (method, ...args) => finishedBuild().then(() => finisher.ask(method, ...args));
