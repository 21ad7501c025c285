import { signal } from "@preact/signals-core";
import { isSameCell } from "../../../state/grid.js";
import { range, UNIT } from "../../teaching/cells.jsx";
import { Conclusion, Takeaway } from "../../teaching/conclusion.jsx";
import { ExampleCells } from "../../teaching/example-cells.jsx";
import { Figure } from "../../teaching/figure.jsx";
import { INKS, inked, M, Term, tex, Working } from "../../teaching/formulas.jsx";
import { useNumbers } from "../../teaching/numbers.js";
import pictures from "../../teaching/pictures.module.css";
import { Badge, Box, board, ChooseCounted, counted, currentPick, dotted, encloses, setPick } from "./board.jsx";
import styles from "./lesson.module.css";

/**
 * @import { ComponentChildren } from "preact"
 * @import { Cell } from "../../../state/grid.js"
 * @import { Ink } from "../../teaching/formulas.jsx"
 * @import { Lines } from "../lines.js"
 *
 * @typedef {[across: number, down: number]} Crossing
 */

const chosen = signal(/** @type {Cell} */ ([3, 3]));

/** @type {(crossing: Crossing) => Lines} */
const before = ([bottom, right]) => ({ top: 0, left: 0, bottom, right });

export function Corners() {
  return (
    <>
      <p>
        Back to the whole board, still with one value drawn as dots. A prefix count now belongs to each crossing of two
        lines: <M>{"P_{i,j}"}</M> is the number of dots above line <M>i</M> and to the left of line <M>j</M>. Lines
        count from 0, so the top and left edges are all zeros.
      </p>
      <p>
        Filling them in takes one pass. Each is <Term ink="a">the count above it</Term>, plus{" "}
        <Term ink="b">the dots so far in its own row</Term>.
      </p>
      <PrefixCounts />
      <p>
        In a row, an interval took two prefix counts. A rectangle takes the four at its corners. Start with{" "}
        <Term ink="a">everything up to its far corner</Term>. Take away <Term ink="b">what lies above it</Term> and{" "}
        <Term ink="c">what lies to its left</Term>. Those two <Term ink="d">overlap</Term>, so put the overlap back
        once.
      </p>
      <FourCorners />
      <Conclusion>
        <Takeaway>
          A rectangle's count is a difference of differences: bottom minus top, then right minus left. That is the row's
          subtraction, once in each direction.
        </Takeaway>
      </Conclusion>
    </>
  );
}

/** @param {Lines} lines */
export const useCorners = (lines) =>
  useNumbers("rectangles.corners", { grid: board.grid.value, value: counted.value, ...lines }, "all");

/**
 * The board as dots, with a prefix count on each crossing.
 * @param {{prefix?: number[][], lines: Lines, inkAt: (crossing: Crossing) => Ink | undefined, onSpan: typeof setPick, children: ComponentChildren}} props
 */
export function Lattice({ prefix, lines, inkAt, onSpan, children }) {
  const all = range(board.grid.value.rows + 1);
  return (
    <ExampleCells
      label="The board"
      example={board}
      margins={[0.35, 0.35, 0.35, 0.35]}
      look={(cell, value) => ({ ...dotted(value === counted.value), isChosen: encloses(lines, cell) })}
      onSpan={onSpan}
    >
      {children}
      {all.flatMap((y) =>
        all.map((x) => (
          <Badge x={x} y={y} ink={inkAt([y, x])}>
            {prefix?.[y]?.[x]}
          </Badge>
        )),
      )}
    </ExampleCells>
  );
}

function PrefixCounts() {
  const [i, j] = board.nearest(chosen.value);
  const ownRow = { top: i - 1, bottom: i, left: 0, right: j };
  const [{ prefix, count }, status] = useCorners(ownRow);
  const picture = (
    <Lattice
      prefix={prefix}
      lines={before([i, j])}
      inkAt={(crossing) => (isSameCell(crossing, [i, j]) ? "main" : isSameCell(crossing, [i - 1, j]) ? "a" : undefined)}
      onSpan={(_, cell) => {
        chosen.value = cell;
      }}
    >
      <Box kind="region" ink="a" lines={before([i - 1, j])} />
      <Box kind="region" ink="b" lines={ownRow} />
      <Box kind="frame" ink="main" lines={before([i, j])} />
    </Lattice>
  );
  return (
    <Figure
      name="Prefix counts on a board"
      prompt="Tap a cell to see the count at its lower right corner."
      picture={picture}
      statuses={[status]}
      example={board}
    >
      <ChooseCounted />
      <Working label="Dots above and to the left">
        {[
          tex`${inked("main", `P_{${i},${j}}`)} = ${inked("a", `P_{${i - 1},${j}}`)} + ${inked("b", tex`\text{row so far}`)}`,
          tex`\phantom{P_{${i},${j}}} = ${inked("a", prefix?.[i - 1]?.[j])} + ${inked("b", count)} = ${inked("main", prefix?.[i]?.[j])}`,
        ]}
      </Working>
    </Figure>
  );
}

function FourCorners() {
  const lines = currentPick();
  const { top, bottom, left, right } = lines;
  const [{ prefix, count }, status] = useCorners(lines);
  /** @type {Crossing[]} */
  const corners = [
    [bottom, right],
    [top, right],
    [bottom, left],
    [top, left],
  ];
  /** @type {(term: (crossing: Crossing) => string | number | undefined) => string} */
  const signed = (term) =>
    corners.map((each, index) => ["", "-", "-", "+"][index] + inked(INKS[index], term(each))).join("");
  const picture = (
    <Lattice
      prefix={prefix}
      lines={lines}
      inkAt={(crossing) => INKS[corners.findIndex((each) => isSameCell(each, crossing))]}
      onSpan={setPick}
    >
      <Box kind="region" ink="main" lines={lines} />
      <Box kind="frame" ink="main" lines={lines} />
    </Lattice>
  );
  return (
    <Figure
      name="A rectangle's four corners"
      prompt="Drag across the board to pick a rectangle. By keyboard: Shift and the arrows."
      picture={picture}
      statuses={[status]}
      example={board}
    >
      <div class={styles.regions} aria-hidden="true">
        {corners.map((corner, index) => (
          <>
            {["", "−", "−", "+"][index]}
            <Region lines={before(corner)} ink={INKS[index]} pick={lines} />
          </>
        ))}
      </div>
      <Working label="Dots in the rectangle">
        {[
          tex`c = ${signed(([i, j]) => `P_{${i},${j}}`)}`,
          tex`\phantom{c} = ${signed(([i, j]) => prefix?.[i]?.[j])} = ${inked("main", count)}`,
        ]}
      </Working>
    </Figure>
  );
}

/** @param {{lines: Lines, ink: Ink, pick: Lines}} props */
function Region({ lines, ink, pick }) {
  const { rows: side, cells } = board.grid.value;
  return (
    <svg class={pictures.marks} viewBox={`0 0 ${side * UNIT} ${side * UNIT}`} aria-hidden="true">
      <Box kind="region" ink={ink} lines={lines} />
      <Box kind="frame" ink="main" lines={pick} />
      {range(cells.length)
        .filter((index) => cells[index] === counted.value)
        .map((index) => (
          <circle cx={((index % side) + 0.5) * UNIT} cy={(Math.floor(index / side) + 0.5) * UNIT} r={6} />
        ))}
    </svg>
  );
}
