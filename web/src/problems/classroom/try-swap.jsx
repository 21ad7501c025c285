// Any swap at all: one seat against every other, then against one.
import { Button, Facts } from "../../dom/controls.jsx";
import { Amount, signed } from "../../dom/numbers.jsx";
import { cellName, isSameCell } from "../../state/grid.js";
import { useApp, useRequest } from "../../state/hooks.js";
import { useHeatMap } from "../views/heat-map.jsx";
import { Failure, Result } from "../views/result.jsx";
import { useMemory, usePicture } from "../views/view.js";
import { drawSwap } from "./overlay.js";
import { SwapChanges, SwapSentence } from "./swap.jsx";

/** @import { Cell } from "../../state/grid.js" */

/** @type {import("../views/memory.js").Slot<Cell[]>} */
export const TRIED_SEATS = { initial: [] };

/** @type {import("../views/view.js").View} */
export const trySwap = {
  id: "try-swap",
  label: "Try a swap",
  Panel: TrySwap,
  covered: "Hide covers the gains. Mark a guess, then turn Hide off to see how it does.",
  safe: {},
};

/** @param {import("../views/view.js").ViewProps} props */
function TrySwap({ grid }) {
  const { store } = useApp();
  const tried = useMemory(TRIED_SEATS);
  const seats = tried.value;
  const [first, second] = seats;
  const map = useRequest("classroom.swap_map", first ? { grid, cell: first } : null);
  const swap = useRequest("classroom.swap", second ? { grid, first, second } : null);
  const heatMap = useHeatMap("Gain", grid, map, { isSigned: true });

  /** @param {Cell[]} chosen */
  const select = (chosen) => {
    tried.value = chosen;
  };
  usePicture({
    ...(first && heatMap),
    overlay: (pen) => drawSwap(pen, seats, swap.reply?.changes),
    tool: {
      choose: (cell) => select(seats.length !== 1 ? [cell] : isSameCell(cell, first) ? [] : [first, cell]),
      dismiss: () => select([]),
    },
  });
  function apply() {
    select([]);
    store.swapCells(first, second);
  }

  return (
    <>
      {!first && <p>Select a seat, and then another to swap it with.</p>}
      {first && !second && (
        <p>
          Select a seat to swap with {cellName(first)}. {heatMap.heat && "Orange ones gain, and purple ones lose."}
        </p>
      )}
      {second && <SwapSentence grid={grid} seats={seats} />}
      {second && (
        <Result value={swap.reply} asked={swap}>
          {(shown) => <Gains {...shown} />}
        </Result>
      )}
      <div class="row">
        <Button onClick={apply} isEnabled={Boolean(second)}>
          Apply
        </Button>
        <Button onClick={() => select([])} isEnabled={Boolean(first)}>
          Clear
        </Button>
      </div>
      <Failure {...map} />
      {second && <Result value={swap.reply}>{(shown) => <SwapChanges swap={shown} />}</Result>}
    </>
  );
}

/** @param {import("#bridge").ClassroomSwapInParts} swap */
function Gains({ digits: [one, other], there, back, extra, gain }) {
  /** @type {[string, import("#bridge").Exact | null][]} */
  const gains = [
    [`The ${one}'s seat takes the ${other}`, there],
    [`The ${other}'s seat takes the ${one}`, back],
    ["They are neighbours: their edge stays", extra],
    ["Gain", gain],
  ];
  return (
    <Facts
      entries={gains.flatMap(([name, value]) => (value ? [[name, <Amount value={value} write={signed} />]] : []))}
    />
  );
}
