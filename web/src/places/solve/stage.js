// Joins the board to the store, the tools and the present view, and writes its caption.
import { catalogue } from "gridlens:build";
import { Board } from "../board/board.js";
import { levelColour } from "../board/colours.js";
import { ZOOM_STEP } from "../board/keyboard.js";
import { valueAt } from "../grid.js";
import { byId, fill, h } from "./dom.js";
import { Explorer } from "./explorer.js";
import { iconButton } from "./icons.js";
import { showOutcome } from "./messages.js";
import { place } from "./numbers.js";
import { isDark } from "./theme.js";

const RAMP_STOPS = 9;

/**
 * @param {import("../main.js").App} app
 * @param {import("./tools.js").Tools} tools
 */
export function mountStage(app, tools) {
  const { store, solving } = app;
  /** @type {import("../grid.js").Cell | null} */
  let hovered = null;
  const activeView = () => (store.grid ? explorer.view : null);

  /** @returns {import("../board/board.js").Scene} */
  function scene() {
    const view = activeView();
    return {
      grid: view?.preview?.() ?? store.sheet.grid,
      values: catalogue.problems[store.problem].values,
      heat: view?.heat?.() ?? null,
      overlay: view?.overlay,
    };
  }

  function redraw() {
    board.redraw();
    byId("veil").hidden = store.grid !== null;
    showLegend(scene().grid, activeView()?.heat?.());
    showReadout();
  }

  function showReadout() {
    const { grid } = scene();
    const cell = hovered && hovered[0] <= grid.rows && hovered[1] <= grid.columns ? hovered : null;
    byId("readout").textContent = cell ? `${place(cell)}: ${valueAt(grid, cell)}` : "";
  }

  /** @type {Explorer} */
  const explorer = new Explorer(app, { redraw, zoomTo, explore: () => tools.mode.set("explore") });
  const board = new Board(/** @type {HTMLCanvasElement} */ (byId("board")), {
    scene,
    tool: () => tools.current(activeView()?.tool ?? {}),
    onHover(cell) {
      hovered = cell;
      showReadout();
    },
    onDigit(cell, digit) {
      const { values } = catalogue.problems[store.problem];
      if (values.includes(digit)) store.setCells([[cell, digit]]);
      else showOutcome(`A cell here holds ${values[0]} to ${values.at(-1)}, not ${digit}.`);
    },
  });

  /** @param {import("../grid.js").Cell[]} cells */
  function zoomTo(cells) {
    board.viewport.zoomTo(cells);
    board.canvas.scrollIntoView({ block: "nearest" });
  }

  fill(
    byId("zooming"),
    iconButton("further", "Zoom out", () => board.viewport.zoomBy(1 / ZOOM_STEP)),
    iconButton("closer", "Zoom in", () => board.viewport.zoomBy(ZOOM_STEP)),
    iconButton("fit", "Fit", () => board.viewport.fit()),
  );
  solving.subscribe(redraw);
  isDark.watch(() => board.redraw());
  return board;
}

/**
 * Values need no legend of their own: the palette is one.
 * @param {import("../grid.js").Grid} grid
 * @param {import("./explorer.js").HeatMap | null} [heat]
 */
function showLegend(grid, heat) {
  if (!heat) return fill(byId("legend"), `${grid.rows} × ${grid.columns}`);
  const stops = Array.from({ length: RAMP_STOPS }, (_, stop) =>
    levelColour(heat, heat.low + ((heat.high - heat.low) * stop) / (RAMP_STOPS - 1)),
  );
  const ramp = h("span", { class: "ramp", style: `background: linear-gradient(90deg, ${stops.join()})` });
  fill(byId("legend"), h("b", {}, heat.name), h("span", {}, heat.lowLabel), ramp, h("span", {}, heat.highLabel));
}
