
/** @type {import("../index.js").Problem} */
export const classroom = {
  title: "Classroom",
  question: "Best gain",
  statement: [
    "A class has M rows of N seats (M, N\u00a0≤\u00a0200). A digit gives each student's interests: 0 is all sports, and 9 all computers. To get a student's attention, average how far their digit is from those in the adjoining seats, diagonals excluded.",
    "Any two students may change places, once. By how much can that raise the total attention? If no swap helps, the answer is 0.",
    "Input: M and N, then M rows of N digits with nothing between. Output: p/q in lowest terms, or a whole number alone.",
  ],
  origin: {
    title: "Classroom Attention",
    contest: "Estonian Informatics Olympiad 2015–16, preliminary round",
    number: 7177,
  },
  openingSample: 0,
  examples: [
    ["Neighbours", "1 3\n009\n"],
    ["No swap helps", "2 2\n09\n90\n"],
    ["Cliques", "6 8\n01123677\n10124788\n11235899\n22346898\n43456787\n54556676\n"],
  ],
  how: [
    "Look at the edges between neighbours, not at the seats. An edge counts in two means, so it is worth its difference times 1/deg(p) + 1/deg(q), where deg is a seat's number of neighbours. In twelfths, that is always whole.",
    "A swap of two seats that are apart is two independent changes: each takes the other's digit. So for each pair of digits, only the seat that gains most from the change matters. That is the Digit table, and the best swap is an entry plus its mirror image.",
    "Neighbours are the catch. Each one's own gain counts the edge between them as lost, but after a swap that edge is as it was, so twice its worth comes back. This never lowers a gain, so keep the table's best, and try every neighbouring pair as well.",
  ],
  loadLesson: () => import("./lesson/index.jsx"),
  loadExplanation: () => import("./explanation.jsx"),
  views: [],
};
