import { valueAt } from "../../../state/grid.js";
import { Cells, range } from "../../teaching/cells.jsx";
import { Conclusion, Takeaway } from "../../teaching/conclusion.jsx";
import { ExampleCells } from "../../teaching/example-cells.jsx";
import { Figure } from "../../teaching/figure.jsx";
import figure from "../../teaching/figure.module.css";
import { Displayed, Formula, fraction, inked, large, M, tex, tile, Working } from "../../teaching/formulas.jsx";
import { Label } from "../../teaching/marks.jsx";
import { useNumbers } from "../../teaching/numbers.js";
import { Box, board, ChooseCounted, counted, currentPick, setPick } from "./board.jsx";
import { Lattice, useCorners } from "./corners.jsx";

const SQUARES = inked("a", tex`\sum P^2`);
const ROWS = inked("b", tex`\sum R^2`);
const COLUMNS = inked("c", tex`\sum C^2`);
const WHOLE = inked("d", tex`\bigl(\sum P\bigr)^2`);

export function FourSums() {
  return (
    <>
      <p>
        Fix the two lines across, <M>{inked("a", "a")}</M> and <M>{inked("b", "b")}</M>. The strip between them behaves
        like a single row, whose prefix counts <M>Q</M> are line <M>{inked("b", "b")}</M>'s minus line{" "}
        <M>{inked("a", "a")}</M>'s. So we already know how to add up all the rectangles in one strip.
      </p>
      <Strip />
      <p>
        We need <M>{tex`n \sum Q^2 - (\sum Q)^2`}</M> added over all strips, and visiting each would take <M>O(N^3)</M>.
        But both terms are squares of differences, over all <M>{"a < b"}</M>. That is just what the row's identity adds
        up, so use it again, downwards. Write <M>{inked("b", "R")}</M> for the sum of a row of <M>P</M>, and{" "}
        <M>{inked("c", "C")}</M> for the sum of a column.
      </p>
      <p>
        Each <M>Q</M> is a difference of two entries in one column of <M>P</M>. Going through all strips goes through
        all such pairs, so the identity applies to every column. Added up:
      </p>
      <Displayed>{tex`\textstyle \sum Q^2 \text{ over all strips} = n ${SQUARES} - ${COLUMNS}`}</Displayed>
      <p>
        And a strip's <M>{tex`\sum Q`}</M> is <M>R_b - R_a</M>, a difference of two row sums. Use the identity on those:
      </p>
      <Displayed>{tex`\textstyle (\sum Q)^2 \text{ over all strips} = n ${ROWS} - ${WHOLE}`}</Displayed>
      <p>
        We wanted <M>n</M> times the first, minus the second. Only four sums are left:
      </p>
      <Displayed>{tex`\textstyle \sum c^2 = n^2 ${SQUARES} - n ${ROWS} - n ${COLUMNS} + ${WHOLE}`}</Displayed>
      <Sums />
      <p>
        Do that for each of the five values, weigh each by its value, and divide by the number of picks. Beside the
        result is the slow way, from the second step. Edit the board and try to make them disagree.
      </p>
      <Answer />
      <Conclusion>
        <Takeaway>
          Five passes over the board, each keeping four sums, give the exact answer in <M>O(N^2)</M>.
        </Takeaway>
      </Conclusion>
    </>
  );
}

function Strip() {
  const { top, bottom } = currentPick();
  const lines = { top, bottom, left: 0, right: board.grid.value.columns };
  const [{ prefix }, status] = useCorners(lines);
  const [numbers, stripStatus] = useNumbers(
    "rectangles.strip",
    { grid: board.grid.value, value: counted.value, top, bottom },
    "all",
  );
  const all = range(lines.right + 1);
  /** @type {(ink: "a" | "b" | "main", counts?: number[]) => string} */
  const row = (ink, counts) => all.map((line) => inked(ink, counts?.[line])).join("&");
  const picture = (
    <Lattice
      prefix={prefix}
      lines={lines}
      inkAt={([line]) => (line === top ? "a" : line === bottom ? "b" : undefined)}
      onSpan={setPick}
    >
      <Box kind="region" ink="main" lines={lines} />
    </Lattice>
  );
  return (
    <Figure
      name="A strip is a row"
      prompt="Drag up or down the board to choose a strip."
      picture={picture}
      statuses={[status, stripStatus]}
      example={board}
    >
      <Working label="Line b, minus line a">
        {tex`\def\arraystretch{1.1} \begin{array}{r${"r".repeat(all.length)}} ${inked("b", "b")} & ${row("b", prefix?.[bottom])} \\ ${inked("a", "a")} & ${row("a", prefix?.[top])} \\ \hline ${inked("main", "Q")} & ${row("main", numbers.prefix)} \end{array}`}
      </Working>
      <Working label="The squared counts of all its rectangles">
        {tex`n \sum Q^2 - (\sum Q)^2 = {${all.length} \cdot ${numbers.sum_of_squares} - ${numbers.sum}^2} = ${numbers.collapsed}`}
      </Working>
    </Figure>
  );
}

