import { signal } from "@preact/signals-core";
import { catalogue } from "#bridge";
import { Conclusion, Takeaway } from "../../teaching/conclusion.jsx";
import { CostBars } from "../../teaching/costs.jsx";
import { Figure, Slider } from "../../teaching/figure.jsx";
import { inked, large, M, tex, Working } from "../../teaching/formulas.jsx";
import { useNumbers } from "../../teaching/numbers.js";

const { contest_side: contestSide } = catalogue.problems.classroom;
const side = signal(contestSide);

export function Cost() {
  return (
    <>
      <p>Here is the whole solution.</p>
      <ol>
        <li>Give each edge its weight, in twelfths.</li>
        <li>Work out each seat's ten gains, and keep the best for each pair of digits in the table.</li>
        <li>Try the 45 pairs of digits, as an entry plus its mirror image. Skip digits that nobody holds.</li>
        <li>Try every edge, with the correction for neighbours.</li>
        <li>Take the best, or 0. Divide by 12, and reduce the fraction.</li>
      </ol>
      <p>
        Nothing here looks at all pairs of seats. Compare it with the two slower ways that we met, for a class of{" "}
        <M>s</M> seats and <M>e</M> edges, on a computer that takes <M>10^8</M> steps a second.
      </p>
      <Growth />
      <Conclusion>
        <Takeaway>
          The work is <M>{tex`O(10 \cdot MN)`}</M>, and every number fits in an <code>int</code>. The idea travels well:
          when a pair's worth splits into two halves, and each half sees only the other's <i>kind</i>, keep the best of
          each kind.
        </Takeaway>
      </Conclusion>
    </>
  );
}

function Growth() {
  const [{ seats, edges, recounting, swaps, table }, status] = useNumbers(
    "classroom.costs",
    { side: side.value },
    "all",
  );
  return (
    <Figure
      name="How the work grows"
      prompt="Change the size of the class. The bars have a logarithmic scale."
      picture={
        <CostBars
          methods={[
            ["Recount after every swap", "b", recounting],
            ["Two gains for every swap", "d", swaps],
            ["The table, then the edges", "c", table],
          ]}
        />
      }
      statuses={[status]}
    >
      <Slider label="Rows and columns" min={2} max={contestSide} chosen={side} />
      <Working label="Seats, and edges">{tex`s = ${large(seats)}, \quad e = ${large(edges)}`}</Working>
      <Working label="Steps">
        {[
          inked("b", tex`s \cdot s(s-1)/2 = ${large(recounting?.steps)}`),
          inked("d", tex`s(s-1)/2 = ${large(swaps?.steps)}`),
          inked("c", tex`10s + 45 + e = ${large(table?.steps)}`),
        ]}
      </Working>
    </Figure>
  );
}
