// All of My games as one file, and back. Each game's zip is followed by its progress file, if it has been played.

import { download, fileStem } from "../download.js";
import { counted } from "../parts/numbers.js";
import { mergeProgress, writeStoredProgress } from "../player/progress-file.js";
import { openStore, projectKey } from "../player/store.js";
import { askAside } from "./bridge.js";
import { addDisc, readDisc } from "./discs.js";
import { addEntry, listEntries } from "./library.js";
import { complain, say } from "./notices.js";
import { loadAside } from "./project.js";
import { inTurn } from "./queue.js";
import { state, update } from "./store.js";

/** @typedef {import("./types.js").NamedBytes} NamedBytes */

const LABEL = "Taken back from a download of My games";

export function downloadBackup() {
  return inTurn(async () => {
    const [entries] = await Promise.all([listEntries(), openStore()]);
    const files = [];
    for (const { id, kind, about } of entries.filter(({ binnedAt }) => !binnedAt)) {
      if (kind === "disc") {
        files.push({ name: about.file, bytes: (await readDisc(id)).image });
        continue;
      }
      const stem = fileStem(about.title);
      await loadAside(id);
      files.push({ name: `${stem}.zip`, bytes: await askAside("project_zip") });
      const progress = await writeStoredProgress(projectKey(id));
      if (progress) files.push({ name: `${stem}-progress.json`, bytes: new TextEncoder().encode(progress) });
    }
    download(`my-games-${new Date().toISOString().slice(0, 10)}.zip`, await askAside("write_backup", files));
  }).catch(complain);
}

/** For a job in the queue. If the file is such a download, adds whatever in it is not here already and gives true.
 * @param {File} file */
export async function restoreBackup(file) {
  const files = await askAside("read_backup", file);
  if (!files) return false;
  const outcomes = [];
  const problems = [];
  let [playthroughs, saves] = [0, 0];
  for (const [at, each] of files.entries()) {
    if (isProgress(each)) continue;
    try {
      const outcome = await restoreEntry(each);
      outcomes.push(outcome);
      if (!isProgress(files[at + 1])) continue;
      const merged = await restoreProgress(outcome.entry.id, files[at + 1]);
      playthroughs += merged.playthroughs.length;
      for (const { from, to } of merged.saves) {
        if (to) saves += 1;
        else problems.push({ file: each.name, message: `save ${from} was left out, since all nine slots are in use` });
      }
    } catch (error) {
      problems.push({ file: each.name, message: /** @type {Error} */ (error).message });
    }
  }
  const added = outcomes.filter(({ isNew }) => isNew).length;
  const had = outcomes.length - added;
  const sentences = [
    `Added ${counted(added, "game")} to My games.`,
    had && `${had} ${had === 1 ? "was" : "were"} there already.`,
    playthroughs + saves && `Added ${counted(playthroughs, "playthrough")} and ${counted(saves, "save")}.`,
  ];
  update({ problems, listed: { ids: outcomes.map(({ entry }) => entry.id) } });
  say(sentences.filter(Boolean).join(" "));
  return true;
}

/** @param {NamedBytes | undefined} file */
const isProgress = (file) => file?.name.endsWith(".json");

/** @param {NamedBytes} file */
async function restoreEntry({ name, bytes }) {
  if (!name.endsWith(".zip")) return addDisc(LABEL, name, bytes);
  await askAside("open_project", bytes);
  return addEntry(LABEL, await askAside("contents"));
}

/** @param {string} id @param {NamedBytes} file */
async function restoreProgress(id, { name, bytes }) {
  await openStore();
  const merged = await mergeProgress(projectKey(id), new TextDecoder().decode(bytes), name);
  const running = id === state.projectId ? state.player : null;
  running?.replaySaves();
  if (running?.commands.length === 0 && merged.playthroughs.length) await running.changeTo(merged.playthroughs[0]);
  return merged;
}
