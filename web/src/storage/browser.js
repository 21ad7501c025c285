// What storage needs of the browser. Tests put a model in its place.
import { createStore, delMany, getMany, keys, setMany } from "idb-keyval";

/**
 * @typedef {object} Database
 * @property {() => Promise<string[]>} keys
 * @property {(keys: string[]) => Promise<any[]>} getMany
 * @property {(entries: [string, unknown][]) => Promise<void>} setMany all of them, or none
 * @property {(keys: string[]) => Promise<void>} delMany
 *
 * @typedef {{read(key: string): any, write(key: string, value: unknown): void}} JsonStorage writing null removes
 * @typedef {ReturnType<typeof browser>} Browser
 */

export function browser() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const otherTabs = new BroadcastChannel("gridlens.records");
  return {
    database: database(),
    session: jsonStorage(() => sessionStorage),
    local: jsonStorage(() => localStorage),
    isReload: navigation?.type === "reload",
    now: Date.now,
    /** @param {number} milliseconds */
    sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
    /** @type {Pick<History, "state" | "pushState" | "replaceState">} */
    history,
    /** @type {{hash: string}} */
    location,
    /** @param {() => void} listener called after Back, Forward or an address that the user entered */
    onNavigation: (listener) => addEventListener("popstate", listener),
    /** @param {() => void} listener called at the last moment that a page can count on */
    onLeaving(listener) {
      addEventListener("pagehide", listener);
      document.addEventListener("visibilitychange", () => document.hidden && listener());
    },
    tellOtherTabs: () => otherTabs.postMessage(null),
    /** @param {() => void} listener */
    onOtherTab: (listener) => otherTabs.addEventListener("message", listener),
  };
}

/** @returns {Database} */
function database() {
  /** @type {import("idb-keyval").UseStore | undefined} */
  let opened;
  // Opened late, because a browser with storage turned off throws at once.
  const store = () => {
    opened ??= createStore("gridlens", "work");
    return opened;
  };
  return {
    keys: async () => (await keys(store())).map(String),
    getMany: async (names) => getMany(names, store()),
    setMany: async (entries) => setMany(entries, store()),
    delMany: async (names) => delMany(names, store()),
  };
}

/**
 * These hold only aids to a reload, so a browser that refuses them is no fault to report.
 * @param {() => Storage} storage
 * @returns {JsonStorage}
 */
function jsonStorage(storage) {
  return {
    read(key) {
      try {
        return JSON.parse(storage().getItem(key) ?? "null");
      } catch {
        return null;
      }
    },
    write(key, value) {
      try {
        storage().removeItem(key);
        if (value !== null) storage().setItem(key, JSON.stringify(value));
      } catch {}
    },
  };
}
