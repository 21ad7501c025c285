// Short names for texts. They only tell copies apart, so two plain 32-bit hashes do.

/** @import { Text } from "@codemirror/state" */

const CHARACTERS_A_TASK = 2_000_000;

/**
 * An edited rope shares most of its leaves with the one before, so a stroke on a huge grid hashes few lines.
 * @type {WeakMap<Text, string[]>}
 */
const lineHashes = new WeakMap();

/** @param {Iterable<string>} strings */
export function hashOf(strings) {
  let [one, other] = [0x811c9dc5 | 0, 0x9e3779b9 | 0];
  for (const string of strings) {
    for (let index = 0; index <= string.length; index++) {
      const unit = index < string.length ? string.charCodeAt(index) : -1;
      one = Math.imul(one ^ unit, 0x01000193);
      other = Math.imul(other ^ unit, 0x85ebca6b) ^ (other >>> 15);
    }
  }
  return `${(one >>> 0).toString(36)}.${(other >>> 0).toString(36)}`;
}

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
