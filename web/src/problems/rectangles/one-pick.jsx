// One pick: its four lines, its counts and its score.
import { useRef, useState } from "preact/hooks";
import { Button, Field } from "../../dom/controls.jsx";
import { grouped, randomSeed } from "../../dom/numbers.jsx";
import { explain } from "../../runtime/errors.js";
import { useApp, useRequest, useTask } from "../../state/hooks.js";
import { Result } from "../views/result.jsx";
import { useMemory, usePicture, useSummary } from "../views/view.js";
import views from "../views/views.module.css";
import { pickTool, withLineAt } from "./lines.js";
import { drawPick } from "./overlay.js";
import { Value } from "./value.jsx";

/** @import { Lines } from "./lines.js" */

/** @type {import("../views/memory.js").Slot<Lines | null>} */
const CHOSEN_LINES = { initial: null, isSafe: true };

/** @type {[name: keyof Lines, label: string, offset: number][]} the first row or column is one past its line */
const FIELDS = [
  ["top", "First row", 1],
  ["bottom", "Last row", 0],
  ["left", "First column", 1],
  ["right", "Last column", 0],
];

/** @type {import("../views/view.js").View} */
export const onePick = {
  id: "one-pick",
  label: "One pick",
  Panel: OnePick,
  safe: { requests: ["rectangles.pick", "rectangles.deal"], summary: ["pick", "picks"] },
};

/** @param {import("../views/view.js").ViewProps} props */
function OnePick({ grid, isPainting }) {
  const { python, tell } = useApp();
  const summary = useSummary("rectangles");
  // The opening pick depends on the size alone, so it can stay while an edit is solved.
  const opening = useRef(summary);
  if (summary.pick) opening.current = summary;
  const chosen = useMemory(CHOSEN_LINES);
  const lines = chosen.value ?? opening.current.pick?.lines;
  const asked = useRequest("rectangles.pick", chosen.value && { grid, ...chosen.value });
  const corner = useRef(null);
  const dealing = useTask([grid, lines]);

  /** @param {Lines} moved */
  const move = (moved) => {
    chosen.value = moved;
  };
  const deal = () =>
    dealing.run((signal) => python.request("rectangles.deal", { grid, seed: randomSeed() }, { signal }), {
      onDone: (pick) => move(pick.lines),
      onError: (error) => tell({ text: explain(error) }),
    });
  usePicture({
    overlay: (pen) => lines && drawPick(pen, lines, { fadesTheRest: !isPainting }),
    tool: lines && pickTool(lines, grid.rows, move, corner),
    legend: opening.current.picks && `One pick of ${grouped(opening.current.picks)}`,
  });

  return (
    <>
      <Result value={chosen.value ? asked.reply : summary.pick} asked={asked}>
        {(pick) => <Score {...pick} />}
      </Result>
      {lines && <LineFields lines={lines} side={grid.rows} onMove={move} />}
      <div class="row">
        <Button onClick={deal}>Deal another</Button>
      </div>
      <p class="note">
        S is this one pick's score, and the answer is the mean over all picks. Drag out a rectangle on the board, or
        drag one of its lines.
      </p>
    </>
  );
}

/** @param {import("#bridge").RectanglesScoredPick} pick */
function Score({ terms, score }) {
  const products = terms
    .filter(({ count }) => count > 0)
    .map(({ value, count }, index) => [
      index > 0 && " + ",
      <span class={views.term}>
        <Value value={value} />·{grouped(count)}²
      </span>,
    ]);
  return (
    <p class={views.equation} data-testid="equation">
      S = {products} <b class={views.term}>= {grouped(score)}</b>
    </p>
  );
}

/** @param {{lines: Lines, side: number, onMove: (lines: Lines) => void}} props */
function LineFields({ lines, side, onMove }) {
  // Each key starts again from the lines as they were, so that the 1 of 12 pushes no other line away for good.
  const [typing, setTyping] = useState(
    /** @type {{name: string, text: string, from: Lines, to: Lines} | null} */ (null),
  );
  const fields = FIELDS.map(([name, label, offset]) => {
    const typed = typing?.name === name && typing.to === lines ? typing : null;
    /** @param {{currentTarget: HTMLInputElement}} event */
    function onInput({ currentTarget: { value, valueAsNumber } }) {
      const from = typed?.from ?? lines;
      const to = Number.isFinite(valueAsNumber) ? withLineAt(from, name, valueAsNumber - offset, side) : from;
      setTyping({ name, text: value, from, to });
      onMove(to);
    }
    const value = typed?.text ?? lines[name] + offset;
    return (
      <Field label={label}>
        <input type="number" min={1} max={side} value={value} onInput={onInput} onBlur={() => setTyping(null)} />
      </Field>
    );
  });
  return <div class="row">{fields}</div>;
}
