// Applying the best swap again and again, as one undo step.
import { useLayoutEffect, useState } from "preact/hooks";
import { prefersStillness } from "../../dom/page.js";
import { useApp } from "../../state/hooks.js";

/**
 * @import { ClassroomSwapInParts as Swap, Grid } from "#bridge"
 * @typedef {{gesture: symbol, swaps: number, reached: Grid | null, isStopped?: boolean}} Climb
 */

// The first swaps are slow enough to follow, and then it gathers speed.
const FIRST_PAUSE_MS = 450;
const QUICKENING = 0.8;

/**
 * @param {Grid} grid
 * @param {Swap | null | undefined} swap the best one: null if none helps, and undefined until that is known
 */
export function useClimb(grid, swap) {
  const { store } = useApp();
  const [latest, setLatest] = useState(/** @type {Climb | null} */ (null));
  // Any other edit ends it.
  const climb = latest?.reached === grid ? latest : null;
  const isClimbing = Boolean(climb && !climb.isStopped && swap !== null);

  /** @param {Omit<Climb, "reached">} from */
  function step({ gesture, swaps }) {
    if (!swap || store.grid.peek() !== grid) return;
    store.swapCells(...swap.seats, gesture);
    setLatest({ gesture, swaps: swaps + 1, reached: store.grid.peek() });
  }
  useLayoutEffect(() => {
    if (!climb) return setLatest((present) => (present === latest ? null : present));
    if (!isClimbing) return;
    const timer = setTimeout(() => step(climb), prefersStillness() ? 0 : FIRST_PAUSE_MS * QUICKENING ** climb.swaps);
    return () => clearTimeout(timer);
  }, [climb, swap]);

  return {
    isClimbing,
    status: climb ? statusOf(climb, isClimbing) : "",
    start: () => step({ gesture: Symbol(), swaps: 0 }),
    stop: () => setLatest((present) => present && { ...present, isStopped: true }),
  };
}

/**
 * @param {Climb} climb
 * @param {boolean} isClimbing
 */
function statusOf({ swaps, isStopped }, isClimbing) {
  if (isClimbing) return `Applying swap ${swaps}…`;
  const after = `after ${swaps} ${swaps === 1 ? "swap" : "swaps"}`;
  if (isStopped) return `Stopped ${after}.`;
  return `Reached a local optimum ${after}. No single swap helps now, though another seating may still be better.`;
}
