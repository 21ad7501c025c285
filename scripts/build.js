// Writes dist/: the site, and the same application as one file.
import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build as vite } from "vite";
import { licences } from "./licences.js";
import { pythonRuntime } from "./runtime.js";
import { root } from "./shell.js";

/** @typedef {import("vite").Rollup.OutputChunk | import("vite").Rollup.OutputAsset} Output */

const web = join(root, "web");
const dist = join(root, "dist");
const BUILD_MODULE = "gridlens:build";

export async function build() {
  const { files } = await pythonRuntime();
  const worker = await bundle({ rolldownOptions: { input: join(web, "src/runtime/worker.js") }, modulePreload: false });
  const assets = [...files].map(([name, contents]) => ({
    name,
    size: contents.length,
    // A changed file gets a new address, so no cache can mix two releases.
    path: `python/${digest(contents, "hex").slice(0, 10)}/${name}`,
  }));
  /** @param {boolean} isSingleFile */
  const constants = (isSingleFile) => `
    export const assets = ${JSON.stringify(assets)};
    export const workerSource = ${JSON.stringify(textOf(worker, ".js"))};
    export const isSingleFile = ${isSingleFile};`;

  const site = await bundle({ assetsInlineLimit: 0 }, constants(false));
  const single = await bundle(
    {
      assetsInlineLimit: Number.POSITIVE_INFINITY,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: { output: { codeSplitting: false } },
    },
    constants(true),
  );
  const notices = licences([...worker, ...site].flatMap((output) => ("moduleIds" in output ? output.moduleIds : [])));

  rmSync(dist, { recursive: true, force: true });
  for (const output of site) write(output.fileName, contentsOf(output));
  for (const { name, path } of assets) write(path, files.get(name) ?? "");
  write("index.html", withPolicy(textOf(site, ".html"), "'self'", "'self'"));
  write("licenses.txt", notices);
  write("gridlens.html", singleFile(single, files, notices));
  console.error("Built dist/ and dist/gridlens.html");
}

/**
 * @param {import("vite").BuildOptions} options
 * @param {string} [constants] the source of the module that web/src/build.d.ts describes
 * @returns {Promise<Output[]>}
 */
async function bundle(options, constants) {
  const result = await vite({
    root: web,
    base: "./",
    configFile: false,
    logLevel: "error",
    oxc: { jsx: { importSource: "preact" } },
    plugins: [
      {
        name: BUILD_MODULE,
        resolveId: (id) => (id === BUILD_MODULE ? `\0${id}` : null),
        load: (id) => (id === `\0${BUILD_MODULE}` ? constants : null),
      },
    ],
    build: { write: false, target: "es2022", reportCompressedSize: false, ...options },
  });
  return /** @type {import("vite").Rollup.RollupOutput} */ (result).output;
}

/**
 * Module scripts and fetch are blocked on file://, so everything goes inside the page.
 * @param {Output[]} outputs
 * @param {Map<string, Buffer>} files
 * @param {string} notices
 */
function singleFile(outputs, files, notices) {
  const script = textOf(outputs, ".js").replace(/<(?=\/script|!--)/gi, "\\x3c");
  const embedded = [...files].map(
    ([name, contents]) =>
      `<script type="application/gzip" id="${name}">${gzipSync(contents).toString("base64")}</script>`,
  );
  const tail = [
    `<script type="text/plain" id="licenses.txt">${notices.replaceAll("</", "<\\/")}</script>`,
    ...embedded,
    `<script type="module">${script}</script>`,
  ];
  const page = textOf(outputs, ".html")
    .replace(/<script type="module"[^>]*><\/script>/, "")
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${textOf(outputs, ".css")}</style>`)
    .replace("</body>", () => `${tail.join("\n")}</body>`);
  return withPolicy(page, "'none'", `'sha256-${digest(script, "base64")}'`);
}

/**
 * Workers made from data: addresses inherit this policy, which is what confines checked solutions.
 * @param {string} page
 * @param {string} sources where files may come from
 * @param {string} scripts where the page's own script comes from
 */
function withPolicy(page, sources, scripts) {
  const embeddable = sources === "'none'" ? "data:" : `${sources} data:`;
  const policy = [
    `default-src ${sources}`,
    `script-src ${scripts} blob: 'wasm-unsafe-eval'`,
    "worker-src data:",
    "style-src 'self' 'unsafe-inline'",
    `img-src ${embeddable}`,
    `font-src ${embeddable}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return page.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}">\n    <title>`);
}

/** @param {Output} output */
function contentsOf(output) {
  return output.type === "chunk" ? output.code : output.source;
}

/**
 * The text of the only output of its kind.
 * @param {Output[]} outputs
 * @param {string} extension
 */
function textOf(outputs, extension) {
  const found = outputs.filter((output) => output.fileName.endsWith(extension));
  if (found.length !== 1) throw new Error(`expected one ${extension} file, but the bundle has ${found.length}`);
  return Buffer.from(contentsOf(found[0])).toString();
}

/**
 * @param {string | Buffer} contents
 * @param {"hex" | "base64"} encoding
 */
function digest(contents, encoding) {
  return createHash("sha256").update(contents).digest(encoding);
}

/**
 * @param {string} path
 * @param {string | Uint8Array} contents
 */
function write(path, contents) {
  mkdirSync(dirname(join(dist, path)), { recursive: true });
  writeFileSync(join(dist, path), contents);
}
