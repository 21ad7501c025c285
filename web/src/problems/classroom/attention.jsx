// Every seat's attention, and one seat's sum.
import { Facts } from "../../dom/controls.jsx";
import { Amount, plain } from "../../dom/numbers.jsx";
import { cellName } from "../../state/grid.js";
import { useRequest } from "../../state/hooks.js";
import { useHeatMap } from "../views/heat-map.jsx";
import { Failure, Result } from "../views/result.jsx";
import { usePicture, usePointedCell, useSummary } from "../views/view.js";
import views from "../views/views.module.css";
import { Digit } from "./digit.jsx";

/** @type {import("../views/view.js").View} */
export const attention = {
  id: "attention",
  label: "Attention",
  Panel: Attention,
  safe: { requests: ["classroom.seat", "classroom.attention_map"], summary: ["before"] },
};

/** @param {import("../views/view.js").ViewProps} props */
function Attention({ grid }) {
  const { before } = useSummary("classroom");
  const [cell, tool] = usePointedCell();
  const seat = useRequest("classroom.seat", { grid, cell });
  const map = useRequest("classroom.attention_map", { grid });
  usePicture({
    ...useHeatMap("Attention", grid, map),
    tool,
    overlay(pen) {
      for (const neighbour of seat.reply?.neighbours ?? []) pen.outline(neighbour.seat);
      pen.ring(cell);
    },
  });

  return (
    <>
      <Result value={seat.reply && { ...seat.reply, cell }} asked={seat}>
        {(shown) => <Seat {...shown} />}
      </Result>
      <Result value={before}>
        {(total) => <Facts entries={[["Total of all seats", <Amount value={total} />]]} />}
      </Result>
      <Failure {...map} />
      <p class="note">Attention is the mean difference from the neighbours. Point at a seat, or select it.</p>
    </>
  );
}

/** @param {import("#bridge").ClassroomSeat & {cell: import("../../state/grid.js").Cell}} props */
function Seat({ cell, digit, neighbours, differences, attention }) {
  const isAlone = neighbours.length === 0;
  return (
    <>
      <p>
        The <Digit digit={digit} /> at {cellName(cell)} sits {isAlone ? "alone." : "by"}
        {neighbours.map((neighbour) => [" ", <Digit digit={neighbour.digit} />])}
      </p>
      <p class={views.equation} data-testid="equation">
        {isAlone ? "Attention" : `(${differences.join(" + ")})/${differences.length}`} = <b>{plain(attention)}</b>
      </p>
    </>
  );
}
