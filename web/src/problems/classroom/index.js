import { attention } from "./attention.jsx";
import { bestSwap } from "./best-swap.jsx";
import { trySwap } from "./try-swap.jsx";

/** @type {import("../index.js").Problem} */
export const classroom = {
  name: "Classroom Attention",
  question: "Differing neighbours raise attention. How much can one swap add?",
  answerName: "Best gain",
  loadLesson: () => import("./lesson/index.jsx"),
  loadExplanation: () => import("./explanation.jsx"),
  views: [bestSwap, attention, trySwap],
};
