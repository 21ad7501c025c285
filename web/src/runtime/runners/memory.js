// A judge counts the pages of memory that a program has touched. WebAssembly tells only how many it has asked for.

export const MIB = 2 ** 20;
/** Above both contests' limits, and short of what would have the browser close the page. */
export const MOST_MEMORY = 1536 * MIB;
export const PAGE_BYTES = 4096;
// Reading an untouched page has a cost, so only a sample is read. A prime keeps out of step with the rows of a table.
const PAGES_A_SAMPLE = 127;
const SAMPLING_ERROR = 0.03;

/**
 * A low estimate, since a page of zeros may have been written too.
 * @param {ArrayBuffer} buffer
 * @param {number} start
 * @param {number} end
 * @param {(page: number) => unknown} [isKnownTouched]
 */
export function touchedMib(buffer, start, end, isKnownTouched) {
  let touched = 0;
  for (let page = Math.ceil(start / PAGE_BYTES); (page + 1) * PAGE_BYTES <= end; page += PAGES_A_SAMPLE)
    if (isKnownTouched?.(page) || new Int32Array(buffer, page * PAGE_BYTES, PAGE_BYTES / 4).some(Boolean)) touched++;
  return (touched * PAGES_A_SAMPLE * PAGE_BYTES * (1 - SAMPLING_ERROR)) / MIB;
}
