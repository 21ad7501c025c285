// The files that workers start from, in groups: fetched on a site, unpacked from the page in the single file.
import { assets, isSingleFile } from "gridlens:build";
import { fromBase64 } from "../dom/base64.js";
import { AssetError, causeOf } from "./errors.js";

/**
 * @import { Asset, Group } from "gridlens:build"
 * @import { Files } from "./worker-files.js"
 *
 * @typedef {object} LoadOptions
 * @property {AbortSignal} [signal]
 * @property {(portion: number) => void} [onProgress]
 * @property {(name: string, bytes: Uint8Array) => void} [onFile] for each file that arrives from now on
 *
 * @typedef {{done: Promise<Files>, askers: Set<LoadOptions>, transfers: AbortController}} Download
 */

const STALL_SECONDS = 20;
const PROGRESS_STEPS = 50;

/** @type {Map<Asset, Files[string]>} files that arrived whole, so that a retry asks only for the rest */
const loaded = new Map();
/** @type {Map<Group, Download>} */
const downloads = new Map();
/** @type {Set<Asset>} files whose cached copy may be damaged */
const suspect = new Set();

/**
 * Everyone who asks for a group shares one download, which ends when the last of them gives up.
 * @param {Group} group
 * @param {LoadOptions} [options]
 * @returns {Promise<Files>}
 */
export async function loadAssets(group, { signal, ...asker } = {}) {
  signal?.throwIfAborted();
  const { done, askers, transfers } = downloads.get(group) ?? startDownload(group);
  askers.add(asker);
  try {
    return await new Promise((resolve, reject) => {
      const giveUp = () => reject(signal?.reason);
      signal?.addEventListener("abort", giveUp);
      done.then(resolve, reject).finally(() => signal?.removeEventListener("abort", giveUp));
    });
  } finally {
    askers.delete(asker);
    if (askers.size === 0) {
      downloads.delete(group);
      transfers.abort();
    }
  }
}

/**
 * Frees a group's memory. It is loaded again when next asked for.
 * @param {Group} group
 */
export function forgetAssets(group) {
  for (const asset of assets[group]) loaded.delete(asset);
}

/**
 * For the `catch` of a failed start: any of the group's files may be damaged, so a retry fetches them anew.
 * @param {Group} group
 * @returns {(error: unknown) => never}
 */
export const invalidateAssets = (group) => (error) => {
  if (!(error instanceof DOMException && error.name === "AbortError")) {
    forgetAssets(group);
    for (const asset of assets[group]) suspect.add(asset);
  }
  throw error;
};

/** @param {Group} group */
export function downloadBytes(group) {
  return assets[group].reduce((sum, { packedSize }) => sum + packedSize, 0);
}

/** @param {Group} group */
function startDownload(group) {
  /** @type {Download["askers"]} */
  const askers = new Set();
  const transfers = new AbortController();
  const download = { done: loadAll(assets[group], transfers, askers), askers, transfers };
  downloads.set(group, download);
  return download;
}

/**
 * @param {Asset[]} wanted
 * @param {AbortController} transfers
 * @param {Download["askers"]} askers
 */
async function loadAll(wanted, transfers, askers) {
  const missing = wanted.filter((asset) => !loaded.has(asset));
  const total = missing.reduce((sum, { size }) => sum + size, 0);
  const stall = () => transfers.abort(new AssetError(`the download stalled for ${STALL_SECONDS} seconds`));
  let watchdog = setTimeout(stall, STALL_SECONDS * 1000);
  let received = 0;
  const portion = () => Math.floor((PROGRESS_STEPS * received) / total) / PROGRESS_STEPS;

  /** @param {number} bytes */
  function onBytes(bytes) {
    if (transfers.signal.aborted) return;
    clearTimeout(watchdog);
    watchdog = setTimeout(stall, STALL_SECONDS * 1000);
    const before = portion();
    received += bytes;
    if (portion() > before) for (const { onProgress } of askers) onProgress?.(portion());
  }

  try {
    const entries = wanted.map(async (asset) => {
      const bytes = loaded.get(asset) ?? (await load(asset, transfers.signal, onBytes));
      for (const { onFile } of askers) onFile?.(asset.name, bytes);
      return [asset.name, bytes];
    });
    return Object.fromEntries(await Promise.all(entries));
  } finally {
    clearTimeout(watchdog);
  }
}

/**
 * @param {Asset} asset
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onBytes
 */
async function load(asset, signal, onBytes) {
  const bytes = new Uint8Array(asset.size);
  let length = 0;
  try {
    const stream = isSingleFile ? embedded(asset) : await fetched(asset, signal);
    const reader = (asset.isPacked ? stream.pipeThrough(new DecompressionStream("gzip")) : stream).getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      bytes.set(next.value, length);
      length += next.value.length;
      onBytes(next.value.length);
    }
    if (length < asset.size) throw new Error(`only ${length} of its ${asset.size} bytes came`);
  } catch (error) {
    signal.throwIfAborted();
    suspect.add(asset);
    throw new AssetError(`${asset.name} did not arrive (${causeOf(error)})`, await isRedeployed(signal));
  }
  suspect.delete(asset);
  loaded.set(asset, bytes);
  return bytes;
}

/**
 * @param {Asset} asset
 * @param {AbortSignal} signal
 */
async function fetched(asset, signal) {
  const response = await fetch(asset.path, { signal, cache: suspect.has(asset) ? "reload" : "default" });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  return response.body;
}

/** @param {Asset} asset */
function embedded(asset) {
  return new Blob([fromBase64(document.getElementById(asset.path)?.textContent ?? "")]).stream();
}

/**
 * The page's script is named by a hash that covers every asset's address.
 * @param {AbortSignal} signal
 */
async function isRedeployed(signal) {
  const script = document.querySelector("script[type=module][src]")?.getAttribute("src");
  if (!script) return false;
  try {
    const response = await fetch("index.html", { signal, cache: "no-store" });
    return response.ok && !(await response.text()).includes(script);
  } catch {
    return false;
  }
}
