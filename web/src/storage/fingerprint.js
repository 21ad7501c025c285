// Short names for the input's texts.
import { hashOf } from "../state/hash.js";

/** @import { Text } from "@codemirror/state" */

const CHARACTERS_A_TASK = 2_000_000;

/**
 * An edited rope shares most of its leaves with the one before, so a stroke on a huge grid hashes few lines.
 * @type {WeakMap<Text, string[]>}
 */
const lineHashes = new WeakMap();

/** @param {Text} text */
export const fingerprintOf = (text) => hashOf(leavesOf(text).flatMap(hashesOf));

/**
 * Does most of the work of `fingerprintOf` ahead, in short tasks.
 * @param {Text[]} texts
 * @param {() => Promise<unknown>} breathe
 */
export async function prepareFingerprints(texts, breathe) {
  let hashed = 0;
  for (const leaf of texts.flatMap(leavesOf).filter((each) => !lineHashes.has(each))) {
    hashesOf(leaf);
    hashed += leaf.length;
    if (hashed < CHARACTERS_A_TASK) continue;
    await breathe();
    hashed = 0;
  }
}

/** @type {(text: Text) => Text[]} */
const leavesOf = (text) => text.children?.flatMap(leavesOf) ?? [text];

/** @param {Text} leaf */
function hashesOf(leaf) {
  const hashes = lineHashes.get(leaf) ?? Array.from(leaf.iterLines(), (line) => hashOf([line]));
  lineHashes.set(leaf, hashes);
  return hashes;
}
