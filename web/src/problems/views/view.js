// What a view is, and how it reaches the board beside it.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";

/**
 * @import { Signal } from "@preact/signals-core"
 * @import { Solved, Summaries } from "#bridge"
 * @import { Scene } from "../../board/controller.js"
 * @import { Cell, Grid } from "../../state/grid.js"
 *
 * @typedef {object} View
 * @property {string} id
 * @property {string} label
 * @property {(props: ViewProps) => import("preact").VNode} Panel made anew when the grid's size or Hide changes
 * @property {string} [covered] says what Hide covers here, if anything
 * @property {import("./hiding.js").Safe} [safe] without this, Hide covers all of it
 *
 * @typedef {object} ViewProps
 * @property {Grid} grid
 * @property {Solved | null} solved null until it is known, and while it is hidden
 * @property {boolean} isHidden only for its layout: hiding.js has taken away what must not be shown
 * @property {boolean} isPainting whether the board has a tool that changes cells
 *
 * @typedef {object} Picture what a view adds to the board
 * @property {Scene["overlay"]} [overlay]
 * @property {Scene["heat"]} [heat]
 * @property {Grid | null} [preview] is shown in place of the grid, and cannot be edited
 * @property {import("../../board/pointer.js").Tool} [tool]
 * @property {import("preact").ComponentChildren} [legend]
 *
 * @typedef {object} Host
 * @property {unknown} summary
 * @property {Signal<Picture>} picture
 * @property {import("./memory.js").Memory} memory
 * @property {(id: string) => void} open goes to a view, and takes up its tool
 * @property {(cells: Cell[]) => boolean} zoomTo false if they are too far apart to be read together
 */

export const HostContext = createContext(/** @type {Host | null} */ (null));

export const useHost = () => /** @type {Host} */ (useContext(HostContext));

/**
 * The numbers that come with the answer. While it is hidden, only the safe ones are there.
 * @template {keyof Summaries} Problem
 * @param {Problem} _problem
 */
export const useSummary = (_problem) => /** @type {Partial<Summaries[Problem]>} */ (useHost().summary ?? {});

/**
 * @template T
 * @param {import("./memory.js").Slot<T>} slot
 */
export const useMemory = (slot) => useHost().memory.at(slot);

/** @param {Picture} shown */
export function usePicture(shown) {
  const { picture } = useHost();
  useLayoutEffect(() => {
    picture.value = shown;
    return () => {
      picture.value = {};
    };
  });
}

/** @type {import("./memory.js").Slot<Cell>} */
const SELECTED_CELL = { initial: [1, 1], isSafe: true };

/**
 * The cell under the pointer or cursor, or else the one selected.
 * @returns {[Cell, import("../../board/pointer.js").Tool]}
 */
export function usePointedCell() {
  const selected = useMemory(SELECTED_CELL);
  const [hovered, hover] = useState(/** @type {Cell | null} */ (null));
  /** @param {Cell} cell */
  const choose = (cell) => {
    selected.value = cell;
  };
  return [hovered ?? selected.value, { hover, choose }];
}
