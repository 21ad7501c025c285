// Where the user is: a problem, a place and a lesson's step. Each move is one entry for the browser's Back.
import { computed, effect, signal, untracked } from "@preact/signals-core";
import { OWN } from "./own-names.js";

/**
 * @typedef {"solve" | "learn" | "problem" | "check" | "grade"} Place
 * @typedef {"exact" | "decimal"} Homework the form of the answers that a homework link asks for
 * @typedef {{problem: string, place: Place, step?: string, homework?: Homework}} Destination `step` is the id of a
 *   lesson's step
 * @typedef {Destination & {id: string}} Route one visit to a destination. Back returns to the same id.
 */

export const newRouteId = () => Math.random().toString(36).slice(2);

/** @type {(problem: string) => Place[]} the first is where it opens */
export const placesOf = (problem) =>
  problem === OWN ? ["problem", "check", "grade"] : ["solve", "learn", "check", "grade"];

/** @type {Place[]} Its Learn is the statement alone. */
export const HOMEWORK_PLACES = ["learn", "check"];

export class Navigation {
  /** @type {Record<string, number>} how far the lesson was scrolled, by route id */
  readingPositions = {};
  #lessons = signal(/** @type {Record<string, Route>} */ ({}));
  /** A change of problem and a move in the same moment, as "See it in the lesson" makes, are one entry. */
  #isJoinable = false;
  #store;

  /** The latest visit to the selected problem's lesson. */
  lesson = computed(() => /** @type {Route | undefined} */ (this.#lessons.value[this.#store.problem.value]));

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
    this.route = signal(/** @type {Route} */ ({ id: newRouteId(), problem: store.problem.peek(), place: "solve" }));
    effect(() => {
      const route = this.route.value;
      if (route.place === "learn") this.#lessons.value = { ...this.#lessons.peek(), [route.problem]: route };
    });
    effect(() => {
      const { problem, place, homework } = this.route.peek();
      if (store.selection.value === problem) return;
      // Saved work brings its own problem along, but a homework has only one.
      if (homework) return untracked(() => store.select(problem));
      const places = placesOf(store.selection.value);
      untracked(() => this.go(places.includes(place) ? place : places[0]));
      this.#isJoinable = true;
      queueMicrotask(() => {
        this.#isJoinable = false;
      });
    });
  }

  /**
   * @param {Place} place
   * @param {string} [step] without it, a lesson resumes where it was left
   * @returns {void}
   */
  go(place, step) {
    const id = this.#isJoinable ? this.route.peek().id : newRouteId();
    const { homework } = this.route.peek();
    if (homework && !HOMEWORK_PLACES.includes(place)) return this.go(HOMEWORK_PLACES[0]);
    const resumed = place === "learn" && !step ? this.lesson.peek() : undefined;
    this.#isJoinable = false;
    if (place === "learn") this.readingPositions[id] = (resumed && this.readingPositions[resumed.id]) ?? 0;
    const within = homework ? { homework } : { step: step ?? resumed?.step };
    this.route.value = { id, problem: this.#store.selection.peek(), place, ...within };
  }
}
