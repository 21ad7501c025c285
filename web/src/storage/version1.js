// Saved work, version 1: one piece of code for both problems, and everything in one value.
import { entriesFor, recordOf, restoredInput } from "./records.js";

/**
 * @import { Database } from "./browser.js"
 * @import { SavedInput } from "./records.js"
 * @typedef {{version: 1, problem: string, sheets: Record<string, SavedInput>, solution: string}} OldWork
 */

const [WORK, ABOUT] = ["work:", "about:"];

/**
 * Rewrites each record as version 2, under its own id. One that cannot be rewritten is left as it is.
 * @param {Database} database
 * @returns {Promise<void>}
 */
export async function migrateVersion1(database) {
  for (const aboutKey of (await database.keys()).filter((key) => key.startsWith(ABOUT))) {
    const id = aboutKey.slice(ABOUT.length);
    const [old, about] = await database.getMany([WORK + id, aboutKey]);
    if (old?.version !== 1) continue;
    try {
      const work = upgraded(old);
      const record = recordOf(work, { id, kind: "tab", savedAt: about.savedAt, codeSavedAt: {} });
      await database.setMany(entriesFor(record, work));
      await database.delMany([WORK + id, aboutKey]);
    } catch {
      // It is damaged, or storage is full. The next visit tries again.
    }
  }
}

/**
 * The code goes to the problem that was selected.
 * @param {OldWork} old
 * @returns {import("../state/store.js").Work}
 */
function upgraded({ problem, sheets, solution }) {
  const inputs = Object.entries(sheets).map(([name, saved]) => [name, restoredInput(name, saved, true)]);
  return { problem, inputs: Object.fromEntries(inputs), code: { [problem]: String(solution ?? "") } };
}
