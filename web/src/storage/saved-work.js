// Keeps the browser's storage in step with the work.
//
// Each tab writes to a record of its own, which it starts at its first edit, so two tabs never overwrite each
// other. What the store's keeper has queued for History becomes a record too, in the same write.
import { batch, computed, effect, signal } from "@preact/signals-core";
import { causeOf } from "../runtime/errors.js";
import { coalesced } from "./coalesced.js";
import { prepareFingerprints } from "./fingerprint.js";
import { contentId, expired, partsOf, problemsIn, worthListing } from "./history.js";
import { journalEntry, queuedEntry, replayed } from "./journal.js";
import {
  deleteRecords,
  entriesFor,
  inputKey,
  listRecords,
  loadWork,
  newestFirst,
  recordKey,
  recordOf,
} from "./records.js";
import { migrateVersion1 } from "./version1.js";

/**
 * @import { App } from "../state/app.js"
 * @import { Work } from "../state/store.js"
 * @import { Browser } from "./browser.js"
 * @import { JournalEntry } from "./journal.js"
 * @import { WorkRecord } from "./records.js"
 *
 * @typedef {{id?: string, copyOf?: string, address?: string}} Tab the record that it writes to, the one that it
 *   started from and, from version 1 only, the address that it last wrote
 * @typedef {Pick<WorkRecord, "savedAt" | "codeSavedAt">} Times
 * @typedef {{version: 2 | 3 | 4, times: Times, work: JournalEntry, displaced: JournalEntry[], wholes?: JournalEntry}} Journal
 *   only version 3 has `wholes`
 * @typedef {{tab: Tab, stored: {record: WorkRecord, work: Work} | null, journal: Journal | null}} Found
 */

const TAB_KEY = "gridlens.v1.tab";
const JOURNAL_KEY = "gridlens.v2.journal";
const SAVE_PAUSE_MS = 100;

export class SavedWork {
  /** Whether the last attempt to save went wrong. */
  isFailing = signal(false);
  #records = signal(/** @type {WorkRecord[]} */ ([]));
  /** The page's own work, as it was last saved or restored. */
  #present = signal(/** @type {WorkRecord | null} */ (null));
  /** @type {Tab} */
  #tab = {};
  /** @type {Times} */
  #times = { savedAt: 0, codeSavedAt: {} };
  /** @type {Work[]} what the database holds for this tab, and what is on its way there */
  #bases = [];
  #saveSoon;
  #app;
  #browser;
  #database;

  /** Newest first. Each problem has its own checks. */
  history = computed(() => {
    const { selection, isLinked } = this.#app.store;
    const selected = selection.value;
    const records = this.#records.value.filter(({ check, problem }) => !check || problem === selected);
    const present = this.#present.value;
    if (!present) return worthListing(records, []);
    // While a link's grid is shown, the user's own grid beneath it is earlier work.
    const inputs = Object.entries(present.inputs).filter(([name]) => name !== selected || !isLinked.value);
    return worthListing(records, partsOf({ ...present, inputs: Object.fromEntries(inputs) }));
  });

  /**
   * @param {Pick<App, "store" | "settings" | "tell">} app
   * @param {Browser} browser
   */
  constructor(app, browser) {
    this.#app = app;
    this.#browser = browser;
    this.#database = browser.database;
    this.#saveSoon = coalesced(() => this.#save(), SAVE_PAUSE_MS, browser.sleep);
    browser.onLeaving(() => this.#leave());
    browser.onOtherTab(() => this.#list().catch(() => {}));
  }

  /**
   * This tab's work, or else the latest.
   * @returns {Promise<Found>}
   */
  async find() {
    const { session } = this.#browser;
    const [tab, journal] = [session.read(TAB_KEY) ?? {}, session.read(JOURNAL_KEY)];
    const stored = await this.#load(tab).catch((error) => {
      const text = `Saved work could not be opened (${causeOf(error)}). The page works without it.`;
      if (!journal) this.#app.tell({ text });
      return null;
    });
    return { tab, stored, journal };
  }

