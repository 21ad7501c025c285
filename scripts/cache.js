// Keeps what the build's slow steps made, until their inputs change.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, stamp } from "./shell.js";

/** @typedef {Record<string, Uint8Array>} Files by name */

export const cacheFolder = join(root, ".cache");

/**
 * @param {string} name of the step's folder
 * @param {(string | Uint8Array)[]} inputs
 * @param {(folder: string) => Files | Promise<Files>} make returns its files, or writes them into the folder
 * @returns {Promise<Files>}
 */
export async function cached(name, inputs, make) {
  const folder = join(cacheFolder, name);
  const made = stamp(join(folder, ".stamp"), inputs);
  if (!made.isFresh) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    for (const [file, contents] of Object.entries(await make(folder))) writeFileSync(join(folder, file), contents);
    made.save();
  }
  const files = readdirSync(folder).filter((file) => file !== ".stamp");
  return Object.fromEntries(files.map((file) => [file, new Uint8Array(readFileSync(join(folder, file)))]));
}
