// Stands in for the build's constants, the site and its workers. Import it before anything from web/src/runtime.
import { register } from "node:module";
import { expose } from "comlink";

const asset = (name) => ({ name, path: name, size: name.length, packedSize: 1, isPacked: false });
const assets = {
  python: [asset("worker.js"), asset("python.wasm")],
  checker: [asset("library")],
  cpp: [asset("worker.js")],
};
const moduleOf = (source) => `data:text/javascript,${encodeURIComponent(source)}`;
const constants = moduleOf(`export const assets = ${JSON.stringify(assets)}, isSingleFile = false;`);
register(
  moduleOf(`export const resolve = (name, context, next) =>
    next(name === "gridlens:build" ? ${JSON.stringify(constants)} : name, context);`),
);

export const site = {
  requests: [],
  /** By default, a file holds its own name. */
  respond: (path) => new Response(path),
  /** What a new worker exposes. */
  api: {},
  workers: [],
};

globalThis.document = { querySelector: () => null };
globalThis.fetch = async (path, options) => {
  site.requests.push(path);
  return site.respond(path, options);
};
globalThis.Worker = function Worker() {
  const { port1, port2 } = new MessageChannel();
  expose(site.api, port2);
  site.workers.push(Object.assign(port1, { terminate: () => port1.close() }));
  return port1;
};
