import { signal } from "@preact/signals-core";
import { catalogue } from "#bridge";
import { Button } from "../../../dom/controls.jsx";
import { grouped } from "../../../dom/numbers.jsx";
import { Conclusion, Takeaway } from "../../teaching/conclusion.jsx";
import { Gauges } from "../../teaching/costs.jsx";
import { Figure, Slider } from "../../teaching/figure.jsx";
import { fraction, large, M, tex, Working } from "../../teaching/formulas.jsx";
import { useNumbers } from "../../teaching/numbers.js";
import styles from "./lesson.module.css";

/** @typedef {keyof import("#bridge").RectanglesOverflow["held"]} NumberType */

const { contest_side: contestSide } = catalogue.problems.rectangles;
const side = signal(400);
const sideWithOne = signal(contestSide);

/** @type {Record<NumberType, string>} */
const TYPES = { int32: "int", double: "double", int64: "long long", uint64: "unsigned long long", int128: "__int128" };

export function Overflow() {
  return (
    <>
      <p>
        The algorithm is done, and a program can still get Wrong Answer. There are about <M>N^4/4</M> picks, and a score
        can reach <M>5N^4</M>, so the total grows like <M>N^8</M>. The worst case is a board of fives. Here is what each
        C++ type makes of its total.
      </p>
      <Types />
      <p>
        A <code>double</code> is the most treacherous: its leading digits stay right, so it looks fine. A wide total is
        not enough, either. Terms like <M>{tex`n^2 \sum P^2`}</M> are larger still, so widen the numbers before you
        multiply them.
      </p>
      <p>
        Could we reduce the fraction as we go, and stay within 64 bits? On a board of fives the picks divide the total
        nicely. But change one cell, and very little cancels.
      </p>
      <Reduced />
      <Conclusion>
        <Takeaway>
          The answer itself may not fit in 64 bits. In C++, use <code>__int128</code> and print its digits yourself. In
          Python, keep to <code>int</code>: the <code>/</code> operator makes a float, and NumPy's integers wrap around.
        </Takeaway>
      </Conclusion>
    </>
  );
}

function Types() {
  const args = { side: side.value, largest_side: contestSide };
  const [{ first_sides: limits, total, held }, status] = useNumbers("rectangles.overflow", args);
  const picture = (
    <div class={styles.types}>
      {
        /** @type {NumberType[]} */ (Object.keys(TYPES)).map((type) => (
          <Held name={TYPES[type]} limit={limits?.[type]} held={held?.[type]} total={total} />
        ))
      }
    </div>
  );
  return (
    <Figure
      name="The total in each type"
      prompt="Grow the board, or jump to the size at which a type runs out. Wrong digits are underlined in red."
      picture={picture}
      statuses={[status]}
    >
      <Slider label="Side of the board" min={2} max={contestSide} chosen={side} />
      <Working label="The true total, on a board of fives">
        {[tex`\displaystyle 5 \cdot \Bigl(\frac{N (N+1)^2 (N+2)}{12}\Bigr)^2`, tex`= ${large(total)}`]}
      </Working>
    </Figure>
  );
}

/** @param {{name: string, limit?: number | null, held?: string, total?: string}} props */
function Held({ name, limit, held, total = "" }) {
  const [shown, truth] = [grouped(held ?? "?"), grouped(total)];
  const firstWrong = shown.length === truth.length ? [...shown].findIndex((digit, index) => digit !== truth[index]) : 0;
  const right = held === undefined || held === total ? shown : shown.slice(0, firstWrong);
  return (
    <div>
      <code>{name}</code>
      {limit === null ? (
        <small>always enough</small>
      ) : (
        <Button
          class="quiet"
          isEnabled={limit !== undefined}
          aria-label={`runs out at ${limit ?? "?"}: ${name}`}
          onClick={() => {
            side.value = limit ?? side.value;
          }}
        >
          runs out at {limit ?? "?"}
        </Button>
      )}
      <span class={styles.digits}>
        {right}
        {right !== shown && <del>{shown.slice(right.length)}</del>}
      </span>
    </div>
  );
}

function Reduced() {
  const [{ answer, numerator_bits: bits }, status] = useNumbers("rectangles.fives_and_a_one", {
    side: sideWithOne.value,
  });
  const picture = (
    <Gauges
      bars={[
        {
          name: "The reduced numerator",
          ink: bits && bits > 64 ? "b" : "c",
          amount: `${bits ?? "?"} bits`,
          length: (0.8 * (bits ?? 0)) / 64,
        },
      ]}
      limit={{ name: "64 bits", length: 0.8 }}
    />
  );
  return (
    <Figure
      name="Reducing does not help"
      prompt="The board is all fives, but for a 1 at row 2, column 2."
      picture={picture}
      statuses={[status]}
    >
      <Slider label="Side of the board" min={2} max={contestSide} chosen={sideWithOne} />
      <Working label="The answer, in lowest terms">{tex`\displaystyle ${fraction(answer)}`}</Working>
    </Figure>
  );
}
