import { Conclusion, Takeaway } from "../../teaching/conclusion.jsx";
import { Figure, Illustration } from "../../teaching/figure.jsx";
import { Formula, fraction, INKS, inked, Term, tex, Working } from "../../teaching/formulas.jsx";
import { useNumbers } from "../../teaching/numbers.js";
import { currentSeat, Link, Room, room, setSeat } from "./room.jsx";

export function Attention() {
  return (
    <>
      <p>
        Start with <Term ink="main">one student</Term>. Take the difference from each neighbour's digit, and average
        those differences. The total attention is that number, added up over the class.
      </p>
      <OneStudent />
      <Conclusion>
        <p>
          Try a corner, a seat by a wall, and one in the middle. They divide by 2, by 3 and by 4, so the same difference
          counts for more at the edge of the room.
        </p>
        <p>
          We could now try every swap and work out the total again each time. That is a good way to test a program, and
          far too slow for a full class. Averages of different sizes are also clumsy to reason about.
        </p>
        <Takeaway>
          Every difference is used twice, once by the student at each end. So let us add up differences, not students.
        </Takeaway>
      </Conclusion>
    </>
  );
}

function useStudent() {
  const seat = currentSeat();
  const [numbers, status] = useNumbers("classroom.seat_attention", { grid: room.grid.value, seat }, "all");
  const picture = (
    <Room rings={[[seat, "main"]]} onChoose={setSeat}>
      {numbers.edges?.map(({ seats, difference }, index) => (
        <Link seats={seats} ink={INKS[index]}>
          {difference}
        </Link>
      ))}
    </Room>
  );
  const differences = numbers.edges?.map(({ difference }, index) => inked(INKS[index], difference));
  const mean = tex`\frac{${differences?.join("+")}}{${differences?.length}} = ${inked("main", fraction(numbers.attention))}`;
  return { ...numbers, status, picture, mean };
}

export function StudentIllustration() {
  const { edges, picture, mean, status } = useStudent();
  return (
    <Illustration name="A class" status={status} picture={picture}>
      <Formula>{tex`\displaystyle \text{attention} = ${edges?.length === 0 ? 0 : mean}`}</Formula>
      Tap another seat.
    </Illustration>
  );
}

function OneStudent() {
  const { edges, total, status, picture, mean } = useStudent();
  const gaps = edges?.map(({ digits: [own, other] }, index) => inked(INKS[index], `|${own} - ${other}|`));
  return (
    <Figure name="One student's attention" prompt="Tap a seat." picture={picture} statuses={[status]} example={room}>
      <Working label="This student's attention">
        {edges?.length === 0
          ? tex`0 \text{, with no neighbours}`
          : [tex`\displaystyle \frac{${gaps?.join("+")}}{${edges?.length}}`, tex`\displaystyle = ${mean}`]}
      </Working>
      <Working label="The whole class">{tex`\displaystyle \text{total} = ${fraction(total)}`}</Working>
    </Figure>
  );
}
