// Keeps the address in step with the problem, the grid and the place, and opens the links that arrive in it.
import { batch, computed, effect, signal, untracked } from "@preact/signals-core";
import { isSameSize } from "../state/grid.js";
import { coalesced } from "./coalesced.js";
import { fragmentOf, LinkError, packCells, parseLink, unpackGrid } from "./link.js";

/**
 * @import { ReadonlySignal } from "@preact/signals-core"
 * @import { Grid } from "#bridge"
 * @import { App } from "../state/app.js"
 * @import { Browser } from "./browser.js"
 * @import { Link } from "./link.js"
 *
 * @typedef {{isSaved: boolean}} Mark on each history entry that the page wrote: whether storage has its grid too
 */

// Browsers ignore a page that changes its address too often.
const PAUSE_MS = 350;

export class Address {
  /** The grid that was last packed. Its data is null if it is too large. */
  #packed = signal(/** @type {{problem: string, grid: Grid, data: string | null} | null} */ (null));
  /** The fragment that was last written or opened. Any other has just been entered by the user. */
  #known = "";
  #opening = signal(0);
  #app;
  #browser;

  isTooLarge = computed(
    () => this.#packed.value?.data === null && this.#packed.value.grid === this.#app.store.grid.value,
  );

  /**
   * @param {Pick<App, "store" | "route" | "tell">} app
   * @param {Browser} browser
   */
  constructor(app, browser) {
    this.#app = app;
    this.#browser = browser;
  }

  /** Goes to the address's problem and place. A link with a grid has to wait for the saved work. */
  async showPlace() {
    const { location, history } = this.#browser;
    const bringsGrid = !history.state && /x\d+\./.test(location.hash);
    if (location.hash.length > 1 && !bringsGrid) await this.open(location.hash, false);
  }

  /**
   * @param {boolean} hasWork whether the page holds work of the user's
   * @param {ReadonlySignal<boolean>} isFailing whether saving is
   * @param {string} [lastWritten] by version 1, which put no mark on history entries
   */
  async start(hasWork, isFailing, lastWritten) {
    const { store, route } = this.#app;
    const { history, location, onHashChange, sleep } = this.#browser;
    onHashChange(() => this.#followHistory());
    // An address that this tab wrote is never newer than what it saved.
    await this.#enter(location.hash, !(hasWork && (history.state?.isSaved || location.hash === lastWritten)));

    const packSoon = coalesced(() => this.#pack(), PAUSE_MS, sleep);
    effect(() => {
      store.grid.value;
      packSoon();
    });
    const isSaved = computed(() => !store.beforeLinks.value && !isFailing.value);
    let written = route.peek();
    effect(() => {
      const [problem, packed, next] = [store.problem.value, this.#packed.value, route.value];
      const fragment = fragmentOf({ problem, route: next, ...(packed?.problem === problem && sizeAndData(packed)) });
      /** @type {Mark} */
      const mark = { isSaved: isSaved.value };
      const isMove = !next.isReplacement && !isSameRoute(next, written);
      written = next;
      if (this.#opening.value > 0 || location.hash !== this.#known) return;
      untracked(() => (isMove ? history.pushState(mark, "", fragment) : history.replaceState(mark, "", fragment)));
      this.#known = fragment;
    });
  }

  /** The fragment that opens the present grid in the present place, or null if it has none. */
  async link() {
    await this.#pack();
    const packed = this.#packed.peek();
    return packed?.data
      ? fragmentOf({ problem: packed.problem, ...sizeAndData(packed), route: this.#app.route.peek() })
      : null;
  }

  /**
   * @param {string} fragment
   * @param {boolean} [opensGrid]
   */
  async open(fragment, opensGrid = true) {
    const { store, route, tell } = this.#app;
    try {
      const link = parseLink(fragment);
      const grid = opensGrid ? await unpackGrid(link) : null;
      batch(() => {
        if (grid) store.showLinked(link.problem, grid);
        else store.select(link.problem);
        route.value = link.route;
      });
      if (opensGrid) tell(grid ? null : this.#aboutMissingGrid(link));
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      tell({ text: `This link could not be opened: ${error.message}. Ask for it again, or for the file.` });
    }
  }

  /** Back and Forward between places move only the place: the grid in an older entry is out of date. */
  #followHistory() {
    const { history, location } = this.#browser;
    const { route } = this.#app;
    const target = history.state && parseLink(location.hash).route;
    if (!target || isSameRoute(target, route.peek())) return this.#enter(location.hash, true);
    route.value = target;
    return this.#enter("", false);
  }

  /**
   * Takes the present address as known, having opened `fragment`.
   * @param {string} fragment
   * @param {boolean} opensGrid
   */
  async #enter(fragment, opensGrid) {
    this.#opening.value++;
    this.#known = this.#browser.location.hash;
    try {
      if (fragment.length > 1) await this.open(fragment, opensGrid);
    } finally {
      this.#opening.value--;
    }
  }

  /** @param {Link} link */
  #aboutMissingGrid({ size }) {
    if (!size || isSameSize(size, this.#app.store.input.peek().grid)) return null;
    const text = `This address could not hold its ${size.rows} × ${size.columns} grid, which is too large for a link, so another is shown. Ask for the file.`;
    return { text, tone: /** @type {const} */ ("notice") };
  }

  async #pack() {
    const { store } = this.#app;
    const [problem, grid] = [store.problem.peek(), store.grid.peek()];
    if (grid !== this.#packed.peek()?.grid)
      this.#packed.value = grid && { problem, grid, data: await packCells(grid.cells) };
  }
}

/** @type {(packed: {grid: Grid, data: string | null}) => Pick<Link, "size" | "data">} */
const sizeAndData = ({ grid, data }) => ({ size: grid, data: data ?? undefined });

/** @type {(one: Link["route"], other: Link["route"]) => boolean} */
const isSameRoute = (one, other) => one.place === other.place && one.step === other.step;
