// The files that Python starts from: fetched on a site, unpacked from the page in the single file.
import { assets, isSingleFile } from "gridlens:build";
import { fromBase64 } from "../dom/base64.js";

/** @typedef {Record<string, Blob>} Assets */
/** @typedef {(typeof assets)[number]} Asset */

const STALL_SECONDS = 20;

/** @type {Assets} */
let loaded = {};

/**
 * Files that arrived whole are kept, so a retry or another worker asks only for the rest.
 * @param {(portion: number) => void} [onProgress]
 * @returns {Promise<Assets>}
 */
export async function loadAssets(onProgress) {
  const missing = assets.filter(({ name }) => !loaded[name]);
  const total = missing.reduce((sum, { size }) => sum + size, 0);
  const transfers = new AbortController();
  const stall = () => transfers.abort(new Error(`the download stalled for ${STALL_SECONDS} seconds`));
  let watchdog = setTimeout(stall, STALL_SECONDS * 1000);
  let received = 0;

  /** @param {number} bytes */
  function arrived(bytes) {
    if (transfers.signal.aborted) return;
    clearTimeout(watchdog);
    watchdog = setTimeout(stall, STALL_SECONDS * 1000);
    received += bytes;
    onProgress?.(received / total);
  }

  try {
    await Promise.all(missing.map((asset) => load(asset, transfers.signal, arrived)));
    return loaded;
  } finally {
    clearTimeout(watchdog);
    transfers.abort();
  }
}

/**
 * @param {Asset} asset
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} arrived
 */
async function load(asset, signal, arrived) {
  const chunks = [];
  try {
    const reader = (isSingleFile ? embedded(asset) : await fetched(asset, signal)).getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      arrived(next.value.length);
    }
  } catch (error) {
    signal.throwIfAborted();
    throw new Error(`${asset.name} did not arrive (${/** @type {Error} */ (error).message})`);
  }
  const blob = new Blob(chunks);
  if (blob.size !== asset.size) throw new Error(`${asset.name} arrived with ${blob.size} of its ${asset.size} bytes`);
  loaded[asset.name] = blob;
}

/** After a start that failed, any file may be the damaged one. */
export function forgetAssets() {
  loaded = {};
}

/** @type {Set<Asset>} */
const requested = new Set();

/**
 * @param {Asset} asset
 * @param {AbortSignal} signal
 */
async function fetched(asset, signal) {
  // A second request means that the first went wrong, perhaps into the cache.
  const cache = requested.has(asset) ? "reload" : "default";
  requested.add(asset);
  const response = await fetch(asset.path, { signal, cache });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  return response.body;
}

/** @param {Asset} asset */
function embedded(asset) {
  const packed = fromBase64(document.getElementById(asset.name)?.textContent ?? "");
  return new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
}
