// What a problem's lesson gives to Learn.

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {import("preact").FunctionComponent} Body
 * @property {import("./example.js").Example} [example] the one that can show a failing grid from Check
 *
 * @typedef {object} Lesson
 * @property {string} statement Markdown with $formulas$, under a title
 * @property {import("preact").FunctionComponent} Illustration stands beside the statement, and spoils nothing
 * @property {string} origin who set the problem, and where it was judged
 * @property {import("preact").ComponentChildren[]} hints from the gentlest on
 * @property {Record<string, Step>} steps in order, by the id that their addresses have
 * @property {{python: string, cpp: string}} solutions
 *
 * @typedef {"statement" | "hints" | "solutions"} CommonStepId the steps that Learn puts around every lesson's own
 */
export {};
