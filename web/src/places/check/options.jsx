import { Field, Switch } from "../../dom/controls.jsx";
import { useApp } from "../../state/hooks.js";

const [LEAST_SECONDS, MOST_SECONDS] = [0.1, 3600];

export function Options() {
  const { timeLimitSeconds, maxSize, isDecimal, isHidden } = useApp().settings;
  return (
    <div class="row options">
      <Field label="Time limit (s)">
        <NumberInput setting={timeLimitSeconds} min={LEAST_SECONDS} max={MOST_SECONDS} step="any" required />
      </Field>
      <Field label="Maximum size">
        <NumberInput setting={maxSize} min={1} placeholder="no limit" />
      </Field>
      <Switch setting={isDecimal}>Decimal answers</Switch>
      <Switch setting={isHidden}>Hide</Switch>
    </div>
  );
}

/**
 * It keeps its own text, so that "0." can be typed on the way to "0.5". Empty counts as 0.
 * @param {{setting: import("@preact/signals-core").Signal<number>, min: number, max?: number, step?: string, required?: boolean, placeholder?: string}} props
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
 * @returns {import("./checker.js").Limits | string} or what is wrong with them
 */
export function limitsOf({ timeLimitSeconds, maxSize }) {
  if (!timeLimitSeconds.value) return `The time limit must be from ${LEAST_SECONDS} to ${MOST_SECONDS} seconds.`;
  if (Number.isNaN(maxSize.value)) return "The maximum size must be a whole number from 1, or empty.";
  return { seconds: timeLimitSeconds.value, maxSize: maxSize.value || null };
}
