// A short name for some texts. It only tells copies apart, so two plain 32-bit hashes do.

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
