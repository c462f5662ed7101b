// The ways in which a game comes to be loaded: from files, from the shelf, or from our own examples.

import { fromBase64 } from "../player/base64.js";
import { showView } from "../shell/layout.js";
import { giveToMachine } from "../views/machine/media.js";
import { ask, bridge } from "./bridge.js";
import { setDraft, submitDraft } from "./draft.js";
import { adopt, followChange, inTurn, save } from "./project.js";
import { deleteWork, listWorks } from "./shelf.js";
import { clearNotices, complain, state, update } from "./store.js";

/** @import { Work } from "./shelf.js" */
/** @import { Drop, Found } from "./types.js" */

/** Reads files. One game is loaded, several are offered, and pictures or translations join the loaded game.
 * Failing those, a disc or ROMs go to the Machine view.
 * @param {Drop} drop */
export function openFiles(drop) {
  const { files, encoding = "utf-8", onlyLend = false } = drop;
  const [names, blobs] = [files.map(({ name }) => name), files.map(({ file }) => file)];
  clearNotices();
  return inTurn(async () => {
    /** @type {Found} */
    const { games, problems, waiting, lent } = await ask("open", names, blobs, encoding, onlyLend);
    if (!games.length && !lent && !onlyLend && (await giveToMachine(files))) return showView("machine");
    update({ problems, news: newsOf(names, lent, waiting), drop, choice: games.length > 1 ? games : null });
    if (games.length === 1) await adoptFound(0);
    else if (lent) await followChange();
    if (waiting.length) showView("images");
  }).catch(complain);
}

/** @param {string[]} names @param {boolean} lent @param {string[]} waiting */
function newsOf(names, lent, waiting) {
  if (waiting.length > 1)
    return `${waiting.length} images found no room by their names. Place them in the Images view.`;
  if (waiting.length) return `${waiting[0]} found no room by its name. Place it in the Images view.`;
  const added = names.length > 1 ? "Those files were" : `${names[0]} was`;
  return lent ? `${added} added to ${state.project?.title}.` : null;
}

/** Loads one of the games in the last drop.
 * @param {number} index */
export function chooseGame(index) {
  update({ choice: null });
  return inTurn(() => adoptFound(index)).catch(complain);
}

/** @param {number} index */
async function adoptFound(index) {
  await ask("choose", index);
  await adoptAndShelve();
}

/** The same game opened twice takes one place on the shelf. */
async function adoptAndShelve() {
  await adopt();
  const zip = await ask("project_zip");
  const twin = state.shelf.find((work) => work.draft === null && indexedDB.cmp(work.zip, zip) === 0);
  await save(state.project?.title ?? "");
  if (twin) await removeWork(twin.id);
}

/** @param {Work} work */
export function openWork(work) {
  return inTurn(async () => {
    await ask("open_project", work.zip);
    await adopt(work);
    if (work.draft !== null) submitDraft();
  }).catch(complain);
}

/** The example goes on the shelf only once it is changed. */
export function openExample() {
  return inTurn(async () => {
    const [readyMade] = await Promise.all([fetchExampleBuild().catch(() => null), ask("open_example")]);
    await adopt(undefined, readyMade);
  }).catch(complain);
}

/** The site comes with the example built, so that a first visit can play while the worker is still packing. */
async function fetchExampleBuild() {
  const { disc, report, sizes } = await (await fetch("example.json")).json();
  return { build: { disc: fromBase64(disc), report }, sizes };
}

/** @param {string} [source] For the editor, in place of the starting game's own. */
export function startNewGame(source) {
  clearNotices();
  return inTurn(async () => {
    await ask("open_template");
    await adoptAndShelve();
    if (source !== undefined) setDraft(source);
    showView("source");
  }).catch(complain);
}

/** @param {string} id */
export async function removeWork(id) {
  await deleteWork(id);
  update({ shelf: await listWorks() });
}

/** Opens what this tab last had open, where it was left, or else the work last saved, or else the example. */
export async function openLastWork() {
  const shelf = await listWorks().catch(() => []);
  update({ shelf });
  const last = history.state;
  const work = last ? shelf.find(({ id }) => id === last.shelfId) : shelf[0];
  if (work) await openWork(work);
  if (!state.project) await openExample();
  if (last) update({ seed: last.seed, commands: last.commands });
}

// The new worker gets the project back, but not a build, which may be what went wrong.
bridge.addEventListener("crash", () => {
  const work = state.shelf.find(({ id }) => id === state.shelfId);
  (work ? ask("open_project", work.zip) : ask("open_example")).catch(complain);
});
