import { isSameCell, valueAt } from "../../../state/grid.js";
import { Cells, range } from "../../teaching/cells.jsx";
import { Conclusion, Takeaway } from "../../teaching/conclusion.jsx";
import { Example, TwoCells } from "../../teaching/example.js";
import { ExampleCells } from "../../teaching/example-cells.jsx";
import { Figure } from "../../teaching/figure.jsx";
import { fraction, INKS, inked, M, Term, tex, tile, Working } from "../../teaching/formulas.jsx";
import { Ring } from "../../teaching/marks.jsx";
import { useNumbers } from "../../teaching/numbers.js";
import { linesAround } from "../lines.js";
import { board, encloses, RuledLines } from "./board.jsx";
import styles from "./lesson.module.css";

const [VALUE, OTHER_VALUE] = [2, 5];
const SIDES = ["above", "below", "left", "right"];
const rectangle = new Example("rectangles", "rectangle", { acceptsSolve: false });
const pair = new TwoCells(board, [
  [1, 3],
  [2, 2],
]);

export function Pairs() {
  return (
    <>
      <p>
        Without the square this would be easy: each cell would add its value to every rectangle that holds it, whatever
        the other cells did. So what does <M>c^2</M> count? Name the <M>c</M> equal cells in a rectangle, and write down
        every ordered pair of them, each cell with itself too.
      </p>
      <SquareOfPairs />
      <p>
        So a rectangle scores <M>v</M> for each ordered pair of <M>v</M>'s in it. Now turn the sum around. Instead of
        asking a rectangle which pairs it holds, ask a pair which rectangles hold it. Each of those takes one line{" "}
        <Term ink="a">above</Term> both cells, one <Term ink="b">below</Term>, one to the <Term ink="c">left</Term> and
        one to the <Term ink="d">right</Term>. The four choices are independent, so they multiply.
      </p>
      <OnePair />
      <Conclusion>
        <p>
          Add that up over all pairs of cells and you have the answer, with no rectangle ever scored. But there are
          still about <M>N^4</M> pairs. What we have gained is a clue: <Term ink="a">above</Term> ×{" "}
          <Term ink="b">below</Term> depends only on the rows, and <Term ink="c">left</Term> ×{" "}
          <Term ink="d">right</Term> only on the columns.
        </p>
        <Takeaway>
          The two directions do not interfere. A trick that works along one row should work again down the columns.
        </Takeaway>
      </Conclusion>
    </>
  );
}

function SquareOfPairs() {
  const grid = rectangle.grid.value;
  const [{ count, pairs, score }, status] = useNumbers("rectangles.ordered_pairs", { grid, value: VALUE }, "all");
  const places = range(grid.cells.length).filter((index) => grid.cells[index] === VALUE);
  /** @type {(position: number) => string} */
  const letter = (position) => "ABCDEF"[position - 1];
  const picture = (
    <div class={styles.sideBySide}>
      <ExampleCells
        label="A rectangle"
        example={rectangle}
        look={([row, column], value) => ({
          ...(value !== VALUE && { colour: undefined }),
          text: letter(places.indexOf((row - 1) * grid.columns + column - 1) + 1) ?? "",
        })}
        onChoose={(cell) => rectangle.paint(cell, valueAt(grid, cell) === VALUE ? OTHER_VALUE : VALUE)}
      />
      <Cells
        label="Its ordered pairs"
        size={{ rows: 6, columns: 6 }}
        look={([row, column]) =>
          Math.max(row, column) <= places.length
            ? { text: letter(row) + letter(column), ink: "main" }
            : { isFaded: true }
        }
      />
    </div>
  );
  return (
    <Figure
      name="A square as pairs"
      prompt={`The lettered cells hold a ${VALUE}. Tap a cell to add or remove one.`}
      picture={picture}
      statuses={[status]}
    >
      <Working label="Ordered pairs">{tex`c^2 = ${count} \cdot ${count} = ${inked("main", pairs)}`}</Working>
      <Working label={`Each of them scores ${VALUE}`}>
        {tex`v \cdot c^2 = ${tile(board.values, VALUE)} \cdot ${inked("main", pairs)} = ${score}`}
      </Working>
    </Figure>
  );
}

function OnePair() {
  const grid = board.grid.value;
  const [first, second] = pair.cells;
  const [{ choices, holding, picks, chance, orders, adds }, status] = useNumbers(
    "rectangles.pair",
    { grid, first, second },
    ["choices", "holding", "picks", "chance", "orders"],
  );
  const box = linesAround(first, second);
  const lines = range(grid.rows + 1);
  const [value, isEqual] = [valueAt(grid, first), valueAt(grid, first) === valueAt(grid, second)];
  const factors = SIDES.map((side, index) => inked(INKS[index], tex`\underset{\text{${side}}}{${choices?.[index]}}`));
  const picture = (
    <ExampleCells
      label="The board"
      example={board}
      margins={[0.3, 0.3, 0.3, 0.3]}
      gap={0.16}
      look={(cell) => ({ isFaded: !encloses(box, cell), isChosen: pair.cells.some((each) => isSameCell(each, cell)) })}
      onChoose={pair.choose}
    >
      <RuledLines ink="a" across={lines.filter((line) => line <= box.top)} />
      <RuledLines ink="b" across={lines.filter((line) => line >= box.bottom)} />
      <RuledLines ink="c" down={lines.filter((line) => line <= box.left)} />
      <RuledLines ink="d" down={lines.filter((line) => line >= box.right)} />
      <Ring cell={first} ink="main" gap={0.2} />
      <Ring cell={second} ink="main" gap={0.2} />
    </ExampleCells>
  );
  return (
    <Figure
      name="The rectangles that hold a pair"
      prompt={pair.turn.value === 0 ? "Tap two cells, or the same cell twice." : "Now tap the second cell."}
      picture={picture}
      statuses={[status]}
      example={board}
    >
      <Working label="Rectangles that hold both">{tex`${factors.join("\\times")} = ${holding}`}</Working>
      <Working label="The chance of picking one of them">{tex`\displaystyle \frac{${holding}}{${picks}} = ${fraction(chance)}`}</Working>
      <Working
        label={
          !isEqual
            ? "The values differ, so it adds nothing to the answer"
            : isSameCell(first, second)
              ? "With itself a cell has one order. The answer gains"
              : "Equal values score in both orders. The answer gains"
        }
      >
        {tex`\displaystyle ${isEqual ? tex`${orders} \cdot ${tile(board.values, value)}` : 0} \cdot \frac{${holding}}{${picks}} = ${fraction(adds)}`}
      </Working>
    </Figure>
  );
}
