// The game itself: deal picks, and watch their mean approach the exact value.
import { useEffect, useState } from "preact/hooks";
import { Button, Facts, Field } from "../../dom/controls.jsx";
import { Amount, grouped, inDecimal, randomSeed, signed, signOf } from "../../dom/numbers.jsx";
import { prefersStillness } from "../../dom/page.js";
import { explain } from "../../runtime/errors.js";
import { useApp, useRequest, useTask } from "../../state/hooks.js";
import { Result } from "../views/result.jsx";
import { useMemory, usePicture } from "../views/view.js";
import { drawPick } from "./overlay.js";
import styles from "./rectangles.module.css";

/**
 * @import { Grid, RectanglesBar as Bar, RectanglesDeals as Deals, Solved } from "#bridge"
 * @import { Slot } from "../views/memory.js"
 */

const COUNTS = [1, 100, 5000];
// Small boards deal faster than the eye can follow.
const PAUSE_MS = 30;

/** @type {Slot<Deals & {grid: Grid} | null>} with all points so far */
const GAME = { initial: null, isSafe: true };
/** @type {Slot<string>} */
const WAGER = { initial: "", isSafe: true };

/** @type {import("../views/view.js").View} */
export const play = {
  id: "play",
  label: "Play",
  Panel: Play,
  covered: "Hide covers the exact value and the house's profit. Deal picks to estimate them.",
  safe: { requests: ["rectangles.play", "rectangles.distribution"] },
};

/** @param {import("../views/view.js").ViewProps} props */
function Play({ grid, solved, isPainting }) {
  const { game, isDealing, deal, stop } = useGame(grid);
  const spread = useRequest("rectangles.distribution", { grid });
  usePicture({
    overlay: (pen) => game && drawPick(pen, game.pick, { fadesTheRest: !isPainting }),
    tool: { choose: () => deal(1) },
    legend: game && `This pick scores ${grouped(game.score)}`,
  });

  return (
    <>
      <div class="row">
        {COUNTS.map((count) => (
          <Button onClick={() => deal(count)}>Deal {count}</Button>
        ))}
        {isDealing && <Button onClick={stop}>Stop</Button>}
      </div>
      <div>
        <Facts
          entries={[
            ["Picks dealt", <b>{grouped(game?.dealt ?? 0)}</b>],
            ["Their mean, an estimate", <b>{game ? inDecimal(game.mean) : "–"}</b>],
          ]}
        />
      </div>
      {game && <RunningMean points={game.points} exact={solved && Number(solved.value.decimal)} />}
      <Result value={spread.reply} asked={spread}>
        {(shown) => <Spread {...shown} />}
      </Result>
      <Wager solved={solved} />
    </>
  );
}

/** @param {Grid} grid */
function useGame(grid) {
  const { python, tell } = useApp();
  const latest = useMemory(GAME);
  const task = useTask([grid]);
  const [dealingOn, setDealingOn] = useState(/** @type {Grid | null} */ (null));
  useEffect(() => () => setDealingOn(null), [grid]);
  const game = () => (latest.value?.grid === grid ? latest.value : null);

  function stop() {
    task.cancel();
    setDealingOn(null);
  }
  /** @param {Deals} deals */
  async function onEvent(deals) {
    latest.value = { ...deals, grid, points: [...(game()?.points ?? []), ...deals.points] };
    if (!prefersStillness()) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  /** @param {number} count */
  function deal(count) {
    const args = { grid, seed: randomSeed(), count, dealt: game()?.dealt, total: game()?.total };
    setDealingOn(count > 1 ? grid : null);
    task.run((signal) => python.request("rectangles.play", args, { signal, onEvent }), {
      onDone: stop,
      onError(error) {
        stop();
        tell({ text: explain(error) });
      },
    });
  }
  return { game: game(), isDealing: dealingOn === grid, deal, stop };
}

/** @param {import("./plot.jsx").PlotProps} props */
function RunningMean(props) {
  const [plot, setPlot] = useState(/** @type {typeof import("./plot.jsx") | "failed" | null} */ (null));
  useEffect(() => {
    import("./plot.jsx").then(setPlot, () => setPlot("failed"));
  }, []);
  if (plot === "failed") return <p>The plot could not be loaded. Reload the page to try again.</p>;
  return (
    <div>
      {plot && <plot.Plot {...props} />}
      <p class="note">The mean as picks are dealt.{props.exact !== null && " The dashed line is the exact answer."}</p>
    </div>
  );
}

/** @param {import("#bridge").RectanglesDistribution} distribution */
function Spread({ exact, picks, bars }) {
  const tallest = Math.max(...bars.map(({ count }) => count));
  /** @param {Bar} bar */
  const said = ({ low, high, count }) => `${low === high ? low : `${low} to ${high}`}: ${count} of ${picks}`;
  const description = bars.filter(({ count }) => count).map(said);
  return (
    <div>
      <h3>
        Scores <small>{exact ? `exact, over all ${grouped(picks)} picks` : `sampled, from ${picks} picks`}</small>
      </h3>
      <div class={styles.histogram} role="img" aria-label={`Picks by score. ${description.join("; ")}`}>
        {bars.map((bar) => (
          <div title={said(bar)} style={{ height: `${(100 * bar.count) / tallest}%` }} />
        ))}
      </div>
      <p class="note">
        <span>{grouped(bars[0].low)}</span>
        <span>{grouped(bars[bars.length - 1].high)}</span>
      </p>
    </div>
  );
}

/** @param {{solved: Solved | null}} props */
function Wager({ solved }) {
  const wager = useMemory(WAGER);
  const isMade = wager.value.trim() !== "";
  const profit = useRequest(
    "rectangles.profit",
    solved && isMade ? { wager: wager.value, expected: solved.answer } : null,
  );
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onInput = ({ currentTarget }) => {
    wager.value = currentTarget.value;
  };
  return (
    <>
      <Field label="Wager">
        <input inputMode="decimal" placeholder="such as 12.5" value={wager.value} onInput={onInput} />
      </Field>
      {isMade ? (
        <Result value={profit.reply} asked={profit}>
          {(value) => (
            <>
              <Facts entries={[["House's expected profit", <Amount value={value} write={signed} />]]} />
              <p class="note">
                {["The player has the edge.", "A fair game.", "The house has the edge."][signOf(value) + 1]}
              </p>
            </>
          )}
        </Result>
      ) : (
        <p class="note">The house keeps the wager and pays out the score.</p>
      )}
    </>
  );
}
