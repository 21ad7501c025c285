import { onePick } from "./one-pick.jsx";
import { play } from "./play.jsx";
import { shares } from "./shares.jsx";

/** @type {import("../index.js").Problem} */
export const rectangles = {
  name: "Gambling and Rectangles",
  question: "In a random rectangle, c cells of value v score v·c². What is the mean total?",
  answerName: "Expected score",
  loadLesson: () => import("./lesson/index.jsx"),
  loadExplanation: () => import("./explanation.jsx"),
  views: [onePick, shares, play],
};
