// Turns what the browser hands over, by a drop or a file chooser, into a flat list of files.

/** @import { NamedFile } from "./types.js" */

/** Enough for any game and its pictures, and few enough that a folder dropped by mistake is refused at once. */
const MOST_FILES = 2000;

/** @param {FileList} files
 * @returns {NamedFile[]} */
export const chosenFiles = (files) => [...files].map((file) => ({ name: file.webkitRelativePath || file.name, file }));

/** Must be called during the drop event, after which the browser empties `transfer`.
 * @param {DataTransfer} transfer
 * @returns {Promise<NamedFile[]>} */
export async function droppedFiles(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return chosenFiles(transfer.files);
  const files = [];
  for (const entry of entries) {
    if (entries.length > MOST_FILES) throw new Error(`That folder holds over ${MOST_FILES} files. Drop a smaller one.`);
    if (entry.isDirectory) entries.push(...(await children(/** @type {FileSystemDirectoryEntry} */ (entry))));
    else files.push({ name: entry.fullPath.slice(1), file: await fileOf(/** @type {FileSystemFileEntry} */ (entry)) });
  }
  return files;
}

/** @param {FileSystemFileEntry} entry
 * @returns {Promise<File>} */
const fileOf = (entry) => new Promise((resolve, reject) => entry.file(resolve, reject));

/** @param {FileSystemDirectoryEntry} folder */
async function children(folder) {
  const reader = folder.createReader();
  const all = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return all.filter((entry) => !entry.name.startsWith("."));
    all.push(...batch);
  }
}
