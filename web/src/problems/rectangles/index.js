import { onePick } from "./one-pick.jsx";
import { play } from "./play.jsx";
import { shares } from "./shares.jsx";

/** @type {import("../index.js").Problem} */
export const rectangles = {
  name: "Gambling and Rectangles",
  question: "In a random rectangle, c cells of value v score v·c². What is the mean total?",
  answerName: "Expected score",
  openingSample: 1,
  examples: [["Islands", "11122111/11233211/12354321/12455311/11343212/11222123/21111135/32111245"]],
  loadLesson: () => import("./lesson/index.jsx"),
  loadExplanation: () => import("./explanation.jsx"),
  views: [onePick, shares, play],
};
