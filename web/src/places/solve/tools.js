// The toolbar over the board, and the tools that change cells.
import { catalogue } from "gridlens:build";
import { styleOn, valueColour } from "../board/colours.js";
import { cellsBetween, flooded, isSameSize } from "../grid.js";
import { Setting } from "../setting.js";
import { button, byId, fill, h, row, setEnabled, setPressed } from "./dom.js";
import { iconButton } from "./icons.js";
import { isInOtherField } from "./input.js";

/**
 * @typedef {import("../board/board.js").Tool} Tool
 * @typedef {import("../grid.js").Cell} Cell
 * @typedef {"explore" | "draw" | "flood" | "pan"} Mode
 */

/** @type {Record<Mode, string>} */
const MODES = { explore: "Explore", draw: "Draw", flood: "Fill an area", pan: "Pan" };

/** @type {(problem: string, value: number) => string} */
export const valueStyle = (problem, value) => styleOn(valueColour(catalogue.problems[problem].values, value));

export class Tools {
  mode = new Setting(/** @type {Mode} */ ("explore"));
  /** @type {Record<string, number>} */
  #brushes = {};
  #store;

  /** @param {import("../store.js").Store} store */
  constructor(store) {
    this.#store = store;
    const modes = /** @type {Mode[]} */ (Object.keys(MODES)).map((mode) => {
      const element = iconButton(mode, MODES[mode], () => this.mode.set(mode));
      this.mode.watch(() => setPressed(element, this.mode.value === mode));
      return element;
    });
    fill(byId("toolbar"), row(...modes), this.#palette(), historyButtons(store));
  }

  /** The value that drawing and filling use. */
  get brush() {
    const { problem } = this.#store;
    return this.#brushes[problem] ?? Math.max(...catalogue.problems[problem].values);
  }

  /**
   * @param {Tool} exploring the present view's tool
   * @returns {Tool}
   */
  current(exploring) {
    const store = this.#store;
    const { hover } = exploring;
    /** @param {Cell} cell */
    const flood = (cell) => {
      const grid = store.grid && flooded(store.grid, cell, this.brush);
      if (grid && grid !== store.grid) store.setGrid(grid);
    };
    /** @type {Record<Mode, Tool>} */
    const tools = {
      explore: exploring,
      draw: {
        hover,
        cursorAt: () => "crosshair",
        press: (spot) => this.#stroke(spot),
        choose: (cell) => store.setCells([[cell, this.brush]]),
      },
      flood: { hover, cursorAt: () => "cell", choose: flood },
      pan: { hover, cursorAt: () => "grab" },
    };
    return tools[this.mode.value];
  }

  /**
   * @param {import("../board/board.js").Spot} start
   * @returns {import("../board/board.js").Drag}
   */
  #stroke(start) {
    const store = this.#store;
    const { problem, sheet } = store;
    let last = start;
    const stroke = {
      /** @param {import("../board/board.js").Spot[]} spots */
      move: (spots) => {
        // Undo can change the grid under a pointer that is still down.
        const grid = store.problem === problem ? store.grid : null;
        if (!grid || !isSameSize(grid, sheet.grid)) return;
        const cells = spots.flatMap((spot) => {
          const from = last;
          last = spot;
          return cellsBetween(unclamped(from), unclamped(spot));
        });
        const inside = cells.filter(
          ([row, column]) => row >= 1 && row <= grid.rows && column >= 1 && column <= grid.columns,
        );
        store.setCells(
          inside.map((cell) => [cell, this.brush]),
          stroke,
        );
      },
      cancel: () => store.retract(stroke),
    };
    if (start.isInside) stroke.move([start]);
    return stroke;
  }

  #palette() {
    const palette = h("div", { class: "row palette", role: "group", "aria-label": "Palette" });
    const isPainting = () => this.mode.value === "draw" || this.mode.value === "flood";
    const showBrush = () => {
      for (const swatch of palette.children)
        setPressed(swatch, isPainting() && swatch.textContent === String(this.brush));
    };

    this.#store.watchProblem((problem) => {
      const swatches = catalogue.problems[problem].values.map((value) => {
        const pick = () => {
          this.#brushes[problem] = value;
          if (!isPainting()) this.mode.set("draw");
          showBrush();
        };
        return button(String(value), pick, {
          class: "swatch",
          style: valueStyle(problem, value),
          "aria-label": `Paint ${value}`,
        });
      });
      fill(palette, ...swatches);
      showBrush();
    });
    this.mode.watch(showBrush);
    return palette;
  }
}

/** @type {(spot: import("../board/board.js").Spot) => Cell} */
const unclamped = ({ x, y }) => [Math.floor(y) + 1, Math.floor(x) + 1];

/** @param {import("../store.js").Store} store */
function historyButtons(store) {
  const undo = iconButton("undo", "Undo", () => store.undo());
  const redo = iconButton("redo", "Redo", () => store.redo());
  const update = () => {
    setEnabled(undo, store.canUndo);
    setEnabled(redo, store.canRedo);
  };
  store.subscribe(update);
  update();

  document.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isInOtherField(event.target)) return;
    // On a layout without Latin letters, the key's place decides.
    const key = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) store.redo();
    else store.undo();
  });
  return row(undo, redo);
}
