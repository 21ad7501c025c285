// Python's memory, which Pyodide exposes only through its private Emscripten module.

/**
 * @import { PyodideAPI } from "pyodide"
 *
 * @typedef {object} Emscripten
 * @property {WebAssembly.Memory} memory
 * @property {(bytes: number) => number} _sbrk
 * @property {() => number} _hiwire_num_refs
 * @property {() => number} _emscripten_stack_get_end
 * @property {() => number} _emscripten_stack_get_current
 */

const PAGE_BYTES = 65_536;

/** @param {PyodideAPI} pyodide */
const emscriptenOf = (pyodide) => /** @type {PyodideAPI & {_module: Emscripten}} */ (pyodide)._module;

/**
 * @param {PyodideAPI} pyodide while no Python is running
 * @returns {() => void} puts every Python object, and the allocator, back as they are now
 */
export function saveMemory(pyodide) {
  const { memory, _sbrk, _emscripten_stack_get_end, _emscripten_stack_get_current } = emscriptenOf(pyodide);
  // Between these two parts lies the unused stack, which is a third of the whole.
  const parts = [
    [0, _emscripten_stack_get_end()],
    [_emscripten_stack_get_current(), _sbrk(0)],
  ].map(([start, end]) => ({ start, bytes: new Uint8Array(memory.buffer).slice(start, end) }));
  return () => {
    for (const { start, bytes } of parts) new Uint8Array(memory.buffer).set(bytes, start);
  };
}

/**
 * The JavaScript objects that Python holds. Their table lies outside its memory, so no copy can put it back.
 * @param {PyodideAPI} pyodide
 */
export const countReferences = (pyodide) => emscriptenOf(pyodide)._hiwire_num_refs();

/**
 * Past the limit, Python raises MemoryError.
 * @param {PyodideAPI} pyodide
 * @param {number} bytes
 * @param {() => void} onRefusal
 */
export function limitMemory(pyodide, bytes, onRefusal) {
  const { memory } = emscriptenOf(pyodide);
  const grow = memory.grow.bind(memory);
  memory.grow = (pages) => {
    if (memory.buffer.byteLength + pages * PAGE_BYTES <= bytes) return grow(pages);
    onRefusal();
    throw new RangeError("over the limit");
  };
}
