import { catalogue } from "#bridge";
import { Button } from "../../dom/controls.jsx";
import { PROBLEMS } from "../../problems/index.js";
import { sampleGrid } from "../../state/answer.js";
import { useApp } from "../../state/hooks.js";

/** The official samples, and the examples. */
export function Samples() {
  const { store } = useApp();
  const problem = store.problem.value;
  const { samples } = catalogue.problems[problem];
  return (
    <fieldset id="samples" class="row" aria-label="Samples">
      {samples.map((_, index) => (
        <Button onClick={() => store.replaceGrid(sampleGrid(problem, index))}>
          {samples.length > 1 ? `Sample ${index + 1}` : "Sample"}
        </Button>
      ))}
      {PROBLEMS[problem].examples.map(([label, sketch]) => (
        <Button onClick={() => store.replaceGrid(sketched(sketch))}>{label}</Button>
      ))}
    </fieldset>
  );
}

/** @param {string} sketch */
function sketched(sketch) {
  const rows = sketch.split("/");
  return { rows: rows.length, columns: rows[0].length, cells: Uint8Array.from(rows.join(""), Number) };
}
