import type { ComponentChildren } from "preact";
import type { Pen } from "../board/pen.js";

/** What a problem's explanation.jsx gives to Check. */
export interface Explaining {
  /** Why the expected answer is right: marks for the failing grid, and the words beside it. */
  explain(explanation: object): { overlay?: (pen: Pen) => void; words: ComponentChildren };
  /** A solution with one mistake, for trying Check. */
  WRONG_SOLUTION: string;
}
