import { classes } from "../../dom/classes.js";
import { Disclosure, Field, Switch } from "../../dom/controls.jsx";
import { useApp } from "../../state/hooks.js";
import { isOwnProblem } from "../../state/own-names.js";
import styles from "./options.module.css";

const [LEAST_SECONDS, MOST_SECONDS] = [0.1, 3600];

/** @param {{hasGrids: boolean}} props */
export function Options({ hasGrids }) {
  const { settings, route } = useApp();
  const { timeLimitSeconds, maxSize, isDecimal } = settings;
  // A setting that changes the verdict stays visible while the settings are collapsed.
  const changed = [
    timeLimitSeconds.value && `${timeLimitSeconds.value} s per test`,
    hasGrids && maxSize.value && `up to ${maxSize.value} × ${maxSize.value}`,
    hasGrids && isDecimal.value && "decimal answers",
  ].filter(Boolean);
  const summary = (
    <>
      <span>Settings</span> <span class="note">{changed.join(", ")}</span>
    </>
  );
  return (
    <Disclosure summary={summary}>
      <div class={classes("row", styles.options)}>
        <Field label="Time limit (s)">
          <NumberInput
            setting={timeLimitSeconds}
            min={LEAST_SECONDS}
            max={MOST_SECONDS}
            step="any"
            placeholder="by language"
          />
        </Field>
        {hasGrids && (
          <>
            <Field label="Maximum size">
              <NumberInput setting={maxSize} min={1} placeholder="no limit" />
            </Field>
            {!route.value.homework && <Switch setting={isDecimal}>Decimal answers</Switch>}
          </>
        )}
      </div>
    </Disclosure>
  );
}

/**
 * It keeps its own text, so that "0." can be typed on the way to "0.5". Empty counts as 0.
 * @param {{setting: import("@preact/signals-core").Signal<number>, min: number, max?: number, step?: string, placeholder?: string}} props
 */
function NumberInput({ setting, ...rest }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onInput = ({ currentTarget: { value, validity } }) => {
    setting.value = validity.valid ? Number(value) : Number.NaN;
  };
  return <input type="number" defaultValue={String(setting.peek() || "")} onInput={onInput} {...rest} />;
}

/**
 * @param {import("../../state/settings.js").Settings} settings
 * @param {string} problem
 * @returns {string} what is wrong with them, if anything
 */
export function faultIn({ timeLimitSeconds, maxSize }, problem) {
  if (Number.isNaN(timeLimitSeconds.value))
    return `In Settings, the time limit must be from ${LEAST_SECONDS} to ${MOST_SECONDS} seconds, or empty.`;
  return Number.isNaN(maxSize.value) && !isOwnProblem(problem)
    ? "In Settings, the maximum size must be a whole number of at least 1, or empty."
    : "";
}
