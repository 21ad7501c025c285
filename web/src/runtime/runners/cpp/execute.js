// One run of a compiled program, in fresh memory. It can call nothing but these imports.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { outcome, outOfMemory } from "../outcomes.js";
import { Output } from "../output.js";
import { excuse, UNCAUGHT } from "./limits.js";

/**
 * @import { Outcome, Run } from "#bridge"
 * @import { OnText } from "../output.js"
 */

/** @type {[trap: RegExp, cause: string][]} engines word their traps differently */
const TRAPS = [
  [/by zero/i, "It divided by zero."],
  [/out of bounds/i, "It reached memory that is not its own."],
  [/unreachable/i, "It aborted, or ran into undefined behaviour."],
];

/**
 * @param {import("./compiler.js").Program} program
 * @returns {Promise<(run: Run, onText?: OnText) => Promise<Outcome>>}
 */
export async function load(program) {
  const module = await WebAssembly.compile(program.wasm);
  return async (run, onText) => {
    const output = new Output(run.is_watched, onText);
    const stdin = new File(run.input, { readonly: true });
    const descriptors = [
      new OpenFile(stdin),
      new ConsoleStdout((bytes) => {
        output.write("stdout", bytes);
        if (output.isFlooded) throw new Error("flooded");
      }),
      new ConsoleStdout((bytes) => output.write("stderr", bytes)),
      new PreopenDirectory("/dev", new Map([["stdin", stdin]])),
    ];
    const environment = Object.entries(run.environment).map((pair) => pair.join("="));
    const wasi = new WASI(["solution"], environment, descriptors, { debug: false });
    const gridlens = { narrow_overflow() {} };
    const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasi.wasiImport, gridlens });
    const start = performance.now();
    let ended;
    try {
      const status = wasi.start(/** @type {Parameters<WASI["start"]>[0]} */ (/** @type {unknown} */ (instance)));
      ended = status === 0 ? outcome("finished") : outcome("crashed", { cause: `It exited with status ${status}.` });
    } catch (error) {
      ended = output.isFlooded ? outcome("flooded") : outcomeOfTrap(String(error), output.texts.stderr);
    }
    return excuse({ ...ended, ...output.texts, cpu_seconds: (performance.now() - start) / 1000 }, program.text);
  };
}

/**
 * @param {string} trap
 * @param {string} stderr
 */
function outcomeOfTrap(trap, stderr) {
  if (stderr.includes("bad_alloc")) return outOfMemory(null);
  if (/after throwing|-fno-exceptions mode/.test(stderr)) return outcome("crashed", { cause: UNCAUGHT });
  const assertion = stderr.match(/^Assertion failed: .*: (\d+)\)$/m);
  if (assertion) return outcome("crashed", { cause: "An assertion failed.", line: Number(assertion[1]) });
  return outcome("crashed", { cause: TRAPS.find(([pattern]) => pattern.test(trap))?.[1] ?? `It crashed (${trap}).` });
}
