import { signal } from "@preact/signals-core";
import { isSameCell } from "../../../state/grid.js";
import { Cells, range } from "../../teaching/cells.jsx";
import { Conclusion, Takeaway } from "../../teaching/conclusion.jsx";
import { Example } from "../../teaching/example.js";
import { ExampleCells } from "../../teaching/example-cells.jsx";
import { Choice, Figure } from "../../teaching/figure.jsx";
import figure from "../../teaching/figure.module.css";
import { Displayed, INKS, inked, M, Term, tex, Working } from "../../teaching/formulas.jsx";
import { Label, Ring } from "../../teaching/marks.jsx";
import { useNumbers } from "../../teaching/numbers.js";
import { Badge, dotted, RuledLines } from "./board.jsx";
import styles from "./lesson.module.css";

/**
 * @import { Cell } from "../../../state/grid.js"
 * @import { Look } from "../../teaching/cells.jsx"
 */

const VALUE = 1;
const row = new Example("rectangles", "row", { acceptsSolve: false });
const LINES = row.grid.peek().columns + 1;
/** Lines a and b. In the table, they may come in either order. */
const chosen = signal([1, 5]);
const part = signal(/** @type {"first" | "second" | "product"} */ ("first"));

const [PA, PB] = [inked("a", "P_a"), inked("b", "P_b")];
/** @param {import("../../teaching/numbers.js").Safe<import("#bridge").RectanglesStrip>} safe by default, the entries without their sums */
const useRow = (safe = ["prefix", "squared_counts", "squares", "products"]) =>
  useNumbers("rectangles.strip", { grid: row.grid.value, value: VALUE, top: 0, bottom: 1 }, safe);

export function OneRow() {
  return (
    <>
      <p>
        Shrink the problem to one row and one value, drawn as dots. A pick is now just two lines,{" "}
        <M>{inked("a", "a")}</M> and <M>{inked("b", "b")}</M>. Under each line, write how many dots lie to its left: its{" "}
        <b>prefix count</b>, <M>P</M>. The dots between two lines are then one subtraction away.
      </p>
      <Interval />
      <p>
        We want <M>{tex`(${PB} - ${PA})^2`}</M> summed over all <M>{"a < b"}</M>. Put those squares in a table, and they
        fill a triangle. Triangles are awkward, so fill in the rest too. The diagonal is zero and the other half is a
        mirror image, so the whole table is exactly twice what we want.
      </p>
      <TableOfSquares />
      <p>Now multiply out every entry:</p>
      <Displayed>{tex`(${PB} - ${PA})^2 = ${inked("a", "P_a^2")} + ${inked("b", "P_b^2")} - 2\,${inked("c", "P_a P_b")}`}</Displayed>
      <p>
        That splits the table into three, and each is so regular that we can add it up without visiting its entries.
        Write <M>n = N + 1</M> for the number of lines.
      </p>
      <ThreeTables />
      <Conclusion>
        <p>
          The whole table is <M>{tex`2n \sum P^2 - 2(\sum P)^2`}</M>, and we wanted half of it.
        </p>
        <Takeaway>
          One pass over the row, keeping two sums, replaces all its intervals:
          <Displayed>{tex`\sum_{a<b} (P_b - P_a)^2 = n \sum P^2 - \Bigl(\sum P\Bigr)^2`}</Displayed>
        </Takeaway>
      </Conclusion>
    </>
  );
}

/** @param {{prefix?: number[]}} props */
function Row({ prefix }) {
  const [a, b] = chosen.value;
  /** @type {(column: number) => boolean} */
  const isInside = (column) => Math.min(a, b) < column && column <= Math.max(a, b);
  return (
    <ExampleCells
      label="The row"
      example={row}
      margins={[0.65, 0.35, 0.85, 0.75]}
      look={([, column], value) => ({
        ...dotted(value === VALUE),
        ink: isInside(column) ? "main" : undefined,
        isChosen: isInside(column),
      })}
      onSpan={([, from], [, to]) => {
        chosen.value = [Math.min(from, to) - 1, Math.max(from, to)];
      }}
    >
      <RuledLines example={row} ink="a" down={[a]} />
      <RuledLines example={row} ink="b" down={[b]} />
      <Label x={a - (a === b ? 0.15 : 0)} y={-0.45} ink="a" isSymbol>
        a
      </Label>
      <Label x={b + (a === b ? 0.15 : 0)} y={-0.45} ink="b" isSymbol>
        b
      </Label>
      <Label x={-0.55} y={1.5} isSymbol>
        P
      </Label>
      {range(LINES).map((line) => (
        <Badge x={line} y={1.5} ink={line === a ? "a" : line === b ? "b" : undefined}>
          {prefix?.[line]}
        </Badge>
      ))}
    </ExampleCells>
  );
}

function Interval() {
  const [{ prefix, counts }, status] = useRow("all");
  const [a, b] = chosen.value;
  return (
    <Figure
      name="An interval is a difference"
      prompt={`Drag along the row. A dot is a cell that holds a ${VALUE}.`}
      picture={<Row prefix={prefix} />}
      statuses={[status]}
      example={row}
    >
      <Working label={a <= b ? "Dots between the lines" : "Dots between the lines, negated, as b comes before a"}>
        {tex`${PB} - ${PA} = ${inked("b", prefix?.[b])} - ${inked("a", prefix?.[a])} = ${inked("main", counts?.[a][b])}`}
      </Working>
    </Figure>
  );
}

