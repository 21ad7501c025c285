import assert from "node:assert/strict";
import { test } from "node:test";
import { wasi } from "@bjorn3/browser_wasi_shim";
import { openFiles } from "../../../../web/src/runtime/runners/cpp/files.js";
import { filesLeft } from "../../../../web/src/runtime/runners/output.js";

test("a compiled program finds the run's files, and what it leaves in the empty ones comes back", () => {
  const empty = new Uint8Array();
  const files = { answer: Buffer.from("12345"), "feedback/message": empty, "feedback/more/unused": empty, gone: empty };
  const run = { input: empty, files, output_limit: 3 };
  const { descriptors, read } = openFiles(run, () => {});
  const folder = descriptors.at(-1);
  const open = (path) => folder.path_open(0, path, 0, BigInt(wasi.RIGHTS_FD_WRITE), 0n, 0).fd_obj;
  open("feedback/message").fd_write(open("answer").fd_read(9).data);
  folder.path_unlink_file("gone");
  assert.deepEqual(filesLeft(run, read), { "feedback/message": "123", "feedback/more/unused": "", gone: "" });
});
