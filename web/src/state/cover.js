// What Hide covers of the input: all that is not known to be the grid, or to have been typed key by key.
import { computed, effect, signal } from "@preact/signals-core";
import { gridOf } from "./input.js";
import { Task } from "./task.js";
import { utf8Of } from "./text.js";

/**
 * @import { ChangeSet, Text } from "@codemirror/state"
 * @import { Input } from "./input.js"
 *
 * @typedef {object} Parts
 * @property {import("./store.js").Store} store
 * @property {import("./settings.js").Settings} settings
 * @property {import("./answer.js").Answer} answer
 * @property {Pick<import("../runtime/client.js").PythonClient, "request">} python
 *
 * @typedef {[from: number, to: number][]} Spans in order, and apart
 */

/** @type {WeakMap<Text, Spans>} Texts are immutable, so what is known of one holds after Undo or a change of problem. */
const known = new WeakMap();
// Neither a fraction nor a number among words.
const HARMLESS = /^[^\p{L}/.]*$|^\D*$/u;

export class Cover {
  #replies = signal(0);
  #task = new Task();
  #app;

  /** Empty while Hide is off. */
  spans = computed(() => {
    const input = this.#app.store.input.value;
    // `known` changes with each reply.
    this.#replies.value;
    return this.#app.settings.isHidden.value ? spansOf(input) : [];
  });

  /** @param {Parts} app */
  constructor(app) {
    this.#app = app;
    const { store, settings, answer } = app;
    effect(() => {
      const input = store.input.value;
      const isJudged = gridOf(input) || answer.trouble.value;
      if (settings.isHidden.value && isJudged && !isContestText(input)) this.#ask(input);
      else this.#task.cancel();
    });
  }

  /** @param {number} number */
  hasLine(number) {
    const { text } = this.#app.store.input.value;
    const line = text.line(Math.min(number, text.lines));
    return overlaps(this.spans.value, line.from, line.to);
  }

  /** The input's text, without what is covered. */
  get shownText() {
    const [{ text }, spans] = [this.#app.store.input.value, this.spans.value];
    const starts = [0, ...spans.map(([, to]) => to)];
    return starts.map((start, index) => text.sliceString(start, spans[index]?.[0])).join("(hidden)");
  }

  /**
   * Takes what is known across an edit, so that the text does not vanish at each key until Python has read it.
   * @param {Text} text that the present input is about to have
   * @param {ChangeSet} changes
   * @param {boolean} isKeyed whether the user pressed a key for each character that is new
   * @returns {Spans} what to draw it with
   */
  carry(text, changes, isKeyed) {
    /** @type {Spans} */
    const spans = spansOf(this.#app.store.input.peek()).map(([from, to]) => [
      changes.mapPos(from, 1),
      changes.mapPos(to, -1),
    ]);
    if (!isKeyed) changes.iterChangedRanges((_from, _to, from, to) => spans.push([from, to]));
    const carried = joined(text, spans);
    known.set(text, carried);
    return this.#app.settings.isHidden.peek() ? carried : [];
  }

  /** @param {Input} input */
  #ask(input) {
    const [{ text }, isRead] = [input, gridOf(input) !== null];
    this.#task.run(
      async (signal) => {
        const args = { text: await utf8Of(text), is_read: isRead };
        return this.#app.python.request("solving.find_asides", args, { signal, isUrgent: true });
      },
      {
        onDone: (numbers) => {
          const before = spansOf(input);
          const lines = (numbers ?? Array.from({ length: text.lines }, (_, index) => index + 1))
            .map((number) => text.line(number))
            // A row that is being typed looks like an output until it is whole.
            .filter((line) => isRead || overlaps(before, line.from, line.to) || !HARMLESS.test(line.text));
          known.set(
            text,
            joined(
              text,
              lines.map(({ from, to }) => [from, to]),
            ),
          );
          this.#replies.value++;
        },
        // The text stays covered, and the answer reports Python's failure.
        onError() {},
      },
    );
  }
}

/** @param {Input} input */
const isContestText = (input) => input.isContestText && gridOf(input) !== null;

/** @type {(input: Input) => Spans} */
const spansOf = (input) =>
  isContestText(input) ? [] : (known.get(input.text) ?? joined(input.text, [[0, input.text.length]]));

/** @type {(spans: Spans, from: number, to: number) => boolean} */
const overlaps = (spans, from, to) => spans.some(([start, end]) => start < to && from < end);

/**
 * Spans with at most a line break or a blank line between them become one.
 * @param {Text} text
 * @param {Spans} spans
 */
function joined(text, spans) {
  /** @type {Spans} */
  const result = [];
  for (const [from, to] of spans.filter(([from, to]) => from < to).sort(([one], [other]) => one - other)) {
    const last = result.at(-1);
    if (last && from - last[1] <= 2 && !text.sliceString(last[1], from).trim()) last[1] = Math.max(last[1], to);
    else result.push([from, to]);
  }
  return result;
}
