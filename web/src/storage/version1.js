// Saved work, version 1: one piece of code for both problems, and everything in one value.
import { entriesFor, recordOf, restoredInput } from "./records.js";

/**
 * @import { Database } from "./browser.js"
 * @import { Grid } from "#bridge"
 * @typedef {{version: 1, problem: string, sheets: Record<string, Grid & {text: string | null}>, solution: string}} OldWork
 */

const [WORK, ABOUT] = ["work:", "about:"];

/**
 * Rewrites each record in the present version, under its own id. One that cannot be rewritten is left as it is.
 * @param {Database} database
 * @returns {Promise<Database>} in which those that did not fit into full storage can be read all the same
 */
export async function migrateVersion1(database) {
  const unwritten = new Map();
  for (const aboutKey of (await database.keys()).filter((key) => key.startsWith(ABOUT))) {
    const id = aboutKey.slice(ABOUT.length);
    const [old, about] = await database.getMany([WORK + id, aboutKey]);
    const work = upgraded(old);
    if (!work) continue;
    /** @param {string} id */
    const entries = (id) =>
      entriesFor(recordOf(work, { id, kind: "tab", savedAt: about.savedAt, codeSavedAt: {} }), work);
    try {
      await database.setMany(entries(id));
      await database.delMany([WORK + id, aboutKey]);
    } catch {
      // Under another id, so that no tab takes it for its own and the next migration overwrites nothing.
      for (const [key, value] of entries(`${id}-unwritten`)) unwritten.set(key, value);
    }
  }
  return {
    ...database,
    keys: async () => [...(await database.keys()), ...unwritten.keys()],
    getMany: async (keys) => (await database.getMany(keys)).map((value, index) => value ?? unwritten.get(keys[index])),
  };
}

/**
 * The code goes to the problem that was selected.
 * @param {OldWork} old
 * @returns {import("../state/store.js").Work | null} null if it is damaged
 */
function upgraded(old) {
  try {
    const inputs = Object.entries(old.sheets).map(([name, { text, ...grid }]) => [
      name,
      restoredInput(name, { ...grid, lines: text?.split("\n") ?? null }, true),
    ]);
    const code = { [old.problem]: String(old.solution ?? "") };
    return old.version === 1 ? { problem: old.problem, inputs: Object.fromEntries(inputs), code } : null;
  } catch {
    return null;
  }
}
