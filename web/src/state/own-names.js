// What the page calls the user's own problem, and its parts. The rest of it loads on demand.

/** Its name in the header, the address and saved work, whichever problem is in use. */
export const OWN = "own";
export const [OWN_RIGHT, OWN_GENERATOR] = ["own:right", "own:generate"];

/** @type {Record<string, string>} of the texts that the store keeps for it */
export const OWN_TITLES = {
  [OWN]: "Your problem",
  [OWN_RIGHT]: "Your problem's right solution",
  [OWN_GENERATOR]: "Your problem's generator",
};

/**
 * The header's choice that a name belongs to.
 * @param {string} name of a problem, or of one of those texts. An own problem's is its id, `own:HASH:NAME`.
 */
export const selectionOf = (name) => name.split(":")[0];

/** @param {string} name */
export const isOwnProblem = (name) => selectionOf(name) === OWN;

/** @param {string} id of an own problem */
export const nameIn = (id) => id.split(":").slice(2).join(":");
