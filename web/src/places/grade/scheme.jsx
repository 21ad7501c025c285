// What a class is marked on, and what each group of tests is worth.
import { useLayoutEffect, useState } from "preact/hooks";
import { catalogue } from "#bridge";
import { classes } from "../../dom/classes.js";
import { Disclosure, Field } from "../../dom/controls.jsx";
import { changeScheme } from "../../state/grading-class.js";
import { useRequest } from "../../state/hooks.js";
import { isOwnProblem, nameIn } from "../../state/own-names.js";
import { useOwnProblems } from "../own/hooks.js";
import styles from "./scheme.module.css";

/**
 * @import { Scoring } from "#bridge"
 * @import { Grading } from "../../state/grading.js"
 * @import { Scheme } from "../../state/grading-class.js"
 */

const MOST_WEIGHT = 1000;
// A problem with more groups than this has one for each test.
const MOST_WEIGHTED = 20;

/**
 * The scheme that the next class gets. Its problem follows the header's.
 * @returns {[Scheme, (change: Partial<Scheme>) => void]}
 */
export function useNewScheme() {
  const problem = useOwnProblems().own.selected.value;
  const [scheme, setScheme] = useState(/** @type {Scheme} */ ({ problem, isDecimal: false, weights: null }));
  /** @param {Partial<Scheme>} change */
  const change = (change) => setScheme((old) => ({ ...old, ...change }));
  useLayoutEffect(() => change(changeOfProblem(scheme.problem, problem)), [problem]);
  return [scheme, change];
}

/** @type {(old: string, problem: string) => Partial<Scheme>} An own problem has its own groups, and its own way to compare. */
const changeOfProblem = (old, problem) =>
  [old, problem].some(isOwnProblem) ? { problem, isDecimal: false, weights: null } : { problem };

/** @param {{scheme: Scheme, onChange: (change: Partial<Scheme>) => void}} props */
export function SchemeChoice({ scheme: { problem, isDecimal }, onChange }) {
  const inUse = useOwnProblems().own.inUse.value;
  return (
    <div class={classes("row", styles.choice)}>
      <Field label="Problem">
        <select
          value={problem}
          onChange={({ currentTarget }) => onChange(changeOfProblem(problem, currentTarget.value))}
        >
          {Object.entries(catalogue.problems).map(([name, { title }]) => (
            <option value={name}>{title}</option>
          ))}
          <option value="auto">Both problems</option>
          {isOwnProblem(problem) && problem !== inUse && (
            <option value={problem}>As chosen earlier: {nameIn(problem)}</option>
          )}
          <option value={inUse}>Your problem: {nameIn(inUse)}</option>
        </select>
      </Field>
      {!isOwnProblem(problem) && (
        <Field label="Answers">
          <select
            value={isDecimal ? "decimal" : "fraction"}
            onChange={({ currentTarget }) => onChange({ isDecimal: currentTarget.value === "decimal" })}
          >
            <option value="fraction">Exact fractions</option>
            <option value="decimal">Decimals</option>
          </select>
        </Field>
      )}
    </div>
  );
}

/** @param {{grading: Grading}} props */
export function SchemeSettings({ grading }) {
  const { scheme } = grading.kept.value;
  const { reply: scoring } = useRequest("grading.scoring", { problem: grading.problems.value[0] });
  return (
    <Disclosure summary="Problem and weights">
      <SchemeChoice scheme={scheme} onChange={(change) => grading.markOn(change)} />
      {scoring && Object.keys(scoring.titles).length <= MOST_WEIGHTED && (
        <WeightFields grading={grading} scoring={scoring} />
      )}
    </Disclosure>
  );
}

/** @param {{grading: Grading, scoring: Scoring}} props */
function WeightFields({ grading, scoring }) {
  /** @type {Record<string, number>} */
  const weights = grading.kept.value.scheme.weights ?? scoring.weights;

  /** @type {(group: string, field: HTMLInputElement) => void} */
  function onInput(group, field) {
    const changed = { ...weights, [group]: field.valueAsNumber };
    if (field.validity.valid && Object.values(changed).some(Boolean)) grading.edit(changeScheme({ weights: changed }));
  }
  return (
    <>
      <div class={classes("row", styles.weights)}>
        {Object.entries(scoring.titles).map(([group, title]) => (
          <Field label={title}>
            {/* It keeps its own text while that is typed, and shows the weight in use once it is left. */}
            <input
              type="number"
              min={0}
              max={MOST_WEIGHT}
              step="any"
              required
              ref={(field) => void (field && field !== document.activeElement && show(field, weights[group]))}
              onInput={({ currentTarget }) => onInput(group, currentTarget)}
              onBlur={({ currentTarget }) => show(currentTarget, weights[group])}
            />
          </Field>
        ))}
      </div>
      <p class="note">{scoring.rule}</p>
    </>
  );
}

/** @type {(field: HTMLInputElement, weight?: number) => void} */
function show(field, weight = 0) {
  field.valueAsNumber = weight;
}
