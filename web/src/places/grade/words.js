import { catalogue } from "#bridge";
import { isOwnProblem, nameIn } from "../../state/own-names.js";

const MOST_NAMES = 8;

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} names */
export function someOf(names) {
  const rest = names.length - MOST_NAMES;
  return rest > 1 ? `${names.slice(0, MOST_NAMES).join(", ")} and ${rest} more` : names.join(", ");
}

/** @param {string} problem */
export const titleOf = (problem) => (isOwnProblem(problem) ? nameIn(problem) : catalogue.problems[problem].title);

/** @param {import("../../state/grading-class.js").Scheme} scheme */
export function schemeInWords({ problem, isDecimal }) {
  const title = problem === "auto" ? "Both problems" : titleOf(problem);
  return isDecimal ? `${title}, with decimal answers` : title;
}

/** @param {import("../../state/grading.js").StudentFile} file */
export const fileName = ({ source, path }) => source?.name ?? path.slice(path.lastIndexOf("/") + 1);
