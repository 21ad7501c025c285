import { signal } from "@preact/signals-core";
import { isSameCell } from "../../../state/grid.js";
import { Conclusion, Takeaway } from "../../teaching/conclusion.jsx";
import { Choice, Figure } from "../../teaching/figure.jsx";
import figure from "../../teaching/figure.module.css";
import { Displayed, fraction, inked, M, tex, Working } from "../../teaching/formulas.jsx";
import { useNumbers } from "../../teaching/numbers.js";
import { isCrowded, Link, Room, room } from "./room.jsx";

/** @import { Cell } from "../../../state/grid.js" */

const shown = signal(/** @type {"weight" | "difference" | "worth"} */ ("weight"));
/** The last two seats that were chosen, the later one first. */
const chosen = signal(
  /** @type {Cell[]} */ ([
    [1, 1],
    [1, 2],
  ]),
);

const [P, Q] = [inked("a", "p"), inked("b", "q")];

export function Edges() {
  return (
    <>
      <p>
        Draw an <b>edge</b> between every two neighbours <M>{P}</M> and <M>{Q}</M>. Its difference goes into two
        averages. One divides it by <M>{tex`\deg ${P}`}</M>, the number of neighbours that <M>{P}</M> has, and the other
        by <M>{tex`\deg ${Q}`}</M>. A degree is 1, 2, 3 or 4, and all of those divide 12. So count in <b>twelfths</b>,
        and each edge gets a whole <b>weight</b>:
      </p>
      <Displayed>{tex`${inked("main", "w")} = \frac{12}{\deg ${P}} + \frac{12}{\deg ${Q}}`}</Displayed>
      <Weights />
      <Conclusion>
        <p>
          Edit a digit, and the weights stay as they are: they belong to the room, not to the students. From here on
          every number is a whole number of twelfths, and we divide by 12 only to print.
        </p>
        <Takeaway>
          With <M>x_p</M> for the digit in seat <M>p</M>, the total is a plain weighted sum:
          <Displayed>{tex`12 \cdot \text{total} = \sum_{\text{edges}} w \cdot |x_p - x_q|`}</Displayed>
        </Takeaway>
      </Conclusion>
    </>
  );
}

function Weights() {
  const [{ edges, worth, by_edges: byEdges, by_seats: bySeats }, status] = useNumbers(
    "classroom.all_edges",
    { grid: room.grid.value },
    "all",
  );
  const [latest, earlier] = chosen.value.map((seat) => room.nearest(seat));
  /** @type {(seat: Cell) => (edge: {seats: Cell[]}) => boolean} */
  const touches = (seat) => (edge) => edge.seats.some((each) => isSameCell(each, seat));
  const candidates = edges?.filter(touches(latest));
  const edge = candidates?.find(touches(earlier)) ?? candidates?.[0];
  const picture = (
    <Room
      rings={
        edge
          ? [
              [edge.seats[0], "a"],
              [edge.seats[1], "b"],
            ]
          : []
      }
      onChoose={(seat) => {
        chosen.value = [seat, latest];
      }}
    >
      {edges?.map((each) => (
        <Link
          seats={each.seats}
          ink={each === edge ? "main" : undefined}
          onClick={() => {
            chosen.value = each.seats;
          }}
        >
          {each[shown.value]}
        </Link>
      ))}
    </Room>
  );
  const weight = inked("main", edge?.weight);
  return (
    <Figure
      name="The weighted edges"
      prompt="Tap an edge, or the seats at its two ends."
      picture={picture}
      statuses={[status]}
      example={room}
    >
      {!isCrowded(room) && (
        <Choice options={{ weight: "Weights", difference: "Differences", worth: "Products" }} chosen={shown} />
      )}
      <Working label="This edge's weight, then weight times difference">
        {edges?.length === 0
          ? tex`\text{One seat has no edges.}`
          : [
              tex`\displaystyle w = \frac{12}{${inked("a", edge?.degrees[0])}} + \frac{12}{${inked("b", edge?.degrees[1])}} = ${weight}`,
              tex`${weight} \cdot |${inked("a", edge?.digits[0])} - ${inked("b", edge?.digits[1])}| = ${edge?.worth}`,
            ]}
      </Working>
      <div class={figure.compared}>
        <Working label="All products, over 12">{tex`\displaystyle \frac{${worth}}{12} = ${fraction(byEdges)}`}</Working>
        <Working label="All students' attention">{tex`\displaystyle ${fraction(bySeats)}`}</Working>
      </div>
    </Figure>
  );
}
