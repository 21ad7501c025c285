// Where a grid comes from besides the editor: samples, blank grids and seeded patterns.
import { catalogue } from "gridlens:build";
import { resized, uniform } from "../grid.js";
import { PROBLEMS } from "../problems/index.js";
import { sampleGrid } from "../solving.js";
import { toText } from "../text.js";
import { button, byId, disclosure, field, fill, h, note, row } from "./dom.js";
import { explain, showOutcome } from "./messages.js";

/**
 * @param {import("../main.js").App} app
 * @param {import("./tools.js").Tools} tools
 */
export function mountSources(app, tools) {
  const { store } = app;
  const maker = gridMaker(app, tools);
  const statement = h("div", { class: "stack statement" });
  const about = disclosure("The problem", statement);
  about.open = matchMedia("(width >= 66rem)").matches;
  fill(byId("input-more"), disclosure("New grid", ...maker), about);

  store.watchProblem((name) => {
    const { examples, origin, statement: paragraphs } = PROBLEMS[name];
    const { samples } = catalogue.problems[name];
    fill(
      byId("samples"),
      ...samples.map((_, index) =>
        button(samples.length > 1 ? `Sample ${index + 1}` : "Sample", () => store.setGrid(sampleGrid(name, index))),
      ),
      ...examples.map(([label, text]) => button(label, () => store.setText(toText(text)))),
    );
    const judge = h(
      "a",
      { href: `https://www.acmicpc.net/problem/${origin.number}`, rel: "noreferrer", target: "_blank" },
      `Baekjoon ${origin.number}`,
    );
    fill(
      statement,
      ...paragraphs.map((text) => h("p", {}, text)),
      note(`After “${origin.title}”, ${origin.contest}; `, judge, ", which asks for a decimal."),
    );
  });
}

/**
 * @param {import("../main.js").App} app
 * @param {import("./tools.js").Tools} tools
 */
function gridMaker({ store, python }, tools) {
  const [rows, columns] = [0, 1].map(() => h("input", { type: "number", min: 1, required: true }));
  const [rowsField, columnsField] = [field("Rows", rows), field("Columns", columns)];
  const pattern = h("select");
  const seed = h("input", { type: "number", value: 0, min: -1e15, max: 1e15, required: true });
  const facts = () => catalogue.problems[store.problem];
  let pending = new AbortController();
  let shownSize = "";

  function showSize() {
    const { grid } = store.sheet;
    const size = `${store.problem} ${grid.rows} ${grid.columns}`;
    if (size !== shownSize) [rows.valueAsNumber, columns.valueAsNumber, shownSize] = [grid.rows, grid.columns, size];
  }
  store.watchProblem(() => {
    const { square, patterns, largestSide } = facts();
    rows.max = columns.max = String(largestSide);
    columnsField.hidden = square;
    fill(rowsField.children[0], square ? "Rows and columns" : "Rows");
    fill(pattern, ...patterns.map((name) => h("option", {}, name)));
  });
  showSize();
  store.subscribe(({ kind }) => {
    showSize();
    // A pattern that is still on its way must not replace a later edit.
    if (kind !== "read") pending.abort();
  });

  /** @param {(rows: number, columns: number) => unknown} make */
  const withSize = (make) => () => {
    const across = facts().square ? rows : columns;
    if (rows.validity.valid && across.validity.valid) make(rows.valueAsNumber, across.valueAsNumber);
    else showOutcome(`A side must be a whole number from 1 to ${facts().largestSide}.`);
  };

  const blank = withSize((height, width) => {
    store.setGrid(uniform(height, width, facts().values[0]));
    tools.mode.set("draw");
  });
  const resize = withSize((height, width) => {
    if (store.grid) store.setGrid(resized(store.grid, height, width, facts().values[0]));
    else showOutcome("The input has not been read, so there is no grid to resize.");
  });
  const fillAll = () => store.setGrid(uniform(store.sheet.grid.rows, store.sheet.grid.columns, tools.brush));
  const generate = withSize(async (height, width) => {
    if (!seed.validity.valid) return showOutcome("The seed must be a whole number.");
    pending.abort();
    pending = new AbortController();
    const { signal } = pending;
    const args = {
      problem: store.problem,
      rows: height,
      columns: width,
      pattern: pattern.value,
      seed: seed.valueAsNumber,
    };
    try {
      const { data } = await python.request("generate", args, { signal, isUrgent: true });
      store.setGrid({ rows: height, columns: width, cells: data });
    } catch (error) {
      if (!signal.aborted) showOutcome(explain(error));
    }
  });

  const patternField = field("Pattern", pattern);
  patternField.style.flexGrow = "4";
  return [
    row(rowsField, columnsField),
    row(
      button("Blank", blank),
      button("Resize", resize),
      button("Fill all", fillAll, { title: "Fill with the palette's value" }),
    ),
    row(patternField, field("Seed", seed)),
    row(button("Generate", generate)),
  ];
}
