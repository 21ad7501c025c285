// The registry of problems. Limits and formats come from Python, through the catalogue.
import { classroom } from "./classroom/index.js";
import { rectangles } from "./rectangles/index.js";

/**
 * @typedef {object} Problem
 * @property {string} title
 * @property {string} question what the answer is, in a few words
 * @property {string[]} statement
 * @property {{title: string, contest: string, number: number}} origin
 * @property {number} openingSample
 * @property {[label: string, text: string][]} examples besides the official samples
 * @property {() => Promise<{lesson: import("./teaching/lesson.js").Lesson}>} loadLesson
 * @property {() => Promise<{}>} loadExplanation
 * @property {string[]} how
 * @property {((context: import("../places/solve/explorer.js").ViewContext) => import("../ui/explorer.js").View)[]} views
 */

/** @type {Record<string, Problem>} */
export const PROBLEMS = { rectangles, classroom };

export const OPENING_PROBLEM = "classroom";
