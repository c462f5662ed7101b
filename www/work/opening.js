// The ways in which a game comes to be open: from files, from My games, or from our own examples.

import { counted } from "../parts/numbers.js";
import { fromBase64 } from "../player/base64.js";
import { showView } from "../shell/layout.js";
import { giveToMachine } from "../views/machine/media.js";
import { restoreBackup } from "./backup.js";
import { ask } from "./bridge.js";
import { applyChange, newChange } from "./changes.js";
import { withPngs } from "./images.js";
import { keepJournal } from "./journal.js";
import { addEntry, listEntries, readHead } from "./library.js";
import { importOldWorks } from "./migration.js";
import { clearNotices, complain, say } from "./notices.js";
import { distrustWorker, showProject } from "./project.js";
import { inTurn } from "./queue.js";
import { state, update } from "./store.js";

/** @import { Drop, Entry, FilesAdded, FoundGame } from "./types.js" */

const EXAMPLE = "Opened the example";

/** Reads files. One game is opened, several are kept and listed, and pictures or translations join the open game.
 * Failing those, a disc or ROMs go to the Machine view.
 * @param {Drop} drop */
export function openFiles(drop) {
  const { files, encoding = "utf-8", addOnly = false } = drop;
  clearNotices();
  return inTurn(async () => {
    update({ drop, offer: null, progress: `Reading ${counted(files.length, "file")}…` });
    if (files.length === 1 && !addOnly && (await restoreBackup(files[0].file))) return;
    const readable = await withPngs(files);
    const [names, blobs] = [readable.map(({ name }) => name), readable.map(({ file }) => file)];
    const { games, problems, hasExtras } = await ask("read_files", names, blobs, encoding, addOnly);
    if (!games.length && !hasExtras && (await giveToMachine(files))) return showView("machine");
    update({ problems });
    if (hasExtras) await addExtras(names);
    else if (games.length > 1) await keepAll(games);
    else if (games[0]?.hasPicturesForOpenGame && !drop.asOwnGame) update({ offer: games[0] });
    else if (games.length) await openFound(games[0]);
  })
    .catch(complain)
    .finally(() => update({ progress: "" }));
}

/** @param {string[]} names */
async function addExtras(names) {
  const change = newChange((/** @type {FilesAdded} */ { changes }) => changes, "add_files_read", []);
  const { changes, problems, imagesWait } = await applyChange({ ...change, says: true });
  update({ problems: [...state.problems, ...problems] });
  if (!changes && !state.problems.length)
    say(`Nothing changed: the game already has all that is in ${names.length > 1 ? "those files" : names[0]}.`);
  if (!imagesWait) return;
  update({ chosenPicture: null });
  showView("pictures");
}

/** @param {FoundGame} game */
async function openFound({ file }) {
  distrustWorker();
  await ask("choose", 0);
  const { entry, isNew } = await addEntry(`Opened ${file}`, await ask("contents"));
  await showProject(entry);
  const isKin = (/** @type {Entry} */ { id, about, binnedAt }) =>
    id !== entry.id && !binnedAt && about.file === entry.about.file && about.title === entry.about.title;
  const other = isNew && state.library.find(isKin);
  if (!other) return;
  const actions = [{ label: "Open that one", run: () => openEntry(other.id) }];
  say(`Opened ${file} as a new copy. My games also has your earlier one, which differs.`, { actions });
}

/** @param {FoundGame[]} games */
async function keepAll(games) {
  const ids = [];
  const best = [];
  for (const [index, { title, file, isBest }] of games.entries()) {
    update({ progress: `Keeping ${index + 1} of ${games.length}: ${title}` });
    const { entry } = await addEntry(`Opened ${file}`, await ask("found_contents", index));
    ids.push(entry.id);
    if (isBest) best.push(entry.id);
  }
  await listEntries();
  update({ listed: { ids, best } });
}

/** @param {string} id */
export const openEntry = (id) => inTurn(() => load(id)).catch(complain);

/** @param {string} id */
async function load(id) {
  const { entry, chunks } = await readHead(id);
  if (!entry || !chunks) throw new Error("That game is no longer in My games.");
  distrustWorker();
  const mayBeExample = entry.revisions.at(-1)?.label === EXAMPLE;
  const [readyMade] = await Promise.all([mayBeExample ? fetchExampleBuild() : null, ask("open_contents", chunks)]);
  await showProject(entry, readyMade?.fingerprint === entry.about.fingerprint ? readyMade : null);
}

export const openExample = () => inTurn(loadExample).catch(complain);

async function loadExample() {
  distrustWorker();
  const [readyMade, , contents] = await Promise.all([fetchExampleBuild(), ask("open_example"), ask("contents")]);
  await showProject((await addEntry(EXAMPLE, contents)).entry, readyMade);
}

/** The site comes with the example built, so that a first visit can play while the worker is still packing. */
async function fetchExampleBuild() {
  try {
    const { disc, report, sizes, fingerprint } = await (await fetch(new URL("example.json", import.meta.url))).json();
    return { build: { disc: fromBase64(disc), report }, sizes, fingerprint };
  } catch {
    return null;
  }
}

/** Each is a project of its own, since another tab may be about to write in the last.
 * @param {string} [source] For the editor, in place of the starting game's own. */
export function startNewGame(source) {
  clearNotices();
  return inTurn(async () => {
    distrustWorker();
    await ask("open_template");
    if (source !== undefined) await ask("edit_source", source);
    await ask("take_news");
    await showProject((await addEntry("Started a new game", await ask("contents"), { always: true })).entry);
    showView("source");
  }).catch(complain);
}

/** Opens the game that any tab opened last, or else the example.
 * @param {string} [preferred] Comes before those. */
export function openLast(preferred) {
  return inTurn(async () => {
    const games = (await listEntries()).filter(({ kind }) => kind === "game").sort((a, b) => b.openedAt - a.openedAt);
    const entry = games.find(({ id }) => id === preferred) ?? games.find(({ binnedAt }) => !binnedAt);
    const opened = entry && (await load(entry.id).then(() => true, complain));
    if (!opened) await loadExample();
  }).catch(complain);
}

/** Opens what this tab had open before a reload. */
export async function startVisit() {
  const last = history.state;
  inTurn(importOldWorks).catch(complain);
  await openLast(last?.projectId ?? last?.shelfId);
  keepJournal();
}
