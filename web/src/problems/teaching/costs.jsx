// The times of several methods, as bars on a logarithmic scale.

import { classes } from "../../dom/classes.js";
import styles from "./costs.module.css";
import { INK } from "./inks.js";

/** @import { MethodCost } from "#bridge" */
/** @import { Ink } from "./formulas.jsx" */

// The scale ends at this magnitude, and one second is at 1.
const LONGEST = 1.75;

/** @type {[unit: string, seconds: number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
  ["millisecond", 0.001],
];

/** @param {number} seconds */
function duration(seconds) {
  const [unit, length] = UNITS.find(([, each]) => seconds >= each) ?? [];
  if (!length) return "under a millisecond";
  return (seconds / length).toLocaleString("en", {
    style: "unit",
    unit,
    unitDisplay: "long",
    maximumSignificantDigits: 2,
  });
}

/** @param {{methods: [name: string, ink: Ink, cost: MethodCost | undefined][]}} props */
export function CostBars({ methods }) {
  const bars = methods.map(([name, ink, cost]) => ({
    name,
    ink,
    amount: cost ? duration(cost.seconds) : "?",
    length: (cost?.magnitude ?? 0) / LONGEST,
  }));
  return <Gauges bars={bars} limit={{ name: "1 second", length: 1 / LONGEST }} />;
}

/**
 * Bars against a limit. A length is a share of the whole width.
 * @param {{bars: {name: string, ink: Ink, amount: string, length: number}[], limit: {name: string, length: number}}} props
 */
export function Gauges({ bars, limit }) {
  return (
    <div class={styles.gauges} style={`--limit: ${100 * limit.length}%`}>
      {bars.map(({ name, ink, amount, length }) => (
        <div class={classes(styles.gauge, INK[ink])}>
          <span>{name}</span>
          <b>{amount}</b>
          <span class={styles.track}>
            <span style={`width: ${100 * length}%`} />
          </span>
        </div>
      ))}
      <small class={styles.limit}>{limit.name}</small>
    </div>
  );
}
