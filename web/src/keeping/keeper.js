// Keeps the address and the browser's storage in step with the work.
//
// Each tab writes only to a record of its own, which it starts at its first edit. So two tabs never
// overwrite each other, and opening a link leaves what was there.
import { isSameGrid } from "../grid.js";
import { Setting } from "../setting.js";
import { sheetOf } from "../store.js";
import { clearMessage, showMessage, showOutcome } from "../ui/messages.js";
import { LinkError, linkTo, openLink, problemLink } from "./link.js";
import { dropOldestRecords, listRecords, loadRecord, saveRecord } from "./records.js";

const TAB_KEY = "gridlens.v1.tab";
const SAVE_PAUSE_MS = 100;
// Browsers ignore a page that changes its address too often.
const ADDRESS_PAUSE_MS = 350;

export class Keeper {
  /** @type {string | null} the record that this tab writes to */
  recordId = null;
  isTooLargeToLink = new Setting(false);
  #hasEdits = false;
  #isRestoring = true;
  #isSaving = true;
  #store;
  #solution;
  #save = coalesced(() => this.#writeRecord(), SAVE_PAUSE_MS);
  #updateAddress = coalesced(() => this.#writeAddress(), ADDRESS_PAUSE_MS);

  /** @param {Pick<import("../main.js").App, "store" | "solution">} app */
  constructor({ store, solution }) {
    this.#store = store;
    this.#solution = solution;
    store.subscribe(({ kind }) => {
      if (kind === "edit") this.#hasEdits = true;
      if (this.#hasEdits) this.#save();
      if (!this.#isRestoring) this.#updateAddress();
    });
    addEventListener("hashchange", () => this.#openAddress());
    // The last pause may still be running, and a tab left open for long may have lost its record.
    for (const name of ["visibilitychange", "pagehide"]) addEventListener(name, () => this.#writeRecord());
  }

  /** @param {string} code */
  keepSolution(code) {
    this.#solution.set(code);
    this.#hasEdits = true;
    this.#save();
  }

  /** Brings back this tab's work, or else the latest, and then opens the address if it says something new. */
  async restore() {
    const tab = readTab();
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    let isOwn = false;
    try {
      const own = tab?.id ? await loadRecord(tab.id, this.#store.state) : null;
      const [latest] = own ? [] : await listRecords();
      const work = own ?? (latest && (await loadRecord(latest.id, this.#store.state)));
      if (work && !this.#hasEdits) {
        this.#store.load(work.state, false);
        this.#solution.set(work.solution);
        isOwn = Boolean(own);
        // A duplicated tab inherits the id too, and must not write to it.
        if (isOwn && navigation?.type === "reload") [this.recordId, this.#hasEdits] = [tab?.id ?? null, true];
      }
    } catch (error) {
      const cause = /** @type {Error} */ (error).message.replace(/\.$/, "");
      showMessage(
        "storage",
        `Saved work could not be opened from this browser's storage (${cause}). The page works without it.`,
      );
    }
    // An address that this tab wrote is never newer than its record.
    if (!isOwn || location.hash !== tab?.address) await this.#openAddress();
    this.#isRestoring = false;
    if (!location.hash || isOwn) this.#updateAddress();
  }

  /** @param {string} id an earlier record, to be shown in place of the present work, which stays saved */
  async openRecord(id) {
    try {
      const work = await loadRecord(id, this.#store.state);
      if (!work) throw new Error("it is gone");
      await this.#leaveRecord();
      this.#store.load(work.state, true);
      this.#solution.set(work.solution);
    } catch (error) {
      showOutcome(`That work could not be opened: ${/** @type {Error} */ (error).message}.`);
    }
  }

  async #openAddress() {
    const store = this.#store;
    if (location.hash.length < 2) return;
    try {
      const { problem, grid } = await openLink(location.hash);
      const sheet = store.state.sheets[problem];
      if (!grid || (sheet.text === sheet.gridText && isSameGrid(grid, sheet.grid))) return store.select(problem);
      await this.#leaveRecord();
      store.load({ problem, sheets: { ...store.state.sheets, [problem]: sheetOf(problem, grid) } }, true);
      if ((await listRecords().catch(() => [])).length > 0) {
        const back = () => store.undo();
        showMessage("outcome", "This grid came from the link. Yours is kept under Earlier work.", {
          tone: "notice",
          action: ["Back to my grid", back],
        });
      }
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      showMessage("outcome", `This link could not be opened: ${error.message}. Ask for it again, or for the file.`);
    }
  }

  async #leaveRecord() {
    await this.#writeRecord();
    [this.recordId, this.#hasEdits] = [null, false];
    writeTab({ id: readTab()?.id });
  }

  async #writeRecord() {
    if (!this.#hasEdits) return;
    const isNew = !this.recordId;
    this.recordId ??= crypto.getRandomValues(new Uint32Array(2)).join("-");
    if (isNew) writeTab({ id: this.recordId, address: location.hash });
    try {
      await saveRecord(this.recordId, { state: this.#store.state, solution: this.#solution.value });
      if (isNew) await dropOldestRecords();
      this.#isSaving = true;
      clearMessage("storage");
    } catch {
      writeTab({ id: this.recordId ?? undefined });
      if (this.#isSaving)
        showMessage(
          "storage",
          "This browser's storage is full or disabled, so your work is not being saved. Use Share to keep it.",
        );
      this.#isSaving = false;
    }
  }

  async #writeAddress() {
    const { problem, grid } = this.#store;
    const before = location.hash;
    const address = (grid && (await linkTo(problem, grid))) ?? problemLink(problem);
    // The user may have entered another link meanwhile.
    if (location.hash !== before) return;
    history.replaceState(null, "", address);
    if (this.recordId && this.#isSaving) writeTab({ id: this.recordId, address });
    this.isTooLargeToLink.set(grid !== null && address === problemLink(problem));
  }
}

/**
 * Runs `write` soon after the first call, and then at most once a pause, always once after the last call.
 * @param {() => Promise<void>} write
 * @param {number} pause
 */
function coalesced(write, pause) {
  let [isWanted, isRunning] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      for (let wait = 0; isWanted; wait = pause) {
        await new Promise((resolve) => setTimeout(resolve, wait));
        isWanted = false;
        await write();
      }
    } finally {
      isRunning = false;
    }
  };
}

/** @returns {{id?: string, address?: string} | null} */
function readTab() {
  try {
    return JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {{id?: string, address?: string}} tab */
function writeTab(tab) {
  try {
    sessionStorage.setItem(TAB_KEY, JSON.stringify(tab));
  } catch {
    // A reload then opens the latest work, which is this tab's unless another has been used since.
  }
}
