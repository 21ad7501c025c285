// Files with their paths, from a picker or a drop.

/** @import { Dropped } from "../../state/grading-drop.js" */

/** @type {(files: File[]) => Dropped[]} */
export const picked = (files) => files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/**
 * Call it within the event, since a transfer is empty afterwards.
 * @param {File[]} files
 * @param {DataTransfer} transfer
 */
export async function dropped(files, transfer) {
  const entries = [...(transfer.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some((entry) => entry.isDirectory) ? filesIn(entries) : picked(files);
}

/** @type {(entries: FileSystemEntry[]) => Promise<Dropped[]>} */
const filesIn = async (entries) => (await Promise.all(entries.map(filesOf))).flat();

/** @param {FileSystemEntry} entry */
async function filesOf(entry) {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [{ path, file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {Dropped[]} */
  let found = [{ path: `${path}/`, file: new Blob() }];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    found = found.concat(await filesIn(batch));
  }
}
