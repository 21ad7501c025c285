// In a worker: libraries fetch their files by address, and get the bytes that the page handed over.
// Import this before any library that keeps `fetch` as it finds it.

/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Files by name. WebKit lets such a worker read no Blob. */

/** Nothing is ever sent to this address. The build puts it in place of `import.meta.url`. */
export const FILES_ADDRESS = "https://gridlens.invalid/";

/** @type {Files} */
let served = {};

/** @param {Files} files */
export function serveFiles(files) {
  served = files;
}

globalThis.fetch = async (address) => {
  const name = String(address).split("/").at(-1) ?? "";
  const headers = { "Content-Type": name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream" };
  return new Response(served[name], { status: served[name] ? 200 : 404, headers });
};
