// Pieces that both problems' views are made of.
import { fill, h } from "../ui/dom.js";
import { inDecimal } from "../ui/numbers.js";
import { valueStyle } from "../ui/tools.js";

/**
 * @typedef {import("../ui/dom.js").Child} Child
 * @typedef {import("../ui/explorer.js").HeatMap} HeatMap
 */

// Up to this size, a new heat map comes within a frame or two, and dropping the old one would flicker.
const INSTANT_CELLS = 2500;

/** A place for numbers about the present grid. The explorer hides it as soon as the grid changes. */
export function result() {
  const element = h("div", { class: "stack result" });
  return Object.assign(element, {
    /** @param {Child[]} children */
    show(...children) {
      fill(element, ...children);
      element.classList.remove("stale");
    },
  });
}

/** @type {(problem: string, value: number) => HTMLElement} */
export const chip = (problem, value) => h("span", { class: "chip", style: valueStyle(problem, value) }, String(value));

/** @type {(context: import("../ui/explorer.js").ViewContext, child: Child) => Child} */
export const secret = (context, child) => (context.isConcealed() ? h("b", {}, "?") : child);

/**
 * One view's heat map, asked for when it is missing.
 * @param {import("../ui/explorer.js").ViewContext} context
 * @param {string} name for the legend
 * @param {boolean} [isSigned]
 */
export function heatLayer(context, name, isSigned = false) {
  const ask = context.channel();
  /** @type {HeatMap | null} */
  let map = null;
  let mapped = "";

  return {
    heat: () => map,
    /** @param {boolean} isGone whether the map cannot even stand in for the next one */
    forget(isGone) {
      ask.cancel();
      mapped = "";
      if (isGone || (map?.levels.length ?? 0) > INSTANT_CELLS) map = null;
    },
    /**
     * @param {string} view
     * @param {object} [args]
     */
    load(view, args = {}) {
      const wanted = JSON.stringify(args);
      if (wanted === mapped) return;
      ask(view, args, ({ data, low, high }) => {
        const levels = new Float32Array(data.buffer, data.byteOffset, data.length / 4);
        const [lowLabel, highLabel] = [low, high].map(inDecimal);
        const [least, most] = [low, high].map((end) => Math.fround(Number(end.numerator) / Number(end.denominator)));
        map = { name, isSigned, levels, low: least, high: most, lowLabel, highLabel };
        mapped = wanted;
      });
    },
  };
}
