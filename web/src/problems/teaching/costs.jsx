// The times of several methods, as bars on a logarithmic scale.

/** @import { MethodCost } from "#bridge" */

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

/** @param {{methods: [name: string, ink: import("./formulas.jsx").Ink, cost: MethodCost | undefined][]}} props */
export function CostBars({ methods }) {
  return (
    <div class="gauges" style={`--limit: ${100 / LONGEST}%`}>
      {methods.map(([name, ink, cost]) => (
        <div class={`gauge ink-${ink}`}>
          <span>{name}</span>
          <b>{cost ? duration(cost.seconds) : "?"}</b>
          <span class="track">
            <span style={`width: ${(100 * (cost?.magnitude ?? 0)) / LONGEST}%`} />
          </span>
        </div>
      ))}
      <small class="limit">1 second</small>
    </div>
  );
}
