// Tabs with Grade open, on a model of its database. Python is real, but what runs programs waits for the test.
import { setImmediate } from "node:timers/promises";
import { Grading } from "../../../web/src/state/grading.js";
import { newClass } from "../../../web/src/state/grading-class.js";
import { Drop } from "../../../web/src/state/grading-drop.js";
import { SavedClasses } from "../../../web/src/storage/grades.js";
import { python } from "./python.js";

export const settled = () => setImmediate();

export class Disk {
  isFull = false;
  transactions = 0;
  /** While it is, no tab hears of another's changes. */
  isSilent = false;
  #listeners = new Set();

  constructor(entries = []) {
    this.records = new Map(structuredClone(entries));
  }

  open() {
    const get = (key) => structuredClone(this.records.get(key));
    let own;
    return {
      keys: async () => [...this.records.keys()],
      getMany: async (keys) => keys.map(get),
      transact: async ({ reads, writes }) => {
        if (this.isFull) throw new DOMException("full", "QuotaExceededError");
        this.transactions++;
        const read = new Map(reads.map((key) => [key, get(key)]));
        const written = writes(read);
        for (const [key, value] of written) {
          if (value === undefined) this.records.delete(key);
          else this.records.set(key, structuredClone(value));
        }
        return new Map([...read, ...written]);
      },
      tellOtherTabs: (keys) => {
        for (const listener of this.#listeners) if (listener !== own && !this.isSilent) listener(keys);
      },
      onOtherTab: (listener) => {
        own = listener;
        this.#listeners.add(listener);
      },
    };
  }
}

/** It shows the newest class, or a new one. */
export async function openTab(disk = new Disk()) {
  const saved = new SavedClasses(disk.open());
  await saved.start();
  if (saved.all.value.length === 0)
    saved.add(newClass("Week 1", { problem: "classroom", isDecimal: false, weights: null }));
  const asked = [];
  const waiting = { "grading.mark": asked, "grading.explain": [], "fixing.find_fix": [], "grading.find_mistakes": [] };
  const request = (name, args, options) =>
    name in waiting
      ? new Promise((resolve, reject) => waiting[name].push({ ...args, signal: options.signal, resolve, reject }))
      : python.request(name, args);
  const grading = new Grading(saved.all.value[0], saved, { request }, { width: 1, carryOut() {} });
  await grading.loaded;

  return {
    saved,
    grading,
    asked,
    explanations: waiting["grading.explain"],
    searches: waiting["fixing.find_fix"],
    comparisons: waiting["grading.find_mistakes"],
    /** Takes texts by their paths, and adds them unless there is a doubt. */
    async drop(files, answers) {
      const dropped = Object.entries(files).map(([path, text]) => ({ path, file: new Blob([text]) }));
      const drop = new Drop(python, dropped);
      const merged = await drop.merge(await drop.find(), grading, answers);
      if (merged.doubts.length === 0) grading.add(merged);
      await settled();
      return merged;
    },
    student: (name) => grading.rows.value.find(({ student }) => student.name === name),
    /** Each student's programs. */
    table: () =>
      Object.fromEntries(
        grading.rows.value.map(({ student, files }) => [student.name, files.map(({ source }) => source?.text)]),
      ),
  };
}

export const marked = (name, wasStarved = false) => ({
  mark: { problem: "classroom", groups: {}, reason: "", report: { name } },
  was_starved: wasStarved,
});
