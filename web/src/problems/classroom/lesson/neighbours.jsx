import { Conclusion, Takeaway } from "../../teaching/conclusion.jsx";
import { Example, TwoCells } from "../../teaching/example.js";
import { Figure } from "../../teaching/figure.jsx";
import { Displayed, fraction, inked, M, Term, tex, Working } from "../../teaching/formulas.jsx";
import { useNumbers } from "../../teaching/numbers.js";
import styles from "./lesson.module.css";
import { Room } from "./room.jsx";
import { SwapFigure } from "./swap.jsx";

export const row = new Example("classroom", "row");
const pair = new TwoCells(row, [
  [1, 2],
  [1, 3],
]);

export function Neighbours() {
  return (
    <>
      <p>
        Neighbours share an edge, and both gains get it wrong. <Term ink="a">One seat</Term> takes its neighbour's digit
        and believes that they now match, so it writes their edge off. <Term ink="b">The other</Term> believes the same.
        In truth the digits only changed ends, and the edge is worth just what it was. It was subtracted twice, so{" "}
        <Term ink="main">put it back twice</Term>:
      </p>
      <Displayed>
        {tex`${inked("a", tex`\operatorname{gain}(p, x_q)`)} + ${inked("b", tex`\operatorname{gain}(q, x_p)`)} + ${inked("main", "2w\\,|x_p - x_q|")}`}
      </Displayed>
      <SwapFigure name="A swap of neighbours" example={row} pair={pair} isCorrected />
      <p>Does this spoil the table, whose two best seats may happen to be neighbours?</p>
      <Conclusion>
        <p>
          It does not, because the correction is <b>never negative</b>. The table may undersell a swap, but it never
          promises more than a real swap delivers. So nothing needs to be left out of it.
        </p>
        <p>
          No swap of seats apart can beat the table's best sum. Only a swap of neighbours can, and those are few: one
          for each edge. So try them all as well, across and down.
        </p>
      </Conclusion>
      <Candidates />
      <Conclusion>
        <Takeaway>
          The answer is the largest of three: the table's best sum, the best swap of neighbours, and <M>0</M> for
          leaving everyone where they are.
        </Takeaway>
      </Conclusion>
    </>
  );
}

function Candidates() {
  const [{ apart, neighbours, best, answer }, status] = useNumbers("classroom.digit_table", { grid: row.grid.value });
  const picture = (
    <div class={styles.candidates}>
      <Candidate label="The table's best" ink="c" candidate={apart} />
      <Candidate label="The best neighbours" ink="d" candidate={neighbours} />
    </div>
  );
  const rivals = [apart !== null && inked("c", apart?.gain), neighbours !== null && inked("d", neighbours?.gain), "0"];
  return (
    <Figure
      name="The table against the neighbours"
      prompt="Edit the class, and see which kind of swap wins."
      picture={picture}
      statuses={[status]}
      example={row}
    >
      <Working label="The best of all, in twelfths">{tex`\max(${rivals.filter(Boolean).join(",\\ ")}) = ${best}`}</Working>
      <Working label="The answer">{tex`\displaystyle \frac{${best}}{12} = ${inked("main", fraction(answer))}`}</Working>
    </Figure>
  );
}

/** @param {{label: string, ink: "c" | "d", candidate?: import("#bridge").ClassroomCandidate | null}} props */
function Candidate({ label, ink, candidate }) {
  return (
    <div>
      <Term ink={ink}>
        {label}
        {candidate === null && ": none"}
      </Term>
      <Room isCompact example={row} rings={candidate?.seats.map((seat) => [seat, ink]) ?? []} />
    </div>
  );
}
