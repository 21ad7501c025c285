// A solution's files. They live outside Python's memory, so they are put back separately.

/** @typedef {{parent: Node, mode: number}} Node */

const HOME = "/home/pyodide";
const SCRATCH = [HOME, "/tmp"];
const INPUT = "/dev/input";
const STREAMS = ["stdin", "stdout", "stderr"];

export class SolutionFiles {
  hasReadInput = false;
  /** Emscripten's, whose types leave out its inner parts. */
  #fs;
  /** @type {string | null} the files in the working folder, as JSON, until a solution writes there */
  #laid = null;

  /** @param {import("pyodide").PyodideAPI} pyodide */
  constructor({ FS, ERRNO_CODES }) {
    const fs = /** @type {any} */ (FS);
    this.#fs = fs;
    fs.writeFile(INPUT, "");
    fs.unlink("/dev/stdin");
    fs.symlink(INPUT, "/dev/stdin");
    fs.mkdir("/dev/fd");
    for (const [descriptor, name] of STREAMS.entries()) fs.symlink(`/dev/${name}`, `/dev/fd/${descriptor}`);

    const [input, ...scratch] = [INPUT, ...SCRATCH].map((path) => fs.lookupPath(path).node);
    const { read } = input.stream_ops;
    input.stream_ops = {
      ...input.stream_ops,
      read: (/** @type {unknown[]} */ ...args) => {
        this.hasReadInput = true;
        return read(...args);
      },
    };
    /** @type {(node: Node) => boolean} */
    const isScratch = (node) => scratch.includes(node) || (node.parent !== node && isScratch(node.parent));
    // All else is read-only, as on a judge, so that no program leaves anything for the next.
    /** @type {(node: Node, wanted: string) => number} */
    fs.nodePermissions = (node, wanted) => {
      if (!wanted.includes("w") || node === input || fs.isChrdev(node.mode)) return 0;
      this.#laid = null;
      return isScratch(node) ? 0 : ERRNO_CODES.EACCES;
    };
  }

  /**
   * @param {Record<string, string>} sources for the working folder, by their paths
   * @param {Pick<import("#bridge").Run, "input" | "files">} run
   */
  reset(sources, { input, files }) {
    const fs = this.#fs;
    for (const stream of fs.streams) if (stream) fs.closeStream(stream.fd);
    fs.chdir(HOME);
    // A run's own files must not be left for the next.
    const wanted = Object.keys(files).length === 0 ? JSON.stringify(sources) : null;
    if (!wanted || this.#laid !== wanted) {
      for (const folder of SCRATCH) this.#empty(folder);
      for (const [path, contents] of Object.entries({ ...sources, ...files })) {
        if (path.split("/").includes("..")) continue;
        fs.mkdirTree(`${HOME}/${path}`.replace(/\/[^/]*$/, ""));
        fs.writeFile(`${HOME}/${path}`, contents);
      }
    }
    this.#laid = wanted;
    fs.writeFile(INPUT, input);
    this.hasReadInput = false;
    // Real descriptors serve open(0), os.read and os.fstat.
    for (const name of STREAMS) fs.open(`/dev/${name}`, name === "stdin" ? "r" : "w");
  }

  /** @type {(path: string) => Uint8Array | undefined} */
  read(path) {
    const node = this.#fs.analyzePath(`${HOME}/${path}`).object;
    return this.#fs.isFile(node?.mode) ? this.#fs.readFile(`${HOME}/${path}`) : undefined;
  }

  /** @param {string} folder */
  #empty(folder) {
    const fs = this.#fs;
    for (const name of fs.readdir(folder).slice(2)) {
      const path = `${folder}/${name}`;
      const isFolder = fs.isDir(fs.lstat(path).mode);
      if (isFolder) this.#empty(path);
      fs[isFolder ? "rmdir" : "unlink"](path);
    }
  }
}