/** @param {{label: string, prefix?: number[], look: (a: number, b: number) => Look, isChoosing?: boolean}} props */
function Table({ label, prefix, look, isChoosing }) {
  /** @type {Cell} */
  const cell = [chosen.value[0] + 1, chosen.value[1] + 1];
  /** @type {(from: Cell, to: Cell) => void} */
  const choose = (_, [a, b]) => {
    chosen.value = [a - 1, b - 1];
  };
  return (
    <Cells
      label={label}
      size={{ rows: LINES, columns: LINES }}
      margins={[1.15, 0.1, 0.1, 1.3]}
      look={([a, b]) => ({ ...look(a - 1, b - 1), isChosen: isChoosing && isSameCell([a, b], cell) })}
      onSpan={isChoosing ? choose : undefined}
    >
      <Label x={-0.95} y={LINES / 2} ink="a" isSymbol>
        P
        <tspan dy={4} font-size={12}>
          a
        </tspan>
      </Label>
      <Label x={LINES / 2} y={-0.9} ink="b" isSymbol>
        P
        <tspan dy={4} font-size={12}>
          b
        </tspan>
      </Label>
      {range(LINES).map((line) => (
        <>
          <Label x={-0.3} y={line + 0.5} ink="a" size={16}>
            {prefix?.[line] ?? "?"}
          </Label>
          <Label x={line + 0.5} y={-0.3} ink="b" size={16}>
            {prefix?.[line] ?? "?"}
          </Label>
        </>
      ))}
      {isChoosing && <Ring cell={cell} ink="main" />}
    </Cells>
  );
}

function TableOfSquares() {
  const [{ prefix, squared_counts: squares, intervals, whole_table: whole }, status] = useRow();
  const [a, b] = chosen.value;
  /** @type {(a: number, b: number) => Look} */
  const look = (a, b) => ({ text: squares?.[a][b] ?? "?", ink: a < b ? "main" : undefined });
  return (
    <Figure
      name="The squares of all intervals"
      prompt="Tap an entry to see its interval, or drag along the row to find its entry."
      picture={<Table label="Squared differences" prefix={prefix} look={look} isChoosing />}
      statuses={[status]}
      example={row}
    >
      <div class={styles.smallRow}>
        <Row prefix={prefix} />
      </div>
      <Working label="This entry">
        {tex`(${inked("b", prefix?.[b])} - ${inked("a", prefix?.[a])})^2 = ${squares?.[a][b]}`}
      </Working>
      <Working
        label={
          <>
            The whole table is twice the <Term ink="main">triangle</Term>
          </>
        }
      >
        {tex`${whole} = 2 \cdot ${inked("main", intervals)}`}
      </Working>
    </Figure>
  );
}

function ThreeTables() {
  const [{ prefix, squares, products, sum, sum_of_squares: sumOfSquares, collapsed }, status] = useRow();
  /** @type {Record<typeof part.value, {look: (a: number, b: number) => Look, remark: string, total: string}>} */
  const parts = {
    first: {
      look: (a) => ({ text: squares?.[a] ?? "?", ink: "a" }),
      remark: "Every column is the same list of squares, and there are n columns.",
      total: inked("a", tex`n \sum P^2 = ${LINES} \cdot ${sumOfSquares}`),
    },
    second: {
      look: (_, b) => ({ text: squares?.[b] ?? "?", ink: "b" }),
      remark: "Every row is that same list of squares, and there are n rows.",
      total: inked("b", tex`n \sum P^2 = ${LINES} \cdot ${sumOfSquares}`),
    },
    product: {
      look: (a, b) => ({ text: products?.[a][b] ?? "?", ink: "c" }),
      remark: "A multiplication table: every P times every P, just as when you multiply out two sums.",
      total: inked("c", tex`(${prefix?.join("+")})^2 = ${sum}^2`),
    },
  };
  const { look, remark, total } = parts[part.value];
  const isKnown = collapsed !== undefined;
  const [first, second] = INKS.map((ink) => inked(ink, tex`${LINES} \cdot ${sumOfSquares}`));
  const allThree = tex`${first} + ${second} - 2 \cdot ${inked("c", tex`${sum}^2`)}`;
  const options = { first: <M>P_a^2</M>, second: <M>P_b^2</M>, product: <M>P_a P_b</M> };
  return (
    <Figure
      name="The table splits into three"
      prompt="Look at each of the three tables."
      picture={<Table label="One part of the table" prefix={prefix} look={look} />}
      statuses={[status]}
    >
      <Choice
        options={options}
        names={{ first: "P a squared", second: "P b squared", product: "P a times P b" }}
        chosen={part}
      />
      <p class={figure.remark}>{isKnown && remark}</p>
      <Working label="So this table adds up to">{tex`${isKnown ? total : undefined}`}</Working>
      <Working label="All three, halved, give the triangle again">
        {tex`\displaystyle \frac{${isKnown ? allThree : undefined}}{2} = ${inked("main", collapsed)}`}
      </Working>
    </Figure>
  );
}
