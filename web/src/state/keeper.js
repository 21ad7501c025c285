// The one rule against loss: whatever the user made is queued here when it leaves the page, and storage moves it
// from the queue to History. The store reports every change, so no button has to remember to.
import { Text } from "@codemirror/state";
import { signal } from "@preact/signals-core";
import { Draft } from "./draft.js";
import { gridOf } from "./input.js";

/**
 * @import { Input } from "./input.js"
 * @import { Check, Work } from "./store.js"
 * @typedef {{source: string, text: Text}} Code
 */

export class Keeper {
  /** Work that is not in History yet. */
  queue = signal(/** @type {Work[]} */ ([]));
  /** @type {Record<string, {input: Draft<Input>, code: Draft<Code>}>} */
  #drafts = {};

  /**
   * @param {Omit<Work, "problem">} work
   * @param {Omit<Work, "problem">} [wholes] what its texts were before the user began to delete from them
   */
  startFrom({ inputs, code }, wholes) {
    for (const [problem, present] of Object.entries(inputs)) {
      const drafts = {
        input: new Draft(wholes?.inputs[problem] ?? present),
        code: new Draft(codeVersion(wholes?.code[problem] ?? code[problem])),
      };
      drafts.input.edit(present);
      drafts.code.edit(codeVersion(code[problem]));
      this.#drafts[problem] = drafts;
    }
  }

  /** @returns {Omit<Work, "problem">} the last whole version of each text that the user is deleting from */
  wholes() {
    /** @type {Omit<Work, "problem">} */
    const wholes = { inputs: {}, code: {} };
    for (const [problem, { input, code }] of Object.entries(this.#drafts)) {
      if (input.whole !== input.present) wholes.inputs[problem] = input.whole;
      if (code.whole !== code.present) wholes.code[problem] = code.whole.source;
    }
    return wholes;
  }

  /**
   * The input that `text` is only a scrap of, if there is one.
   * @param {string} problem
   * @param {Text} text
   */
  wholeOfScrap(problem, text) {
    const { input } = this.#drafts[problem];
    return input.lacksMost(text) ? input.whole : null;
  }

  /**
   * @param {Omit<Work, "problem">} own the user's work from now on
   * @param {Record<string, Input>} shown the inputs until now, which may be a link's
   * @param {boolean} isCodeReplaced as against edited, if it has changed
   */
  follow({ inputs, code }, shown, isCodeReplaced) {
    const staying = Object.values(inputs).map(({ text }) => text);
    for (const [problem, drafts] of Object.entries(this.#drafts)) {
      // A grid is kept with the code that stood beside it, and code with its grid.
      const beside = { input: drafts.input.standing, code: drafts.code.standing };
      for (const input of followInput(drafts.input, inputs[problem], shown[problem]))
        if (input.isOwn && input.text.length > 0 && !staying.includes(input.text))
          this.#keep(problem, { ...beside, input });
      for (const gone of followCode(drafts.code, code[problem] ?? "", isCodeReplaced))
        if (gone.source.trim()) this.#keep(problem, { ...beside, code: gone });
    }
  }

  /** @param {Check & {problem: string, source: string}} checked */
  keepCheck({ problem, source, language, verdict, failingSize }) {
    const size = failingSize && { rows: failingSize.rows, columns: failingSize.columns };
    this.#add({ problem, inputs: {}, code: { [problem]: source }, check: { language, verdict, failingSize: size } });
  }

  /**
   * @param {string} problem
   * @param {{input: Input | null, code: Code | null}} versions
   */
  #keep(problem, { input, code }) {
    this.#add({ problem, inputs: input?.isOwn ? { [problem]: input } : {}, code: { [problem]: code?.source ?? "" } });
  }

  /** @param {Work} work */
  #add(work) {
    this.queue.value = [...this.queue.peek(), work];
  }
}

const codeVersion = (source = "") => ({ source, text: Text.of(source.split("\n")) });

/** @type {(draft: Draft<Input>, input: Input, shown: Input) => Input[]} */
function followInput(draft, input, shown) {
  if (input === draft.present) return [];
  // An edit to a link's grid first puts that grid in place of the user's own.
  const origin = shown.lineage === input.lineage ? shown : input;
  const replaced = origin.lineage === draft.present.lineage ? [] : draft.replace(origin, !gridOf(draft.present));
  return [...replaced, ...draft.edit(input)];
}

/** @type {(draft: Draft<Code>, source: string, isReplacement: boolean) => Code[]} */
function followCode(draft, source, isReplacement) {
  if (source === draft.present.source) return [];
  return isReplacement ? draft.replace(codeVersion(source)) : draft.edit(codeVersion(source));
}
