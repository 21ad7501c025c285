// Keeps web/src in layers: a folder imports, types included, only from itself and from those below it.
import { posix } from "node:path";

const LAYERS = ["dom", "runtime", "state", "storage", "board", "problems", "places", "main.js"];
// Biome sees only real imports, and this also finds those in JSDoc and in style sheets.
const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?\s*"(\.[^"]*)"/g;

/**
 * @param {string} path from web/src, with forward slashes
 * @param {string} source
 * @returns {string[]} a sentence for each import that goes up
 */
export function upwardImports(path, source) {
  /** @param {string} each */
  const layerOf = (each) => LAYERS.indexOf(each.split("/")[0]);
  if (layerOf(path) < 0) return [`${path} is in none of the layers: ${LAYERS.join(", ")}.`];
  return [...source.matchAll(RELATIVE_IMPORT)]
    .map(([, target]) => posix.join(posix.dirname(path), target))
    .filter((target) => layerOf(target) > layerOf(path))
    .map((target) => `${path} imports ${target}, which is in a layer above it.`);
}
