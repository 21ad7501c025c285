// The page's toolchain, for test_cpp.py: each line of input is a build or a run, and each line of output its outcome.
import { once } from "node:events";
import { createInterface } from "node:readline";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { load } from "../../../web/src/runtime/runners/cpp/execute.js";
import { timedOut } from "../../../web/src/runtime/runners/outcomes.js";

async function serve() {
  const { compilerFiles } = await import("../../../scripts/compiler.js");
  const { Compiler } = await import("../../../web/src/runtime/runners/cpp/compiler.js");
  const { loadToolchain } = await import("../../../web/src/runtime/runners/cpp/toolchain.js");
  const compiler = new Compiler(await compilerFiles());
  await loadToolchain();
  const [builds, programs] = [new Map(), new Map()];
  let worker;

  async function build({ ticket, ...order }) {
    const key = JSON.stringify(order);
    if (!builds.has(key)) builds.set(key, await compiler.build(order));
    const { outcome, program } = builds.get(key);
    programs.set(ticket, program);
    return outcome;
  }

  async function run(order) {
    worker ??= new Worker(new URL(import.meta.url), { resourceLimits: { stackSizeMb: 1 } });
    worker.postMessage([programs.get(order.program), { ...order, input: Buffer.from(order.input) }]);
    await once(worker, "message");
    return once(worker, "message", { signal: AbortSignal.timeout(Math.ceil(1000 * order.seconds)) }).then(
      ([outcome]) => outcome,
      (error) => {
        if (error.name !== "AbortError") throw error;
        worker.terminate();
        worker = null;
        return timedOut(order.seconds);
      },
    );
  }

  for await (const line of createInterface(process.stdin)) {
    const order = JSON.parse(line);
    console.log(JSON.stringify(await (order.source ? build(order) : run(order))));
  }
  process.exit();
}

if (isMainThread) await serve();
else
  parentPort.on("message", async ([program, run]) => {
    const execute = await load(program);
    // Its time starts here.
    setImmediate(async () => parentPort.postMessage(await execute(run)));
    parentPort.postMessage("loaded");
  });
