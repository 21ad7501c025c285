import { signal } from "@preact/signals-core";
import { levelColour } from "../../../board/colours.js";
import { Button } from "../../../dom/controls.jsx";
import { isSameCell, valueAt } from "../../../state/grid.js";
import { Cells } from "../../teaching/cells.jsx";
import { Conclusion, Takeaway } from "../../teaching/conclusion.jsx";
import { TwoCells } from "../../teaching/example.js";
import { Figure } from "../../teaching/figure.jsx";
import figure from "../../teaching/figure.module.css";
import { Displayed, inked, M, tex, Working } from "../../teaching/formulas.jsx";
import { Label, Ring } from "../../teaching/marks.jsx";
import { useNumbers } from "../../teaching/numbers.js";
import styles from "./lesson.module.css";
import { DIGITS, Room, room } from "./room.jsx";
import { ringsOn, SwapFigure, twoGains } from "./swap.jsx";

/** @import { Cell } from "../../../state/grid.js" */

const pair = new TwoCells(room, [
  [1, 3],
  [2, 4],
]);
/** The digit held, and the digit taken. */
const chosen = signal([3, 1]);

const [P, Q] = [inked("a", "p"), inked("b", "q")];

export function Apart() {
  return (
    <>
      <p>
        A swap is two such changes: seat <M>{P}</M> takes the digit of <M>{Q}</M>, and <M>{Q}</M> takes the digit of{" "}
        <M>{P}</M>. If the seats are not neighbours, no edge belongs to both, even if a student sits between them. So
        neither change can affect the other, and the swap adds
      </p>
      <Displayed>{tex`${inked("a", tex`\operatorname{gain}(p, x_q)`)} + ${inked("b", tex`\operatorname{gain}(q, x_p)`)}`}</Displayed>
      <SwapFigure name="A swap as two gains" example={room} pair={pair} />
      <p>
        Each swap is now quick, but there are too many to try. Here is the key. Suppose we decide to swap <i>some</i> 3
        with <i>some</i> 1. Which 3? The one that gains most by becoming a 1, no matter whose 1 it gets. Which 1? The
        one that gains most by becoming a 3. The two choices do not depend on each other, so for each pair of digits
        only one seat matters:
      </p>
      <Displayed>{tex`\operatorname{table}[a][b] = \max_{p \text{ holds } a} \operatorname{gain}(p, b)`}</Displayed>
      <DigitTable />
      <Conclusion>
        <p>
          Row <M>a</M>, column <M>b</M> is half of a swap. The other half is its mirror image, at row <M>b</M>, column{" "}
          <M>a</M>. The highest entry need not win: its mirror image may lose even more. And the two seats might turn
          out to be neighbours, which is the next step's worry.
        </p>
        <Takeaway>
          However large the class, it boils down to a 10 × 10 table. Instead of every pair of seats, try every entry
          plus its mirror image.
        </Takeaway>
      </Conclusion>
    </>
  );
}

function DigitTable() {
  const grid = room.grid.value;
  const [{ table, apart }, status] = useNumbers("classroom.digit_table", { grid });
  const [held, taken] = chosen.value;
  const entries = [table?.[held][taken], table?.[taken][held]];
  const gains = table?.flat().map((entry) => entry?.gain ?? 0) ?? [];
  const scale = { low: Math.min(...gains), high: Math.max(...gains), isSigned: true };
  /** @type {Cell[]} */
  const cells = [
    [held + 1, taken + 1],
    [taken + 1, held + 1],
  ];

  /** @type {(cell: Cell) => import("../../teaching/cells.jsx").Look} */
  function look([row, column]) {
    const entry = table?.[row - 1][column - 1];
    const text = entry === null ? "" : (entry?.gain ?? "?");
    return {
      text,
      name: `${row - 1} takes ${column - 1}: ${entry === null ? "none" : text}`,
      colour: entry ? levelColour(scale, entry.gain) : undefined,
      isFaded: entry === null,
      isChosen: table && isSameCell([row, column], cells[0]),
    };
  }
  const picture = (
    <div class={styles.digitTable}>
      <Cells
        label="Best gain by digit held and digit taken"
        size={{ rows: DIGITS.length, columns: DIGITS.length }}
        margins={[1.15, 0.05, 0.05, 1.15]}
        look={look}
        onChoose={([row, column]) => {
          chosen.value = [row - 1, column - 1];
        }}
      >
        <Label x={5} y={-0.9} size={16}>
          takes b
        </Label>
        <g transform="rotate(-90)">
          <Label x={-5} y={-0.9} size={16}>
            holds a
          </Label>
        </g>
        {DIGITS.map((digit) => (
          <>
            <Label x={digit + 0.5} y={-0.32} size={18}>
              {digit}
            </Label>
            <Label x={-0.32} y={digit + 0.5} size={18}>
              {digit}
            </Label>
          </>
        ))}
        {table && ringsOn(cells).map(([cell, ink]) => <Ring cell={cell} ink={ink} gap={-0.04} />)}
      </Cells>
    </div>
  );
  const [there, back] = entries;
  return (
    <Figure
      name="The digit table"
      prompt="Tap an entry to see its seat, and its mirror image's. Gains are in twelfths."
      picture={picture}
      statuses={[status]}
      example={room}
    >
      <div class={figure.aside}>
        <Room isCompact rings={ringsOn(entries.map((entry) => entry?.seat))} />
        <div class="stack">
          {there === null || back === null ? (
            <p class={figure.remark}>
              {held === taken
                ? "Equal digits change nothing."
                : `Nobody holds a ${there ? taken : held}, so there is no such swap.`}
            </p>
          ) : (
            <Working label={table ? `The best ${held} with the best ${taken}` : "An entry, and its mirror"}>
              {tex`${twoGains([there?.gain, back?.gain])} = ${there?.with_mirror ?? undefined}`}
            </Working>
          )}
          <Button
            isEnabled={Boolean(apart)}
            onClick={() => {
              chosen.value = apart?.seats.map((seat) => valueAt(grid, seat)) ?? chosen.value;
            }}
          >
            Find the best sum
          </Button>
        </div>
      </div>
    </Figure>
  );
}
