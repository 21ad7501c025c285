// Bundles the page and its workers with Vite, in memory.
import { join } from "node:path";
import { build as vite } from "vite";
import { root } from "./shell.js";

/** @typedef {import("vite").Rollup.OutputChunk | import("vite").Rollup.OutputAsset} Output */

const web = join(root, "web");
const BUILD_MODULE = "gridlens:build";
// web/index.html names these, and web/guard.js tests for them.
const OLDEST_BROWSERS = ["chrome112", "firefox115", "safari16.4"];
// As in web/src/runtime/worker-files.js.
const FILES_ADDRESS = "https://gridlens.invalid/";
// Chromium loads no address over 2 MiB.
const LONGEST_WORKER = 1_800_000;

/**
 * @param {import("vite").BuildOptions} options
 * @param {Record<string, unknown>} constants the exports of the module that web/src/build.d.ts describes
 */
export function bundlePage(options, constants) {
  const exports = Object.entries(constants).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`);
  return bundle(options, {
    name: BUILD_MODULE,
    resolveId: (id) => (id === BUILD_MODULE ? `\0${id}` : null),
    load: (id) => (id === `\0${BUILD_MODULE}` ? exports.join("\n") : null),
  });
}

/**
 * One module that imports nothing, since the page's policy lets a worker load no script from the site.
 * @param {string} entry its path in web/src
 */
export async function bundleWorker(entry) {
  const rolldownOptions = {
    input: join(web, "src", entry),
    external: [/^node:/, "ws"],
    output: { codeSplitting: false },
  };
  const outputs = await bundle(
    { rolldownOptions, modulePreload: false },
    {
      name: "gridlens:worker",
      enforce: "pre",
      transform: {
        filter: { code: "import.meta.url" },
        handler: (code) => code.replaceAll("import.meta.url", JSON.stringify(FILES_ADDRESS)),
      },
    },
  );
  // Without a name, every line of a stack trace would hold the whole address.
  const source = Buffer.from(`${textOf(outputs, ".js")}\n//# sourceURL=${entry}`);
  if (source.length > LONGEST_WORKER) throw new Error(`${entry} is too long for a data: address`);
  return { source, outputs };
}

/**
 * @param {import("vite").BuildOptions} options
 * @param {import("vite").Plugin} plugin
 * @returns {Promise<Output[]>}
 */
async function bundle(options, plugin) {
  const result = await vite({
    root: web,
    base: "./",
    configFile: false,
    logLevel: "error",
    oxc: { jsx: { importSource: "preact" } },
    plugins: [plugin],
    build: { write: false, target: OLDEST_BROWSERS, reportCompressedSize: false, ...options },
  });
  return /** @type {import("vite").Rollup.RollupOutput} */ (result).output;
}

/** @param {Output} output */
export function contentsOf(output) {
  return output.type === "chunk" ? output.code : output.source;
}

/**
 * The text of the only output of its kind.
 * @param {Output[]} outputs
 * @param {string} extension
 */
export function textOf(outputs, extension) {
  const found = outputs.filter((output) => output.fileName.endsWith(extension));
  if (found.length !== 1) throw new Error(`expected one ${extension} file, but the bundle has ${found.length}`);
  return Buffer.from(contentsOf(found[0])).toString();
}
