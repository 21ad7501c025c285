import { attention } from "./attention.jsx";
import { bestSwap } from "./best-swap.jsx";
import { trySwap } from "./try-swap.jsx";

/** @type {import("../index.js").Problem} */
export const classroom = {
  name: "Classroom Attention",
  question: "Differing neighbours raise attention. How much can one swap add?",
  answerName: "Best gain",
  openingSample: 0,
  examples: [
    ["Neighbours", "009"],
    ["No swap helps", "09/90"],
    ["Cliques", "01123677/10124788/11235899/22346898/43456787/54556676"],
  ],
  loadLesson: () => import("./lesson/index.jsx"),
  loadExplanation: () => import("./explanation.jsx"),
  views: [bestSwap, attention, trySwap],
};
