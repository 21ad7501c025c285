// What the class is marked on, and what each group of tests is worth.
import { catalogue } from "#bridge";
import { Disclosure, Field } from "../../dom/controls.jsx";
import { GROUP_NAMES } from "../check/report.jsx";

/** @import { Grading, Scheme, Weights } from "../../state/grading.js" */

const MOST_WEIGHT = 1000;

/** @type {(grading: Grading, change: Partial<Scheme>) => void} */
function change({ scheme }, change) {
  scheme.value = { ...scheme.value, ...change };
}

/** @param {{grading: Grading}} props */
export function SchemeChoice({ grading }) {
  const { problem, isDecimal } = grading.scheme.value;
  return (
    <div class="row">
      <select
        aria-label="The problems to mark"
        value={problem}
        onChange={({ currentTarget }) => change(grading, { problem: currentTarget.value })}
      >
        <option value="auto">Both problems</option>
        {Object.entries(catalogue.problems).map(([name, { title }]) => (
          <option value={name}>{title} only</option>
        ))}
      </select>
      <select
        aria-label="The form of the answers"
        value={isDecimal ? "decimal" : "fraction"}
        onChange={({ currentTarget }) => change(grading, { isDecimal: currentTarget.value === "decimal" })}
      >
        <option value="fraction">Exact fractions</option>
        <option value="decimal">Decimal answers</option>
      </select>
    </div>
  );
}

/** @param {{grading: Grading}} props */
export function WeightFields({ grading }) {
  const weights = /** @type {Weights} */ (grading.scheme.value.weights);
  const groups = /** @type {(keyof Weights)[]} */ (Object.keys(weights));

  /** @type {(group: keyof Weights, field: HTMLInputElement) => void} */
  function onInput(group, field) {
    const changed = { ...weights, [group]: field.valueAsNumber };
    if (field.validity.valid && Object.values(changed).some(Boolean)) change(grading, { weights: changed });
  }
  return (
    <Disclosure summary={`Weights: ${groups.map((group) => weights[group]).join(" · ")}`}>
      <div class="row weights">
        {groups.map((group) => (
          <Field label={GROUP_NAMES[group]}>
            {/* It keeps its own text while that is typed, and shows the weight in use once it is left. */}
            <input
              type="number"
              min={0}
              max={MOST_WEIGHT}
              step="any"
              required
              defaultValue={weights[group]}
              onInput={({ currentTarget }) => onInput(group, currentTarget)}
              onBlur={({ currentTarget }) => Object.assign(currentTarget, { value: weights[group] })}
            />
          </Field>
        ))}
      </div>
      <p class="note">
        A group of tests counts only if all of it passes, and right values in the wrong form earn three quarters. Marks
        are scaled to 100.
      </p>
    </Disclosure>
  );
}
