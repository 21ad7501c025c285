// Making a grid of a chosen size: blank, resized, filled or from a seeded pattern.
import { useLayoutEffect, useState } from "preact/hooks";
import { catalogue } from "#bridge";
import { Button, Disclosure, Field } from "../../dom/controls.jsx";
import { explain } from "../../runtime/errors.js";
import { resized, uniform } from "../../state/grid.js";
import { useApp, useTask } from "../../state/hooks.js";
import layout from "./layout.module.css";

const LARGEST_SEED = 1e15;

/** @type {(text: string, low: number, high: number) => boolean} */
const isWholeBetween = (text, low, high) => text !== "" && Number.isInteger(+text) && +text >= low && +text <= high;

/** @param {{state: import("./state.js").SolveState}} props */
export function NewGrid({ state }) {
  const { store, python, tell } = useApp();
  const problem = store.problem.value;
  const { square, patterns, largest_side: largestSide, values } = catalogue.problems[problem];
  const [fields, setFields] = useState({ rows: "", columns: "", pattern: "", seed: "0" });
  const pattern = patterns.includes(fields.pattern) ? fields.pattern : patterns[0];
  // A pattern that is still on its way must not replace a later edit.
  const generating = useTask([problem, store.edits.value]);
  useLayoutEffect(() => {
    const { rows, columns } = state.grid.peek();
    setFields((old) => ({ ...old, rows: String(rows), columns: String(columns) }));
  }, [problem, state.size.value]);

  /** @param {keyof typeof fields} name */
  const bound = (name) => ({
    value: fields[name],
    /** @param {{currentTarget: {value: string}}} event */
    onInput: ({ currentTarget: { value } }) => setFields((old) => ({ ...old, [name]: value })),
  });
  /** @param {(rows: number, columns: number) => unknown} make */
  const withSize = (make) => () => {
    const sides = [fields.rows, square ? fields.rows : fields.columns];
    if (sides.every((side) => isWholeBetween(side, 1, largestSide))) make(+sides[0], +sides[1]);
    else tell({ text: `A side must be a whole number from 1 to ${largestSide}.` });
  };

  const blank = withSize((rows, columns) => {
    store.replaceGrid(uniform(rows, columns, values[0]));
    state.use("draw");
  });
  const resize = withSize((rows, columns) => {
    const grid = store.grid.peek();
    if (grid) store.replaceGrid(resized(grid, rows, columns, values[0]), { isOwn: true });
    else tell({ text: "The input is not a valid grid yet, so there is no grid to resize." });
  });
  const fillAll = withSize((rows, columns) => store.replaceGrid(uniform(rows, columns, state.brush.peek())));
  const generate = withSize((rows, columns) => {
    if (!isWholeBetween(fields.seed, -LARGEST_SEED, LARGEST_SEED))
      return tell({ text: "The seed must be a whole number." });
    const args = { problem, rows, columns, pattern, seed: +fields.seed };
    generating.run((signal) => python.request("solving.generate", args, { signal, isUrgent: true }), {
      onDone: (grid) => store.replaceGrid(grid),
      onError: (error) => tell({ text: explain(error) }),
    });
  });

  return (
    <Disclosure class={layout.newGrid} data-testid="new-grid" summary="New grid">
      <div class="row">
        <Field label={square ? "Rows and columns" : "Rows"}>
          <input type="number" min={1} max={largestSide} {...bound("rows")} />
        </Field>
        {!square && (
          <Field label="Columns">
            <input type="number" min={1} max={largestSide} {...bound("columns")} />
          </Field>
        )}
      </div>
      <div class="row">
        <Button onClick={blank}>Blank</Button>
        <Button onClick={resize}>Resize</Button>
        <Button onClick={fillAll} title={`Fill with the palette's value, ${state.brush.value}`}>
          Fill all
        </Button>
      </div>
      <div class="row">
        <Field label="Pattern">
          <select {...bound("pattern")} value={pattern}>
            {patterns.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </Field>
        <Field label="Seed">
          <input type="number" {...bound("seed")} />
        </Field>
      </div>
      <div class="row">
        <Button onClick={generate}>Generate</Button>
      </div>
    </Disclosure>
  );
}
