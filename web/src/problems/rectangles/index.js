
/** @type {import("../index.js").Problem} */
export const rectangles = {
  title: "Rectangles",
  question: "Expected score",
  statement: [
    "An N × N board (N\u00a0≤\u00a01000) is filled with values from 1 to 5, and ruled by N + 1 lines in each direction. Chance picks two lines across and two down, with every pick equally likely.",
    "If the rectangle between them holds c cells of value v, that value scores v·c². Find the expected total score.",
    "Input: N, then N rows of N values with spaces between. Output: p/q in lowest terms, even when q is 1.",
  ],
  origin: { title: "Gambling and rectangles", contest: "Coder's High 2016, Round 2", number: 13127 },
  openingSample: 1,
  examples: [
    [
      "Islands",
      "8\n1 1 1 2 2 1 1 1\n1 1 2 3 3 2 1 1\n1 2 3 5 4 3 2 1\n1 2 4 5 5 3 1 1\n1 1 3 4 3 2 1 2\n1 1 2 2 2 1 2 3\n2 1 1 1 1 1 3 5\n3 2 1 1 1 2 4 5\n",
    ],
  ],
  how: [
    "There are too many rectangles to visit, so count something else. c² is the number of ordered pairs among c cells, a cell with itself included. So a rectangle scores v for each ordered pair of v's inside it.",
    "Turn that around: each such pair scores in every rectangle that holds it. Those are easy to count, since each of the four lines is chosen on its own. The Pairs view shows how.",
    "There are still too many pairs. But a rectangle's count is made of four prefix counts P, and multiplying out the squares leaves only four sums. With n = N + 1, a value's Σc² is n²·ΣP² − n·Σ(row sum of P)² − n·Σ(column sum of P)² + (ΣP)².",
    "Weigh that by v, add up, and divide by (N(N+1)/2)². The total can pass 64 bits from N = 357 on.",
  ],
  loadLesson: () => import("./lesson/index.jsx"),
  loadExplanation: () => import("./explanation.jsx"),
  views: [],
};
