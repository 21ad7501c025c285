/** Python's refusal of bad input. */
export class InputError extends Error {
  /** @param {{message: string} & Partial<import("#bridge").Refusal>} refusal */
  constructor({ message, line = null, column = null, culprit = "" }) {
    super(message);
    this.line = line;
    this.column = column;
    this.culprit = culprit;
  }
}

/**
 * The line of an error that says what happened: for a Python traceback, its last.
 * @param {unknown} error
 */
export function causeOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  return (text.trim().split("\n").at(-1) ?? "").slice(0, 200).replace(/\.$/, "");
}

/** @param {unknown} error from a request to Python */
export function explain(error) {
  return error instanceof InputError ? error.message : `Python stopped (${causeOf(error)}). Your work is unchanged.`;
}
