#!/usr/bin/env node
// Serves dist/. This is also the `gridlens-web` command, so it imports no other script.
import { realpathSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const HOST = "127.0.0.1";

export function serve() {
  const port = process.env.PORT || "8000";
  if (!/^\d+$/.test(port) || Number(port) > 65535) quit(`PORT must be a number from 0 to 65535, not "${port}".`);
  const server = createServer(sirv(fileURLToPath(new URL("../dist", import.meta.url)), { dev: true, etag: true }));
  server.on("error", (error) => quit(`cannot listen on port ${port} (${error.message}). Set PORT to a free one.`));
  server.listen(Number(port), HOST, () => {
    const address = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`Gridlens is at http://${HOST}:${address.port}/`);
  });
}

/** @param {string} message */
function quit(message) {
  console.error(`gridlens: ${message}`);
  process.exit(2);
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) serve();
