// Files on their way into a class.

/**
 * @import { Found } from "#bridge"
 * @import { PythonClient } from "../runtime/client.js"
 * @import { Grading } from "./grading.js"
 * @typedef {{path: string, file: Blob}} Dropped
 * @typedef {Record<string, string>} Answers a student's name, by the key of each doubt
 */

export class Drop {
  #python;
  #files;

  /**
   * @param {Pick<PythonClient, "request">} python
   * @param {{paths: string[], sizes: number[], contents: (Uint8Array | null)[]}} files
   */
  constructor(python, files) {
    this.#python = python;
    this.#files = files;
  }

  /**
   * @param {Pick<PythonClient, "request">} python
   * @param {Dropped[]} dropped
   */
  static async read(python, dropped) {
    const listing = { paths: dropped.map(({ path }) => path), sizes: dropped.map(({ file }) => file.size) };
    const wanted = new Set(await python.request("grading.wanted", listing));
    const contents = await Promise.all(dropped.map(({ path, file }) => (wanted.has(path) ? bytesOf(file) : null)));
    return new Drop(python, { ...listing, contents });
  }

  /** A name for the class, if it came as one zip or folder. */
  get name() {
    const { paths } = this.#files;
    const [top, ...others] = new Set(paths.map((path) => path.split("/")[0]));
    const isWhole = others.length === 0 && (/\.zip$/i.test(top) || paths[0].includes("/"));
    return isWhole ? top.replace(/\.zip$/i, "") : null;
  }

  /**
   * @param {string | null} codePage
   * @param {number | null} depth
   */
  find(codePage = null, depth = null) {
    return this.#python.request("grading.find_students", { ...this.#files, code_page: codePage, depth });
  }

  /**
   * What adding them would change, and what has to be asked first.
   * @param {Found} found
   * @param {Grading | null} grading null for a new class
   * @param {Answers} answers
   */
  async merge({ roster }, grading, answers = {}) {
    await grading?.loaded;
    const { students = [], files = [] } = grading?.kept.value ?? {};
    const sources = (grading?.files.value ?? []).flatMap(({ id, source }) => (source ? [[id, source]] : []));
    const kept = { students, files, sources: Object.fromEntries(sources) };
    return this.#python.request("grading.merge", { kept, hand_ins: roster.hand_ins, answers });
  }
}

/**
 * Python names a file that could not be read.
 * @param {Blob} file
 */
const bytesOf = (file) =>
  file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => null,
  );
