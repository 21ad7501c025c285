// A model of one browser profile and its tabs. Time passes only when a test says so.

export class Profile {
  entries = new Map();
  local = new Map();
  pages = new Set();
  clock = 1000;
  isFull = false;
}

/** What outlives a reload: the tab's sessionStorage and history. */
export class TabState {
  session = new Map();
  history = [{ hash: "", state: null }];
  position = 0;

  get entry() {
    return this.history[this.position];
  }

  push(hash, state = null) {
    this.history.splice(++this.position, Number.POSITIVE_INFINITY, { hash, state });
  }
}

const jsonStorage = (map, page) => ({
  read: (key) => JSON.parse(map.get(key) ?? "null"),
  write: (key, value) => page.isAlive && map.set(key, JSON.stringify(value)),
});

/** One load of the page. It has what storage/browser.js has. */
export class PageBrowser {
  isAlive = true;
  isDiskPaused = false;
  opening = Promise.resolve();
  #sleepers = [];
  #writes = [];
  #listeners = { hash: [], leaving: [], otherTab: [] };

  constructor(profile, tab, isReload) {
    const { entries } = profile;
    profile.pages.add(this);
    Object.assign(this, { profile, isReload });
    this.session = jsonStorage(tab.session, this);
    this.local = jsonStorage(profile.local, this);
    this.database = {
      keys: async () => {
        await this.opening;
        return [...entries.keys()];
      },
      getMany: async (keys) => keys.map((key) => structuredClone(entries.get(key))),
      setMany: async (pairs) => {
        if (profile.isFull) throw new DOMException("full", "QuotaExceededError");
        await this.#write(() => pairs.map(([key, value]) => entries.set(key, structuredClone(value))));
      },
      delMany: (keys) => this.#write(() => keys.map((key) => entries.delete(key))),
    };
    this.location = {
      get hash() {
        return tab.entry.hash;
      },
    };
    this.history = {
      get state() {
        return tab.entry.state;
      },
      pushState: (state, _, hash) => this.isAlive && tab.push(hash, state),
      replaceState: (state, _, hash) => this.isAlive && Object.assign(tab.entry, { hash, state }),
    };
  }

  now = () => this.profile.clock++;
  sleep = () => new Promise((wake) => this.#sleepers.push(wake));
  onNavigation = (listener) => this.#listeners.hash.push(listener);
  onLeaving = (listener) => this.#listeners.leaving.push(listener);
  onOtherTab = (listener) => this.#listeners.otherTab.push(listener);
  tellOtherTabs = () => [...this.profile.pages].map((page) => page !== this && page.fire("otherTab"));

  fire(name) {
    return Promise.all(this.#listeners[name].map((listener) => listener()));
  }

  /** Ends every pause, and says whether there was one. */
  wake() {
    return this.#sleepers.splice(0).map((wake) => wake()).length > 0;
  }

  /** A write that is under way when a page goes may or may not reach the disk. */
  unload({ finishesWrites }) {
    this.fire("leaving");
    this.isAlive = false;
    this.profile.pages.delete(this);
    if (finishesWrites) for (const commit of this.#writes) commit();
  }

  #write(commit) {
    if (this.isAlive && !this.isDiskPaused) return Promise.resolve(commit());
    this.#writes.push(commit);
    return new Promise(() => {});
  }
}
