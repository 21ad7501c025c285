// Writes dist/: the site, and the same application as one file.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundlePage, bundleWorker, contentsOf, textOf } from "./bundle.js";
import { cached } from "./cache.js";
import { compilerFiles } from "./compiler.js";
import { licences } from "./licences.js";
import { pythonFiles } from "./runtime.js";
import { root } from "./shell.js";

/**
 * @import { Output } from "./bundle.js"
 * @import { Files } from "./cache.js"
 *
 * @typedef {import("gridlens:build").Asset & {group: string, contents: Uint8Array, packed: Uint8Array}} Asset
 */

const dist = join(root, "dist");
// Hosts compress text and WebAssembly themselves, though not at the compiler's size, and a wheel is compressed already.
const LEFT_TO_THE_HOST = /^pyodide|\.(js|whl)$/;

export async function build() {
  const { python, checker } = await pythonFiles();
  const pythonWorker = await bundleWorker("runtime/worker.js");
  const everywhere = [
    ...(await assetsOf("python", { "worker.js": pythonWorker.source, ...python })),
    ...(await assetsOf("checker", checker)),
  ];
  const cppWorker = await bundleWorker("runtime/runners/cpp/worker.js");
  const compiler = await assetsOf("cpp", { ...(await compilerFiles()), "worker.js": cppWorker.source });
  const siteAssets = [...everywhere, ...compiler];
  const embedded = everywhere.map((asset) => ({ ...asset, isPacked: true }));

  const site = await bundlePage({ assetsInlineLimit: 0 }, { assets: listed(siteAssets), isSingleFile: false });
  const single = await bundlePage(
    {
      assetsInlineLimit: Number.POSITIVE_INFINITY,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: { output: { codeSplitting: false } },
    },
    { assets: listed(embedded), isSingleFile: true },
  );
  const bundled = [...pythonWorker.outputs, ...cppWorker.outputs, ...site];
  const notices = licences(bundled.flatMap((output) => ("moduleIds" in output ? output.moduleIds : [])));

  rmSync(dist, { recursive: true, force: true });
  for (const output of site) write(output.fileName, contentsOf(output));
  for (const asset of siteAssets) write(asset.path, asset.isPacked ? asset.packed : asset.contents);
  write("index.html", withPolicy(textOf(site, ".html"), "'self'", "'self'"));
  write("licenses.txt", notices);
  write("gridlens.html", singleFile(single, embedded, notices));
  console.error("Built dist/ and dist/gridlens.html");
}

/**
 * @param {import("gridlens:build").Group} group
 * @param {Files} files
 * @returns {Promise<Asset[]>}
 */
function assetsOf(group, files) {
  const assets = Object.entries(files).map(async ([name, contents]) => {
    const hash = digest(contents, "hex").slice(0, 10);
    const { packed } = await cached(`packed/${group}/${name}`, [hash], () => ({ packed: gzipSync(contents) }));
    const isPacked = !LEFT_TO_THE_HOST.test(name);
    // A changed file gets a new address, so no cache can mix two releases. Some hosts would unpack a ".gz".
    const path = `${group}/${hash}/${name}${isPacked ? ".gzip" : ""}`;
    return { group, name, size: contents.length, packedSize: packed.length, isPacked, path, contents, packed };
  });
  return Promise.all(assets);
}

/**
 * What the page is told of its assets.
 * @param {Asset[]} assets
 */
function listed(assets) {
  /** @type {Record<string, import("gridlens:build").Asset[]>} */
  const groups = {};
  for (const { group, contents: _contents, packed: _packed, ...asset } of assets) {
    groups[group] = [...(groups[group] ?? []), asset];
  }
  return groups;
}

/**
 * Module scripts and fetch are blocked on file://, so everything goes inside the page.
 * @param {Output[]} outputs
 * @param {Asset[]} assets
 * @param {string} notices
 */
function singleFile(outputs, assets, notices) {
  const script = textOf(outputs, ".js").replace(/<(?=\/script|!--)/gi, "\\x3c");
  const embedded = assets.map(
    ({ path, packed }) =>
      `<script type="application/gzip" id="${path}">${Buffer.from(packed).toString("base64")}</script>`,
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
  const guard = readFileSync(join(root, "web/guard.js"), "utf8").replace(/^ *\/\/.*\r?\n/gm, "");
  const embeddable = sources === "'none'" ? "data:" : `${sources} data:`;
  const policy = [
    `default-src ${sources}`,
    `script-src ${scripts} 'sha256-${digest(guard, "base64")}' data: 'wasm-unsafe-eval'`,
    "worker-src data:",
    "style-src 'self' 'unsafe-inline'",
    `img-src ${embeddable}`,
    `font-src ${embeddable}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return page
    .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}">\n    <title>`)
    .replace('<script id="guard">', () => `<script>${guard}`);
}

/**
 * @param {string | Uint8Array} contents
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
