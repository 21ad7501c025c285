// The files that a compiled program finds: its standard streams, under all their names, and a fresh working folder.
import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory } from "@bjorn3/browser_wasi_shim";

/** @import { Fd } from "@bjorn3/browser_wasi_shim" */

/** A file that opens as a stream. */
class Device extends File {
  #open;

  /** @param {() => Fd} open */
  constructor(open) {
    super([]);
    this.#open = open;
  }

  /** @override */
  path_open() {
    return { ret: 0, fd_obj: /** @type {OpenFile} */ (this.#open()) };
  }
}

// The shim copies a whole file at each write that lengthens it, so a debug log would make a right program slow.
const { fd_write: write } = OpenFile.prototype;
OpenFile.prototype.fd_write = function (bytes) {
  const [{ data }, end] = [this.file, Number(this.file_pos) + bytes.length];
  if (end > data.length && !this.file.readonly) {
    const hasRoom = end <= data.buffer.byteLength;
    this.file.data = new Uint8Array(hasRoom ? data.buffer : new ArrayBuffer(2 * end), 0, end);
    if (!hasRoom) this.file.data.set(data);
  }
  return write.call(this, bytes);
};

/**
 * @param {import("#bridge").Run} run
 * @param {(stream: "stdout" | "stderr", bytes: Uint8Array) => void} print
 * @returns {{descriptors: Fd[], hasReadInput: () => boolean, read: (path: string) => Uint8Array | undefined}}
 */
export function openFiles({ input, files }, print) {
  const file = new File(input, { readonly: true });
  /** @type {OpenFile[]} */
  const readers = [];
  const open = {
    stdin: () => readers[readers.push(new OpenFile(file)) - 1],
    stdout: () => new ConsoleStdout((bytes) => print("stdout", bytes)),
    stderr: () => new ConsoleStdout((bytes) => print("stderr", bytes)),
  };
  /** @param {Record<string, File | Directory>} entries */
  const folder = (entries) => new Directory(Object.entries(entries));
  const [stdin, stdout, stderr] = Object.values(open).map((opener) => new Device(opener));
  const dev = folder({ stdin, stdout, stderr, null: new File([]), fd: folder({ 0: stdin, 1: stdout, 2: stderr }) });
  const root = new PreopenDirectory("/", folder({ dev, tmp: folder({}) }).contents);
  for (const [path, contents] of Object.entries(files)) {
    for (const { index } of path.matchAll(/\//g)) root.path_create_directory(path.slice(0, index));
    root.path_link(path, new File(contents), false);
  }
  return {
    descriptors: [open.stdin(), open.stdout(), open.stderr(), root],
    hasReadInput: () => readers.some(({ file_pos }) => file_pos > 0),
    read: (path) => /** @type {File | null} */ (root.path_lookup(path, 0).inode_obj)?.data,
  };
}
