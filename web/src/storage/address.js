// Keeps the address in step with the problem, the grid and the place, and opens the links that arrive in it.
import { batch, computed, effect, signal, untracked } from "@preact/signals-core";
import { newRouteId } from "../state/navigation.js";
import { OWN } from "../state/own-names.js";
import { coalesced } from "./coalesced.js";
import { fingerprintOf, prepareFingerprints } from "./fingerprint.js";
import { fragmentOf, LinkError, packCells, parseLink, unpackGrid } from "./link.js";

/**
 * @import { ReadonlySignal } from "@preact/signals-core"
 * @import { Grid } from "#bridge"
 * @import { App } from "../state/app.js"
 * @import { Destination } from "../state/navigation.js"
 * @import { Browser } from "./browser.js"
 * @import { Link } from "./link.js"
 *
 * @typedef {{routeId: string, isOwn: boolean, isSaved: boolean}} Mark on each history entry that the page wrote.
 *   `isOwn` says that its grid is not a link's, and `isSaved` that the database has that grid too.
 * @typedef {{problem: string, size: Grid, data?: string, fingerprint?: string}} Packed
 */

// Browsers ignore a page that changes its address too often.
const PAUSE_MS = 350;
const POSITIONS_KEY = "gridlens.v1.positions";

export class Address {
  /** The grid that was last packed. */
  #packed = signal(/** @type {Packed | null} */ (null));
  /** The fragment that was last written or opened. Any other has just been entered by the user. */
  #known = "";
  #opening = signal(0);
  #app;
  #browser;

  isTooLarge = computed(() => this.#packed.value?.size === this.#app.store.grid.value && !this.#packed.value.data);

  /**
   * @param {Pick<App, "store" | "navigation" | "route" | "tell">} app
   * @param {Browser} browser
   */
  constructor(app, browser) {
    this.#app = app;
    this.#browser = browser;
    const { readingPositions } = app.navigation;
    Object.assign(readingPositions, browser.session.read(POSITIONS_KEY));
    browser.onLeaving(() => browser.session.write(POSITIONS_KEY, readingPositions));
  }

  /** Goes to the address's problem and place. A link with a grid has to wait for the saved work. */
  async showPlace() {
    const { location, history } = this.#browser;
    const bringsGrid = !history.state && /x\d+\./.test(location.hash);
    if (location.hash.length > 1 && !bringsGrid) await this.#open(location.hash, history.state?.routeId, false);
  }

  /**
   * @param {boolean} hasWork whether the page holds work of the user's
   * @param {boolean} hasJournal whether that work is just as the page left it
   * @param {ReadonlySignal<boolean>} isFailing whether saving is
   * @param {string} [lastWritten] by version 1, which put no mark on history entries
   */
  async start(hasWork, hasJournal, isFailing, lastWritten) {
    const { store, route } = this.#app;
    const { history, location, onNavigation, sleep } = this.#browser;
    onNavigation(() => this.#followHistory());
    // An address that this tab wrote is never newer than what it saved. A write that a reload cuts short counts as a
    // failure, so the journal decides.
    const isHeld = history.state?.isSaved || (history.state?.isOwn && hasJournal) || location.hash === lastWritten;
    await this.#enter(!(hasWork && isHeld));

    const packSoon = coalesced(() => this.#pack(), PAUSE_MS, sleep);
    effect(() => {
      store.grid.value;
      packSoon();
    });
    effect(() => {
      const [packed, { id, ...destination }] = [this.#packed.value, route.value];
      const fragment = fragmentOf({ ...(packed?.problem === destination.problem && packed), ...destination });
      const isOwn = !store.isLinked.value;
      /** @type {Mark} */
      const mark = { routeId: id, isOwn, isSaved: isOwn && !isFailing.value };
      if (this.#opening.value > 0 || location.hash !== this.#known) return;
      const isMove = (history.state?.routeId ?? id) !== id;
      untracked(() => (isMove ? history.pushState(mark, "", fragment) : history.replaceState(mark, "", fragment)));
      this.#known = fragment;
    });
  }

  /** The fragment that opens the present grid in the present place, or null if it has none. */
  async link() {
    await this.#pack();
    const packed = this.#packed.peek();
    return packed?.data ? fragmentOf({ ...this.#app.route.peek(), ...packed }) : null;
  }

  /** @param {string} fragment of a link that was pasted */
  open(fragment) {
    return this.#open(fragment, undefined, true);
  }

  /**
   * @param {string} fragment
   * @param {string | undefined} routeId of the history entry, if the page has been there before
   * @param {boolean} opensGrid
   */
  async #open(fragment, routeId, opensGrid) {
    const { store, route, tell } = this.#app;
    try {
      const link = parseLink(fragment);
      const { problem, place, step, homework } = link;
      const grid = opensGrid ? await unpackGrid(link) : null;
      batch(() => {
        if (grid) store.showLinked(problem, grid);
        else store.select(problem);
        route.value = { id: routeId ?? newRouteId(), problem, place, step, homework };
      });
      if (opensGrid) tell(grid ? null : this.#aboutMissingGrid(link));
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      const text = `This link could not be opened: ${error.message}. Ask the sender for a new link, or for the file.`;
      tell({ text, outlastsMoves: true });
    }
  }

  /**
   * Back and Forward restore the problem, the place and the step, but the grid in an older entry is out of date.
   * Entries that differ in nothing else lie on either side of a link, and then the grid is restored too.
   */
  #followHistory() {
    const { history, location } = this.#browser;
    if (!history.state) return this.#enter(true);
    const link = parseLink(location.hash);
    const isAcrossLink = isSameDestination(link, this.#app.route.peek());
    // A link's entry always holds its grid, so one that holds none stands for the user's own.
    if (isAcrossLink && !link.data && link.problem !== OWN) this.#app.store.leaveLinks(link.problem);
    return this.#enter(isAcrossLink && Boolean(link.data));
  }

  /**
   * Opens the present address, and takes it as known.
   * @param {boolean} opensGrid
   */
  async #enter(opensGrid) {
    const { history, location } = this.#browser;
    this.#opening.value++;
    this.#known = location.hash;
    try {
      if (location.hash.length > 1) await this.#open(location.hash, history.state?.routeId, opensGrid);
    } finally {
      this.#opening.value--;
    }
  }

  /**
   * @param {Link} link
   * @returns {import("../state/app.js").Message | null}
   */
  #aboutMissingGrid({ size, fingerprint }) {
    if (!size || fingerprint === fingerprintOf(this.#app.store.input.peek().text)) return null;
    const text = `This link's ${size.rows} × ${size.columns} grid is missing, because it is too large for a link. The grid and the answer here are not from the link. Ask the sender for the file.`;
    return { text, tone: "notice", outlastsMoves: true };
  }

  async #pack() {
    const { store } = this.#app;
    const [problem, grid, { text }] = [store.problem.peek(), store.grid.peek(), store.input.peek()];
    if (grid === this.#packed.peek()?.size) return;
    const data = grid && (await packCells(grid.cells));
    if (grid && !data) await prepareFingerprints([text], () => this.#browser.sleep(0));
    this.#packed.value = grid && { problem, size: grid, ...(data ? { data } : { fingerprint: fingerprintOf(text) }) };
  }
}

/** @type {(one: Destination, other: Destination) => boolean} */
const isSameDestination = (one, other) =>
  one.problem === other.problem &&
  one.place === other.place &&
  one.step === other.step &&
  one.homework === other.homework;
