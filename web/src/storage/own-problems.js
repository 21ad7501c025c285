// Keeps the problems that were opened, and typed ones that a class is marked on. docs/formats.md has the format.
import { computed } from "@preact/signals-core";
import { Mirror, sharedDatabase } from "./grades-mirror.js";

/** @import { Kept } from "../state/own-problems.js" */

const VERSION = 1;

/** @type {(id: string) => string} */
const problemKey = (id) => `problem:${id}`;
/** @type {(id: string) => string} The files lie apart, and are loaded only when Python lacks them. */
const filesKey = (id) => `files:${id}`;

/** @implements {Kept} */
export class SavedProblems {
  #mirror;

  /** The newest first. */
  all = computed(() =>
    [...this.#mirror.records.value]
      .filter(([key, record]) => key.startsWith(problemKey("")) && record?.version === VERSION)
      .map(([, record]) => /** @type {{id: string, savedAt: number}} */ (record))
      .sort((one, other) => other.savedAt - one.savedAt),
  );

  constructor(database = sharedDatabase("gridlens-problems", "problem")) {
    this.#mirror = new Mirror(database);
    this.isFailing = this.#mirror.isFailing;
    this.started = this.#mirror.load((key) => key.startsWith(problemKey("")));
  }

  /** @type {Kept["contents"]} */
  async contents(id) {
    await this.#mirror.load((key) => key === filesKey(id));
    const record = this.#mirror.records.peek().get(filesKey(id));
    return record?.version === VERSION ? { files: record.files, archive: record.archive } : null;
  }

  /** @type {Kept["add"]} */
  add(id, contents) {
    const listed = { version: VERSION, id, savedAt: Date.now() };
    return this.#write(id, listed, { version: VERSION, ...contents });
  }

  /** @param {string} id */
  delete(id) {
    return this.#write(id, undefined, undefined);
  }

  /** @type {(id: string, listed: unknown, files: unknown) => Promise<void>} */
  #write(id, listed, files) {
    return this.#mirror.change({
      reads: [],
      writes: () => [
        [problemKey(id), listed],
        [filesKey(id), files],
      ],
    });
  }
}