  /**
   * Shows what was found, and saves every change from then on.
   * @param {Found | null} found
   * @returns {boolean} whether there was any work to show
   */
  start(found) {
    const { session, isReload } = this.#browser;
    const { tab = {}, stored, journal } = found ?? {};
    // A duplicated tab inherits the id too, and must not write to it.
    const isOwn = isReload && (journal || stored?.record.id === tab.id);
    this.#tab = { id: isOwn ? tab.id : undefined, copyOf: stored?.record.id };
    if (tab.id) session.write(TAB_KEY, this.#tab);
    if (stored) this.#restore(stored.record, stored.work);
    if (journal) this.#replay(journal);
    this.#follow();
    return Boolean(stored || journal);
  }

  /**
   * Leaves the page as it is, for a user who has begun without waiting. What only the journal has goes to History.
   * @param {Found} found
   */
  setAside({ stored, journal }) {
    if (!journal) return;
    const { keeper, ownWork } = this.#app.store;
    const base = { ...ownWork.peek(), inputs: { ...ownWork.peek().inputs, ...stored?.work.inputs } };
    const [work, ...queued] = replayedJournal(journal, base);
    keeper.queue.value = [...queued, work, ...keeper.queue.peek()];
  }

  /**
   * @param {WorkRecord} record
   * @param {"inputs" | "code"} [only]
   */
  async open(record, only) {
    const { store, settings, tell } = this.#app;
    try {
      const { inputs, code } = await loadWork(this.#database, record);
      const problems = problemsIn(record).filter((name) => name in inputs || !(name in record.inputs));
      const withGrid = only === "code" ? [] : problems.filter((name) => inputs[name]);
      const withCode = only === "inputs" ? [] : problems.filter((name) => code[name]?.trim());
      /** @type {<Value>(names: string[], value: (name: string) => Value) => Record<string, Value>} */
      const byName = (names, value) => Object.fromEntries(names.map((name) => [name, value(name)]));
      store.open({
        problem: withGrid[0] ?? withCode[0] ?? record.problem,
        inputs: byName(withGrid, (name) => inputs[name]),
        code: byName(withCode, (name) => code[name]),
      });
      // A chosen language belongs to the code that it was chosen for.
      const languages = byName(withCode, () => record.check?.language ?? "");
      settings.languages.value = { ...settings.languages.peek(), ...languages };
    } catch (error) {
      tell({ text: `That work could not be opened: ${causeOf(error)}.` });
    }
  }

  /**
   * @param {WorkRecord} record
   * @param {string} problem
   * @returns {Promise<import("#bridge").Grid | undefined>}
   */
  async gridIn({ id }, problem) {
    return (await this.#database.getMany([inputKey(id, problem)]))[0];
  }

  /** @param {Tab} tab */
  async #load(tab) {
    this.#database = await migrateVersion1(this.#database);
    const tabs = (await this.#list()).filter(({ kind }) => kind === "tab");
    const own = [tab.id, tab.copyOf].map((wanted) => tabs.find(({ id }) => id === wanted)).find(Boolean);
    const record = own ?? tabs[0];
    if (!record) return null;
    const work = await loadWork(this.#database, record);
    return { record, work: own ? work : { ...work, code: latestCode(tabs) } };
  }

  /**
   * @param {WorkRecord} record
   * @param {Work} work
   */
  #restore(record, work) {
    this.#app.store.restore(work);
    this.#bases = [work];
    this.#times = { savedAt: record.savedAt, codeSavedAt: record.id === this.#tab.id ? record.codeSavedAt : {} };
    this.#present.value = { ...record, code: work.code };
  }

  /** @param {Journal} journal */
  #replay(journal) {
    const { store } = this.#app;
    const [work, ...queued] = replayedJournal(journal, store.ownWork.peek());
    store.restore(work);
    store.keeper.queue.value = queued;
    this.#times = journal.times;
    this.#claimRecord();
  }

  #follow() {
    const { store } = this.#app;
    let [edits, code] = [0, store.edits.peek() ? {} : store.ownWork.peek().code];
    effect(() => {
      const work = store.ownWork.value;
      if (store.edits.value !== edits) {
        const savedAt = this.#browser.now();
        const changed = Object.keys(work.code).filter((name) => work.code[name] !== code[name]);
        const codeSavedAt = Object.fromEntries(changed.map((name) => [name, savedAt]));
        this.#times = { savedAt, codeSavedAt: { ...this.#times.codeSavedAt, ...codeSavedAt } };
        [edits, code] = [store.edits.value, work.code];
      }
      // A check, or reading a restored text, can add to History without any edit.
      if (store.keeper.queue.value.length > 0 || edits > 0) this.#claimRecord();
      if (this.#tab.id) this.#saveSoon();
    });
  }

  #claimRecord() {
    if (this.#tab.id) return;
    this.#tab = { ...this.#tab, id: crypto.getRandomValues(new Uint32Array(2)).join("-") };
    this.#browser.session.write(TAB_KEY, this.#tab);
  }

  async #save() {
    const { store } = this.#app;
    const [database, { session, sleep, tellOtherTabs }] = [this.#database, this.#browser];
    const id = /** @type {string} */ (this.#tab.id);
    try {
      const [work, queued] = [store.ownWork.peek(), store.keeper.queue.peek()];
      const texts = [work, ...queued].flatMap(({ inputs }) => Object.values(inputs).map(({ text }) => text));
      await prepareFingerprints(texts, () => sleep(0));
      const [stored] = await database.getMany([recordKey(id)]);
      const record = recordOf(work, { id, kind: "tab", ...this.#times });
      this.#bases = [...this.#bases.slice(0, 1), work];
      // Versions that are saved together still need an order.
      const earliest = this.#browser.now() - queued.length;
      await database.setMany([
        ...queued.flatMap((each, index) => historyEntries(each, earliest + 1 + index)),
        ...entriesFor(record, work, stored),
      ]);
      this.#bases = [work];
      if (work === store.ownWork.peek()) session.write(JOURNAL_KEY, null);

      // Most saves only rewrite the tab's record, and History may be long.
      const others = this.#records.peek().filter((each) => each.id !== id);
      const records = queued.length > 0 || !stored ? await listRecords(database) : newestFirst([record, ...others]);
      const gone = expired(records).filter((each) => each.id !== id);
      if (gone.length > 0) await deleteRecords(database, gone);
      batch(() => {
        if (queued.length > 0) store.keeper.queue.value = store.keeper.queue.peek().slice(queued.length);
        this.#records.value = records.filter((each) => !gone.includes(each));
        this.#present.value = record;
        this.isFailing.value = false;
      });
      tellOtherTabs();
    } catch {
      this.isFailing.value = true;
    }
  }

  async #list() {
    this.#records.value = await listRecords(this.#database);
    return this.#records.value;
  }

  #leave() {
    if (!this.#tab.id) return;
    const { store } = this.#app;
    const present = store.ownWork.peek();
    const displaced = store.keeper.queue.peek().map((each) => queuedEntry(each, this.#bases, present));
    /** @type {Journal} */
    const journal = { version: 4, times: this.#times, work: journalEntry(present, this.#bases), displaced };
    this.#browser.session.write(JOURNAL_KEY, journal);
  }
}

/**
 * @param {Journal} journal
 * @param {Work} stored
 * @returns {Work[]} the tab's work, and then what was on its way to History
 */
function replayedJournal({ work, displaced, wholes }, stored) {
  const present = replayed(work, [stored]);
  return [present, ...[...displaced, ...(wholes ? [wholes] : [])].map((entry) => replayed(entry, [stored, present]))];
}

/**
 * @param {Work} work
 * @param {number} savedAt
 */
function historyEntries(work, savedAt) {
  const kind = work.check ? "checked" : work.isAutomatic ? "automatic" : "displaced";
  const record = recordOf(work, { id: "", kind, savedAt, codeSavedAt: {} });
  return entriesFor({ ...record, id: contentId(record) }, work);
}

/**
 * Each problem's code, from the tab where it was last changed: drawing in one tab does not hide another's code.
 * @param {WorkRecord[]} tabs newest first
 */
function latestCode(tabs) {
  const changes = tabs.flatMap(({ code, codeSavedAt }) =>
    Object.entries(codeSavedAt).map(([problem, time]) => ({ problem, time, source: code[problem] })),
  );
  changes.sort((one, other) => one.time - other.time);
  return { ...tabs[0].code, ...Object.fromEntries(changes.map(({ problem, source }) => [problem, source])) };
}
