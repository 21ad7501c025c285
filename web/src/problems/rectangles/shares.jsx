// The answer, split by value and by cell.
import { useCallback } from "preact/hooks";
import { Facts } from "../../dom/controls.jsx";
import { Amount } from "../../dom/numbers.jsx";
import { cellName } from "../../state/grid.js";
import { useRequest } from "../../state/hooks.js";
import { useHeatMap } from "../views/heat-map.jsx";
import { Failure, Result } from "../views/result.jsx";
import { usePicture, usePointedCell } from "../views/view.js";
import styles from "./rectangles.module.css";
import { Value } from "./value.jsx";

/** @type {import("../views/view.js").View} */
export const shares = {
  id: "shares",
  label: "Shares",
  Panel: Shares,
  covered: "Hide covers the shares, since they add up to the answer.",
};

/** @param {import("../views/view.js").ViewProps} props */
function Shares({ grid }) {
  const [cell, tool] = usePointedCell();
  const share = useRequest("rectangles.share", { grid, cell });
  const map = useRequest("rectangles.share_map", { grid });
  const split = useRequest("rectangles.split", { grid });
  // Or else each step of progress would paint a million cells again.
  const overlay = useCallback((/** @type {import("../../board/pen.js").Pen} */ pen) => pen.ring(cell), [cell]);
  usePicture({ ...useHeatMap("Share", grid, map), tool, overlay });

  return (
    <>
      <Result value={share.reply && { cell, share: share.reply }} asked={share}>
        {(shown) => <Facts entries={[[`Share of ${cellName(shown.cell)}`, <Amount value={shown.share} />]]} />}
      </Result>
      <Failure {...map} />
      <h3>The answer by value</h3>
      <Result value={split.reply} asked={split}>
        {({ parts }) =>
          parts.map(({ value, part, portion }) => (
            <div class={styles.valueShare} data-testid="value-share">
              <Value value={value} />
              <div>
                <Amount value={part} />
                <div class={styles.bar} style={{ width: `${100 * portion}%` }} />
              </div>
            </div>
          ))
        }
      </Result>
      <p class="note">
        A cell's share is how much it adds to the answer, by pairing with equal cells. Point at a cell to see its share.
      </p>
    </>
  );
}
