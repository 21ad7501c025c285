import { carryOut, warmUp } from "./pool.js";

/** @type {(language: any, name: string) => import("./runner.js").Runner} */
export const runnerOf = (language, name) => ({
  warmUp: () => warmUp(language),
  async load(text, { signal, onProgress }) {
    /** @type {any} */
    const order = carryOut({ signal, onStatus: (status, portion) => status && onProgress(status, portion) });
    const none = { discards: [], builds: [], runs: [] };
    const source = { name, language, text, beside: {} };
    const built = await order({ ...none, builds: [{ ticket: 0, source, kind: "plain" }], awaited: 0 });
    if (built.ending !== "finished") return built;
    let ticket = 0;
    const run = { program: 0, memory_mib: null, environment: {}, is_alone: false, is_watched: false };
    return {
      run: (input, seconds) =>
        order({ ...none, runs: [{ ...run, ticket: ++ticket, input, seconds }], awaited: ticket }),
    };
  },
});
export const pythonRunner = runnerOf("python", "solution.py");
