// Keeps the worker and the page on the open project's newest revision. Call these from a job in the queue.

import { nextTask } from "../player/next-task.js";
import { ask, askAside, bridge } from "./bridge.js";
import { rebuild } from "./building.js";
import { listEntries, onStoredElsewhere, readHead, setTimes } from "./library.js";
import { complain, say } from "./notices.js";
import { inTurn } from "./queue.js";
import { state, update } from "./store.js";

/** @import { Built, Entry, Sizes, State, Summary } from "./types.js" */
/** @typedef {{ build: Built, sizes: Sizes }} ReadyMade */

const LONGEST_BOOT_MS = 700;

/** The revision that the worker holds, or "" if it may hold anything. */
let held = "";

/** @param {Entry} entry @param {Summary} project */
const shown = (entry, project) => ({
  entry,
  project,
  sourceErrors: project.sourceErrors,
  revision: state.revision + 1,
});

/** Shows the project that the worker has just loaded.
 * @param {Entry} entry
 * @param {ReadyMade | null} [readyMade] To play meanwhile. */
export async function showProject(entry, readyMade = null) {
  held = entry.head;
  update({
    ...shown(entry, await ask("summary")),
    projectId: entry.id,
    loads: state.loads + 1,
    typedField: null,
    sizes: {},
    build: null,
    player: null,
    buildError: "",
    place: null,
    chosenPicture: null,
    model: state.chosenModel,
    turn: null,
  });
  setTimes(entry.id, { openedAt: Date.now(), binnedAt: 0 });
  if (readyMade) bridge.hold(playFirst(readyMade));
  rebuild(Boolean(readyMade));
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

/** Shows the revision that the worker has just made or loaded.
 * @param {Entry} entry
 * @param {Summary} summary
 * @param {Partial<State>} [more] */
export function showRevision(entry, summary, more) {
  held = entry.head;
  rebuild();
  update({ ...shown(entry, summary), typedField: null, ...more });
}

/** After a change that failed part of the way, or was not stored. */
export function distrustWorker() {
  held = "";
}

/** Loads the open project's head, if the worker holds anything else, and gives its entry. */
export async function catchUp() {
  const { entry, chunks } = await readHead(state.projectId, held);
  // If it has been deleted for good, the next change stores it afresh.
  if (!entry) return /** @type {Entry} */ (state.entry);
  if (chunks) await ask("open_contents", chunks);
  held = entry.head;
  if (entry.head === state.entry?.head) update({ entry });
  else showRevision(entry, await ask("summary"));
  return entry;
}

/** As `catchUp`, for a head that this tab has not moved itself. */
export async function followOtherTabs() {
  const before = state.entry;
  const entry = await catchUp();
  if (entry.binnedAt && !before?.binnedAt) {
    const putBack = { label: "Put it back", run: () => setTimes(entry.id, { binnedAt: 0 }) };
    say(`Another tab moved ${entry.about.title} to the bin.`, { actions: [putBack] });
  }
  return entry;
}

/** Loads a project that is not the open one into the worker's second workbench.
 * @param {string} id */
export async function loadAside(id) {
  const { entry, chunks } = await readHead(id);
  if (!entry || !chunks) throw new Error("That game is no longer in My games.");
  await askAside("open_contents", chunks);
  return entry;
}

onStoredElsewhere(() => {
  listEntries();
  inTurn(async () => state.entry && followOtherTabs()).catch(complain);
});

let isRecovering = false;

// The new worker gets the project back, but not a build, which may be what went wrong. If even that fails, the next
// change tries again.
bridge.onCrash = async () => {
  distrustWorker();
  if (isRecovering) return;
  isRecovering = true;
  await inTurn(async () => state.entry && catchUp()).catch(complain);
  isRecovering = false;
};