function Sums() {
  const grid = board.grid.value;
  const [sums, status] = useNumbers("rectangles.four_sums", { grid, value: counted.value }, [
    "prefix",
    "row_sums",
    "column_sums",
  ]);
  const lines = grid.rows + 1;
  /** @param {import("../../../state/grid.js").Cell} cell @returns {import("../../teaching/cells.jsx").Look} */
  function look([row, column]) {
    if (row <= lines && column <= lines) return { ink: "a", text: sums.prefix?.[row - 1]?.[column - 1] ?? "?" };
    if (row <= lines) return { ink: "b", text: sums.row_sums?.[row - 1] ?? "?" };
    return column <= lines
      ? { ink: "c", text: sums.column_sums?.[column - 1] ?? "?" }
      : { ink: "d", text: sums.sum ?? "?" };
  }
  const picture = (
    <Cells
      label="Prefix counts, with the sums of their rows and columns"
      size={{ rows: lines + 1, columns: lines + 1 }}
      margins={[0.6, 0.1, 0.1, 0.6]}
      look={look}
    >
      <Label x={lines / 2} y={-0.3} ink="a" isSymbol>
        P
      </Label>
      <Label x={lines + 0.5} y={-0.3} ink="b" isSymbol>
        R
      </Label>
      <Label x={-0.3} y={lines + 0.5} ink="c" isSymbol>
        C
      </Label>
    </Cells>
  );
  const [squares, rows, columns] = [
    inked("a", large(sums.squares)),
    inked("b", large(sums.row_squares)),
    inked("c", large(sums.column_squares)),
  ];
  return (
    <Figure
      name="The four sums"
      prompt="Square every number, and add up each colour. Then count another value."
      picture={picture}
      statuses={[status]}
      example={board}
    >
      <div class={figure.aside}>
        <ExampleCells label="The board" example={board} look={(_, value) => ({ isFaded: value !== counted.value })} />
        <div>
          {[
            tex`${SQUARES} = ${squares}`,
            tex`${ROWS} = ${rows}`,
            tex`${COLUMNS} = ${columns}`,
            tex`${inked("d", tex`\sum P`)} = ${inked("d", sums.sum)}`,
          ].map((source) => (
            <Formula>{source}</Formula>
          ))}
        </div>
      </div>
      <ChooseCounted />
      <Working label="Its squared counts, over all rectangles">
        {tex`${lines}^2 \cdot ${squares} - {${lines} \cdot ${rows}} - {${lines} \cdot ${columns}} + ${inked("d", tex`${sums.sum}^2`)} = ${inked("main", large(sums.squared_counts))}`}
      </Working>
    </Figure>
  );
}

function Answer() {
  const grid = board.grid.value;
  const [{ squared_counts: squares, total, picks, answer }, status] = useNumbers("rectangles.all_values", { grid }, [
    "picks",
  ]);
  const [{ mean }, slowStatus] = useNumbers("rectangles.every_pick", { grid });
  const terms = board.values.map(
    (value, index) => tex`{${tile(board.values, value)} \cdot ${large(squares?.[index])}}`,
  );
  return (
    <Figure
      name="The exact answer"
      prompt="Tap a cell to raise its value."
      picture={
        <ExampleCells
          label="The board"
          example={board}
          onChoose={(cell) => board.paint(cell, (valueAt(grid, cell) % board.values.length) + 1)}
        />
      }
      statuses={[status, slowStatus]}
      example={board}
    >
      <Working label="The total of all scores">
        {[terms.slice(0, 3).join("+"), tex`{} + ${terms.slice(3).join("+")} = ${large(total)}`]}
      </Working>
      <div class={figure.compared}>
        <Working label="Expected score">
          {tex`\displaystyle \frac{${large(total)}}{${picks}} = ${inked("main", fraction(answer))}`}
        </Working>
        <Working label="By scoring every pick">{tex`\displaystyle ${fraction(mean)}`}</Working>
      </div>
    </Figure>
  );
}
