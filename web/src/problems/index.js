// The registry of problems. Limits, formats and examples come from Python, through the catalogue.
import { classroom } from "./classroom/index.js";
import { rectangles } from "./rectangles/index.js";

/**
 * @typedef {object} Problem
 * @property {string} name in full
 * @property {string} question what is asked, in a line
 * @property {string} answerName what the answer is, in a word or two
 * @property {() => Promise<{lesson: import("./teaching/lesson.js").Lesson}>} loadLesson
 * @property {() => Promise<import("./explaining.js").Explaining>} loadExplanation
 * @property {import("./views/view.js").View[]} views
 */

/** @type {Record<string, Problem>} */
export const PROBLEMS = { rectangles, classroom };

export const OPENING_PROBLEM = "classroom";
