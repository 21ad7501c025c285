// From one pick to four sums. docs/lessons.md says what each step shows.
import cpp from "../../../../../py/gridlens/grids/rectangles/solutions/accepted.cpp?raw";
import python from "../../../../../py/gridlens/grids/rectangles/solutions/accepted.py?raw";
import statement from "../../../../../py/gridlens/grids/rectangles/statement.md?raw";
import { M, tex } from "../../teaching/formulas.jsx";
import { AllPicks } from "./all-picks.jsx";
import { board } from "./board.jsx";
import { Corners } from "./corners.jsx";
import { FourSums } from "./four-sums.jsx";
import { OneRow } from "./one-row.jsx";
import { Overflow } from "./overflow.jsx";
import { Pairs } from "./pairs.jsx";
import { OnePick, PickIllustration } from "./pick.jsx";

const steps = {
  pick: { title: "One pick", Body: OnePick, example: board },
  "all-picks": { title: "All the picks", Body: AllPicks, example: board },
  pairs: { title: "A square counts pairs", Body: Pairs, example: board },
  "one-row": { title: "Just one row", Body: OneRow },
  corners: { title: "Four corners", Body: Corners, example: board },
  "four-sums": { title: "Four sums", Body: FourSums, example: board },
  overflow: { title: "Where 64 bits run out", Body: Overflow },
};

/** @typedef {keyof typeof steps | import("../../teaching/lesson.js").CommonStepId} StepId */

const hints = [
  "The expected score is the total of all scores, over the number of picks. In that total, does one value ever affect another?",
  <>
    Fix one value, so that you only need <M>{tex`\sum c^2`}</M> over all rectangles. Solve that for a board of a single
    row first, in <M>O(N)</M>.
  </>,
  <>
    In a row, an interval's count is a difference of two prefix counts, <M>P_b - P_a</M>. Multiply out its square, and
    add over all <M>{"a < b"}</M>. How often does each term appear?
  </>,
  <>
    With <M>n = N + 1</M> lines, a row gives <M>{tex`n \sum P^2 - (\sum P)^2`}</M>. On a board, the strip between two
    lines across behaves like one row. Use the same identity once for each direction.
  </>,
  "How large is the total on the largest board of fives? Find out before you choose an integer type.",
];

/** @type {import("../../teaching/lesson.js").Lesson} */
export const lesson = {
  statement,
  Illustration: PickIllustration,
  origin: "The problem was set at Coder's High 2016, Round 2, and was number 13127 on Baekjoon. The wording is ours.",
  hints,
  steps,
  solutions: { python, cpp },
};
