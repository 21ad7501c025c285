// Values as they cross to and from Python. py/gridlens/bridge/wire.py is the other end.

/** @typedef {{json: string, data: Uint8Array}} Message */

const BYTES = "$bytes";

/**
 * @param {unknown} value
 * @returns {Message}
 */
export function encode(value) {
  /** @type {[start: number, bytes: Uint8Array][]} */
  const blocks = [];
  let length = 0;
  const json = JSON.stringify(value, (_, item) => {
    if (!(item instanceof Uint8Array)) return item;
    blocks.push([length, item]);
    length += item.length;
    return { [BYTES]: [length - item.length, length] };
  });
  if (blocks.length === 1) return { json, data: blocks[0][1] };
  const data = new Uint8Array(length);
  for (const [start, bytes] of blocks) data.set(bytes, start);
  return { json, data };
}

/**
 * Each run of bytes gets a buffer of its own, so that it can be read as wider numbers or stored alone.
 * @param {Message} message
 * @returns {unknown}
 */
export function decode({ json, data }) {
  return JSON.parse(json, (_, item) => {
    const range = item?.[BYTES];
    if (!range) return item;
    return range[1] - range[0] === data.length ? data : data.slice(...range);
  });
}
