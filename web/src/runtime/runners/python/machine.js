// Lets Python be stopped anywhere and reset to a snapshot. This needs Pyodide's private Emscripten module.
import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";

/**
 * @import { PyodideAPI } from "pyodide"
 *
 * @typedef {Record<`_${string}`, (...args: number[]) => number> & EmscriptenRuntime} Emscripten
 * @typedef {object} EmscriptenRuntime
 * @property {WebAssembly.Memory} memory
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(address: number) => string} UTF8ToString
 */

const WASM_PAGE_BYTES = 65_536;
// The imports through which Python can reach JavaScript's objects, where no copy of memory undoes a change.
const INTO_JAVASCRIPT = /^_*(js|python2js|pyproxy|hiwire|ffi_|raw_call|dlopen|emscripten_(asm|dlopen))/i;

/** Thrown through Python's C code when that ends its process. */
export class Exit {
  /** @param {number | null} status null for an abort */
  constructor(status) {
    this.status = status;
  }
}

export class Machine {
  /** @type {PyodideAPI} */
  pyodide = /** @type {never} */ (null);
  hasReachedJavaScript = false;
  wasRefusedMemory = false;
  /** Past this many bytes, Python raises MemoryError. */
  memoryLimit = Infinity;

  /** @param {Parameters<typeof loadPyodide>[0]} options */
  static async start(options) {
    const machine = new Machine();
    machine.pyodide = await loadPyodide({
      ...options,
      createPyodideModule(/** @type {any} */ settings) {
        const { instantiateWasm } = settings;
        /** @type {(imports: {env: Record<string, unknown>}, receive: unknown) => unknown} */
        settings.instantiateWasm = (imports, receive) => {
          machine.#watch(imports.env);
          return instantiateWasm(imports, receive);
        };
        return /** @type {Function} */ (createModule)(settings);
      },
    });
    machine.#limitMemory();
    return machine;
  }

  get #module() {
    return /** @type {PyodideAPI & {_module: Emscripten}} */ (this.pyodide)._module;
  }

  get buffer() {
    return this.#module.memory.buffer;
  }

  /** The allocator never gives memory back, so this is also the peak. */
  get heapEnd() {
    return this.#module._sbrk(0);
  }

  /** @returns {() => void} puts every Python object, and the allocator, back as they are now */
  save() {
    const stackTop = this.#module._emscripten_stack_get_current();
    // Between these two parts lies the unused stack, which is a third of the whole.
    const parts = [
      [0, this.#module._emscripten_stack_get_end()],
      [stackTop, this.heapEnd],
    ].map(([start, end]) => ({ start, bytes: new Uint8Array(this.buffer).slice(start, end) }));
    return () => {
      this.#module.__emscripten_stack_restore(stackTop);
      for (const { start, bytes } of parts) new Uint8Array(this.buffer).set(bytes, start);
    };
  }

  /**
   * Calls a Python function, with JSON both ways. Pyodide's own calls treat an exit or a full stack as fatal.
   * @param {number} address the function's `id`
   * @param {unknown} argument
   */
  call(address, argument) {
    const { _PyObject_CallOneArg, _PyUnicode_FromString, _PyUnicode_AsUTF8, stringToNewUTF8, UTF8ToString } =
      this.#module;
    const reply = _PyObject_CallOneArg(address, _PyUnicode_FromString(stringToNewUTF8(JSON.stringify(argument))));
    if (!reply) throw new Error("an error arose outside the program");
    return JSON.parse(UTF8ToString(_PyUnicode_AsUTF8(reply)));
  }

  /** Prints, on standard output and innermost first, the calls that an interrupted `call` was in. */
  printTraceback() {
    this.#module._dump_traceback();
  }

  /** @param {Record<string, unknown>} imports */
  #watch(imports) {
    /** @type {(name: string, replacement: (...args: never[]) => unknown) => void} */
    const replace = (name, replacement) => {
      imports[name] = Object.assign(replacement, imports[name]);
    };
    for (const [name, original] of Object.entries(imports))
      if (typeof original === "function" && INTO_JAVASCRIPT.test(name))
        replace(name, (...args) => {
          this.hasReachedJavaScript = true;
          return original(...args);
        });
    for (const name of ["exit", "proc_exit", "_abort_js"])
      replace(name, (status) => {
        throw new Exit(status ?? null);
      });
  }

  #limitMemory() {
    const { memory } = this.#module;
    const grow = memory.grow.bind(memory);
    memory.grow = (pages) => {
      if (memory.buffer.byteLength + pages * WASM_PAGE_BYTES > this.memoryLimit) throw new RangeError("over the limit");
      this.wasRefusedMemory = true;
      const before = grow(pages);
      this.wasRefusedMemory = false;
      return before;
    };
  }
}
