/** Python's refusal of bad input. */
export class InputError extends Error {
  /** @param {{message: string} & Partial<import("#bridge").Refusal>} refusal */
  constructor({ message, line = null, column = null, culprit = "", readings = [] }) {
    super(message);
    this.line = line;
    this.column = column;
    this.culprit = culprit;
    this.readings = readings;
  }
}

/** A file of ours did not arrive. */
export class AssetError extends Error {
  /**
   * @param {string} message
   * @param {boolean} [isOutdated] the site has had a new release, so only a reload helps
   */
  constructor(message, isOutdated = false) {
    super(message);
    this.isOutdated = isOutdated;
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
  if (error instanceof InputError) return error.message;
  if (!(error instanceof AssetError)) return `Python stopped (${causeOf(error)}). Your work is unchanged.`;
  const advice = error.isOutdated
    ? "Gridlens has been updated since you opened it, so reload the page."
    : "Check the connection, and try again.";
  return `Part of Gridlens failed to load: ${error.message}. ${advice}`;
}
