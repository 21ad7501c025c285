// A database as a signal. A change shows at once, and is then made again on what the database holds, in one
// transaction. So it never overwrites what another tab did meanwhile.
import { batch, computed, signal } from "@preact/signals-core";
import { createStore, getMany, keys, promisifyRequest } from "idb-keyval";

/**
 * @typedef {Map<string, any>} Records a value is undefined where there is no record
 * @typedef {{reads: string[], writes: (records: Records) => [string, unknown][]}} Change
 *
 * @typedef {object} SharedDatabase
 * @property {() => Promise<string[]>} keys
 * @property {(keys: string[]) => Promise<any[]>} getMany
 * @property {(change: Change) => Promise<Records>} transact gives all that it read or wrote
 * @property {(keys: string[]) => void} tellOtherTabs
 * @property {(listener: (keys: string[]) => void) => void} onOtherTab
 */

export class Mirror {
  #saved = signal(/** @type {Records} */ (new Map()));
  #unsaved = signal(/** @type {Change[]} */ ([]));
  #turn = Promise.resolve();
  #database;

  isFailing = signal(false);
  /** Those that have been loaded, written, or changed by another tab. */
  records = computed(() => {
    const saved = this.#saved.value;
    return new Map([...saved, ...combined(this.#unsaved.value).writes(saved)]);
  });

  /** @param {SharedDatabase} database */
  constructor(database) {
    this.#database = database;
    database.onOtherTab((changed) => this.#inTurn(() => this.#read(changed)));
  }

  /** @param {(key: string) => boolean} isWanted */
  load(isWanted) {
    return this.#inTurn(async () => this.#read((await this.#database.keys()).filter(isWanted)));
  }

  /**
   * If it cannot be saved, it still shows, and is tried again with the next.
   * @param {Change} change
   */
  change(change) {
    this.#unsaved.value = [...this.#unsaved.peek(), change];
    return this.#inTurn(async () => {
      // All that wait go together, or a comment that is typed quickly would lag far behind.
      const waiting = this.#unsaved.peek();
      if (waiting.length === 0) return;
      const touched = await this.#database.transact(combined(waiting));
      batch(() => {
        this.#saved.value = new Map([...this.#saved.peek(), ...touched]);
        this.#unsaved.value = this.#unsaved.peek().slice(waiting.length);
      });
      this.#database.tellOtherTabs([...touched.keys()]);
      this.isFailing.value = false;
    });
  }

  /** @param {string[]} wanted */
  async #read(wanted) {
    this.#saved.value = new Map([...this.#saved.peek(), ...paired(wanted, await this.#database.getMany(wanted))]);
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    this.#turn = this.#turn.then(work).catch(() => {
      this.isFailing.value = true;
    });
    return this.#turn;
  }
}

/** @type {(changes: Change[]) => Change} Each sees what those before it wrote. */
const combined = (changes) => ({
  reads: [...new Set(changes.flatMap(({ reads }) => reads))],
  writes(read) {
    const [records, written] = [new Map(read), new Map()];
    for (const { writes } of changes) {
      for (const [key, value] of writes(records)) {
        records.set(key, value);
        written.set(key, value);
      }
    }
    return [...written];
  },
});

/**
 * @param {string} name
 * @param {string} storeName
 * @returns {SharedDatabase}
 */
export function sharedDatabase(name, storeName) {
  const otherTabs = new BroadcastChannel(name);
  /** @type {import("idb-keyval").UseStore | undefined} */
  let opened;
  // Opened late, because a browser with storage turned off throws at once.
  const store = () => {
    opened ??= createStore(name, storeName);
    return opened;
  };
  return {
    keys: async () => (await keys(store())).map(String),
    getMany: async (wanted) => getMany(wanted, store()),
    transact: async ({ reads, writes }) =>
      store()("readwrite", async (table) => {
        const read = paired(reads, await Promise.all(reads.map((key) => promisifyRequest(table.get(key)))));
        const written = writes(read);
        for (const [key, value] of written) {
          if (value === undefined) table.delete(key);
          else table.put(value, key);
        }
        await promisifyRequest(table.transaction);
        return new Map([...read, ...written]);
      }),
    tellOtherTabs: (changed) => otherTabs.postMessage(changed),
    onOtherTab: (listener) => otherTabs.addEventListener("message", ({ data }) => listener(data)),
  };
}

/** @type {(keys: string[], values: unknown[]) => Records} */
const paired = (keys, values) => new Map(keys.map((key, at) => [key, values[at]]));
