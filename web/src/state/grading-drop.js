// Files on their way into a class.

/**
 * @import { Block, Found } from "#bridge"
 * @import { PythonClient } from "../runtime/client.js"
 * @import { Grading } from "./grading.js"
 * @typedef {{path: string, file: Blob}} Dropped
 * @typedef {Record<string, string>} Answers a student's name, by the key of each doubt
 */

export class Drop {
  #python;
  #dropped;
  /** @type {Block[]} What Python has asked for, which leaves out the videos in a zip. */
  #blocks = [];

  /**
   * @param {Pick<PythonClient, "request">} python
   * @param {Dropped[]} dropped
   */
  constructor(python, dropped) {
    this.#python = python;
    this.#dropped = dropped;
  }

  /** A name for the class, if it came as one zip or folder. */
  get name() {
    const paths = this.#dropped.map(({ path }) => path);
    const [top, ...others] = new Set(paths.map((path) => path.split("/")[0]));
    const isWhole = others.length === 0 && (/\.zip$/i.test(top) || paths[0].includes("/"));
    return isWhole ? top.replace(/\.zip$/i, "") : null;
  }

  /**
   * @param {string | null} codePage
   * @param {number | null} depth
   */
  async find(codePage = null, depth = null) {
    const listing = { paths: this.#dropped.map(({ path }) => path), sizes: this.#dropped.map(({ file }) => file.size) };
    for (;;) {
      const args = { ...listing, blocks: this.#blocks, code_page: codePage, depth };
      const found = await this.#python.request("grading.find_students", args);
      if (!Array.isArray(found)) return found;
      const blocks = found.map(async (span) => {
        return { span, contents: await bytesOf(this.#dropped[span.file].file.slice(span.start, span.end)) };
      });
      this.#blocks = this.#blocks.concat(await Promise.all(blocks));
    }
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
