// The running mean, plotted. Loaded when the first pick is dealt.
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { FONT } from "../../board/cells.js";
import { isDark, themeColour } from "../../ui/theme.js";

const HEIGHT = 170;
const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

/** @type {uPlot | undefined} */
let plot;

/**
 * @param {HTMLElement} parent
 * @param {[dealt: number, mean: number][]} points
 * @param {number | null} exact
 */
export function plotMean(parent, points, exact) {
  plot ??= create(parent);
  plot.setData([points.map(([dealt]) => dealt), points.map(([, mean]) => mean), points.map(() => exact)]);
}

/** @param {HTMLElement} parent */
function create(parent) {
  /** @type {uPlot.Axis} */
  const axis = {
    font: `11px ${FONT}`,
    stroke: () => themeColour("muted"),
    grid: { stroke: () => themeColour("line"), width: 1 },
    ticks: { show: false },
    values: (_, ticks) => ticks.map((tick) => (tick === null ? "" : short.format(tick))),
  };
  const created = new uPlot(
    {
      width: parent.clientWidth,
      height: HEIGHT,
      legend: { show: false },
      cursor: { show: false },
      // The mean settles with the square root of the picks, which a logarithmic axis shows at every stage.
      scales: { x: { time: false, distr: 3, range: (_, __, most) => [1, Math.max(10, most)] } },
      axes: [
        { ...axis, size: 26, grid: { show: false } },
        { ...axis, size: 52 },
      ],
      series: [
        {},
        { stroke: () => themeColour("blue"), width: 2 },
        { stroke: () => themeColour("accent"), width: 1.5, dash: [6, 5], points: { show: false } },
      ],
    },
    [[], [], []],
    parent,
  );
  new ResizeObserver(
    () => parent.clientWidth && created.setSize({ width: parent.clientWidth, height: HEIGHT }),
  ).observe(parent);
  isDark.watch(() => created.redraw(false));
  return created;
}
