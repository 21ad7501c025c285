// The running mean, plotted. Loaded when the first pick is dealt.
import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { FONT } from "../../board/cells.js";
import { isDark, themeColour } from "../../dom/theme.js";

const HEIGHT = 150;
const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

/** @typedef {{points: [dealt: number, mean: number][], exact: number | null}} PlotProps */

/** @param {PlotProps} props */
export function Plot({ points, exact }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const plot = useRef(/** @type {uPlot | null} */ (null));
  useLayoutEffect(() => {
    const parent = /** @type {HTMLElement} */ (box.current);
    const created = create(parent);
    const resizes = new ResizeObserver(() => created.setSize({ width: parent.clientWidth, height: HEIGHT }));
    resizes.observe(parent);
    plot.current = created;
    return () => {
      resizes.disconnect();
      created.destroy();
    };
  }, []);
  useLayoutEffect(() => {
    plot.current?.setData([points.map(([dealt]) => dealt), points.map(([, mean]) => mean), points.map(() => exact)]);
  }, [points, exact, isDark.value]);
  return <div ref={box} role="img" aria-label="The running mean of the scores dealt" />;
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
  return new uPlot(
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
}
