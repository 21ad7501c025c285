import type { ComponentChildren } from "preact";
import type { Pen } from "../board/pen.js";

/** What a problem's explanation.jsx gives to Check. */
export interface Explaining {
  /** Why the expected answer is right: marks for the failing grid, and the words beside it. */
  explain(explanation: object): { overlay?: (pen: Pen) => void; words: ComponentChildren };
  /** For a hint's id, the step of the lesson that explains it. */
  LESSON_STEPS: Partial<Record<string, string>>;
}
