import { catalogue } from "#bridge";
import { classes } from "../../dom/classes.js";
import { Button } from "../../dom/controls.jsx";
import { solvedGrid } from "../../state/answer.js";
import { useApp } from "../../state/hooks.js";
import layout from "./layout.module.css";

/** The official samples, and the examples. */
export function Samples() {
  const { store } = useApp();
  const { samples, examples } = catalogue.problems[store.problem.value];
  const official = samples.map((sample, index) => [samples.length > 1 ? `Sample ${index + 1}` : "Sample", sample]);
  return (
    <fieldset class={classes("row", layout.samples)} aria-label="Samples">
      {Object.entries({ ...Object.fromEntries(official), ...examples }).map(([name, sample]) => (
        <Button onClick={() => store.replaceGrid(solvedGrid(sample))}>{name}</Button>
      ))}
    </fieldset>
  );
}
