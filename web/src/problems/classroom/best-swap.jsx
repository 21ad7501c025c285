// The best swap: before and after, applied once or until none helps.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button, Facts } from "../../dom/controls.jsx";
import { Amount } from "../../dom/numbers.jsx";
import { cellName, exchange, withValues } from "../../state/grid.js";
import { useApp } from "../../state/hooks.js";
import { Result } from "../views/result.jsx";
import { useHost, useMemory, usePicture, useSummary } from "../views/view.js";
import { useClimb } from "./climb.js";
import { drawSwap } from "./overlay.js";
import { SwapChanges, SwapSentence } from "./swap.jsx";
import { TRIED_SEATS, trySwap } from "./try-swap.jsx";

/** @import { Cell } from "../../state/grid.js" */

/** @type {import("../views/view.js").View} */
export const bestSwap = {
  id: "best-swap",
  label: "Best swap",
  Panel: BestSwap,
  covered: "Hide covers the best swap and its gain. Which two would you swap?",
  safe: { summary: ["before"] },
};

/** @param {import("../views/view.js").ViewProps} props */
function BestSwap({ grid, isPainting, isHidden }) {
  const { store } = useApp();
  const { open } = useHost();
  const { before, after, swap } = useSummary("classroom");
  const tried = useMemory(TRIED_SEATS);
  const climb = useClimb(grid, swap);
  const showMe = useShowMe(swap?.seats);
  const [wantsAfter, setWantsAfter] = useState(false);
  // Painting is always on the grid that is shown.
  useLayoutEffect(() => setWantsAfter((wants) => wants && !isPainting), [isPainting]);
  useLayoutEffect(() => setWantsAfter(false), [grid]);
  const preview = useMemo(
    () => (wantsAfter && swap ? withValues(grid, exchange(grid, ...swap.seats)) : null),
    [wantsAfter, swap],
  );

  const canAct = Boolean(swap) && !climb.isClimbing;
  usePicture({
    preview,
    legend: !isHidden && (
      <>
        {grid.rows} × {grid.columns}
        <div class="segments">
          <Button aria-pressed={!preview} onClick={() => setWantsAfter(false)}>
            Before
          </Button>
          <Button aria-pressed={Boolean(preview)} onClick={showAfter} isEnabled={canAct}>
            After
          </Button>
        </div>
      </>
    ),
    overlay: (pen) => swap && drawSwap(pen, swap.seats, swap.changes),
    tool: {
      choose(cell) {
        tried.value = [cell];
        open(trySwap.id);
      },
    },
  });
  function showAfter() {
    open(bestSwap.id);
    setWantsAfter(true);
  }

  return (
    <>
      <Result value={after && { grid, swap }}>
        {(shown) =>
          shown.swap ? (
            <SwapSentence grid={shown.grid} seats={shown.swap.seats}>
              <Button class="link" onClick={showMe.next} isEnabled={canAct}>
                Show me
              </Button>
            </SwapSentence>
          ) : (
            <p>No swap helps: none raises the total attention.</p>
          )
        }
      </Result>
      <Result value={before && { before, after }}>{(totals) => <Totals {...totals} />}</Result>
      <div class="row" hidden={isHidden}>
        <Button onClick={() => swap && store.swapCells(...swap.seats)} isEnabled={canAct}>
          Apply
        </Button>
        <Button
          class="quiet"
          onClick={climb.isClimbing ? climb.stop : climb.start}
          isEnabled={canAct || climb.isClimbing}
        >
          {climb.isClimbing ? "Stop" : "Keep applying"}
        </Button>
      </div>
      <p role="status">{showMe.status || climb.status}</p>
      {swap !== null && <Result value={swap}>{(shown) => <SwapChanges swap={shown} />}</Result>}
      <p class="note">Select any seat to try a swap of your own.</p>
    </>
  );
}

/** @param {{before: import("#bridge").Exact, after?: import("#bridge").Exact}} props */
function Totals({ before, after }) {
  return (
    <Facts
      entries={[
        ["Total before", <Amount value={before} />],
        ["Total after", after ? <Amount value={after} /> : "hidden"],
      ]}
    />
  );
}

/**
 * Zooms to both seats or, where they are too far apart to be read together, to each in turn.
 * @param {Cell[] | undefined} seats
 */
function useShowMe(seats) {
  const { zoomTo } = useHost();
  const [visit, setVisit] = useState({ seats, index: -1 });
  const index = visit.seats === seats ? visit.index : -1;
  const seat = seats?.[index];
  return {
    status: seat && `This is ${cellName(seat)}. Show me again goes to the other seat.`,
    next() {
      if (!seats || zoomTo(seats)) return;
      const following = (index + 1) % seats.length;
      zoomTo([seats[following]]);
      setVisit({ seats, index: following });
    },
  };
}
