// One run of a compiled program, in fresh memory. It can call nothing but these imports.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { narrowOverflow, UNCAUGHT } from "./limits.js";

/** @import { Outcome } from "#bridge" */

const STDERR_KEPT = 16_384;
// No total of so short an input needs 32 bits, so what wraps there is a hash or the like.
const SHORT_INPUT = 200;

/** @type {[trap: RegExp, cause: string][]} engines word their traps differently */
const TRAPS = [
  [/by zero/i, "It divided by zero."],
  [/out of bounds/i, "It reached memory that is not its own."],
  [/unreachable/i, "It aborted, or ran into undefined behaviour."],
];

/** Thrown through the program, to end it. */
class Ended {
  /** @param {Outcome} outcome */
  constructor(outcome) {
    this.outcome = outcome;
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {Uint8Array} input
 * @param {number} outputLimit in bytes
 * @param {(stdout: string) => void} [onOutput] gets all that has been printed so far
 * @returns {Promise<Outcome>}
 */
export async function execute(module, input, outputLimit, onOutput) {
  const [outDecoder, errorDecoder] = [new TextDecoder("utf-8", { ignoreBOM: true }), new TextDecoder()];
  let [stdout, stderr, printed] = ["", "", 0];
  const stdin = new File(input, { readonly: true });
  const descriptors = [
    new OpenFile(stdin),
    new ConsoleStdout((bytes) => {
      stdout += outDecoder.decode(bytes.subarray(0, outputLimit), { stream: true });
      printed += bytes.length;
      if (printed > outputLimit) throw new Ended({ ending: "flooded" });
      onOutput?.(stdout);
    }),
    new ConsoleStdout((bytes) => {
      stderr += errorDecoder.decode(bytes.subarray(-STDERR_KEPT), { stream: true });
      if (stderr.length > 2 * STDERR_KEPT) stderr = stderr.slice(-STDERR_KEPT);
    }),
    new PreopenDirectory("/dev", new Map([["stdin", stdin]])),
  ];
  const wasi = new WASI(["solution"], [], descriptors, { debug: false });
  const gridlens = {
    /** @param {number} line */
    narrow_overflow(line) {
      if (input.length > SHORT_INPUT) throw new Ended(narrowOverflow(line));
    },
  };
  const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasi.wasiImport, gridlens });

  const start = performance.now();
  /** @type {Outcome} */
  let outcome;
  try {
    const status = wasi.start(/** @type {Parameters<WASI["start"]>[0]} */ (/** @type {unknown} */ (instance)));
    outcome = status === 0 ? { ending: "finished" } : { ending: "crashed", cause: `It exited with status ${status}.` };
  } catch (error) {
    outcome = error instanceof Ended ? error.outcome : outcomeOfTrap(String(error), stderr);
  }
  return { ...outcome, stdout, stderr, cpu_seconds: (performance.now() - start) / 1000 };
}

/**
 * @param {string} trap
 * @param {string} stderr
 * @returns {Outcome}
 */
function outcomeOfTrap(trap, stderr) {
  if (stderr.includes("bad_alloc")) return { ending: "out-of-memory", cause: "It ran out of memory." };
  if (/after throwing|-fno-exceptions mode/.test(stderr)) return { ending: "crashed", cause: UNCAUGHT };
  const assertion = stderr.match(/^Assertion failed: .*\(solution\.cpp: .*: (\d+)\)$/m);
  if (assertion) return { ending: "crashed", cause: "An assertion failed.", line: Number(assertion[1]) };
  return { ending: "crashed", cause: TRAPS.find(([pattern]) => pattern.test(trap))?.[1] ?? `It crashed (${trap}).` };
}
