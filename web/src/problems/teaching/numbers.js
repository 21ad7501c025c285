// The one way by which a lesson gets numbers, and so the one place where Hide covers them.
import { useApp, useRequest } from "../../state/hooks.js";

/** @import { Requests } from "#bridge" */

/**
 * @typedef {object} Status
 * @property {boolean} isWaiting
 * @property {boolean} canHide whether Hide covers any of the numbers
 * @property {unknown} error
 * @property {() => void} retry
 */

/**
 * @template Reply
 * @typedef {"all" | (keyof Reply)[]} Safe the fields that do not give the grid's answer away
 */

/**
 * While Hide is on, only the fields that are declared safe are there.
 * @template Reply
 * @param {Reply | null} reply
 * @param {Safe<Reply>} [safe]
 */
export function useShown(reply, safe = []) {
  const isHidden = useApp().settings.isHidden.value;
  const fields = Object.entries(reply ?? {}).filter(
    ([field]) => !isHidden || safe === "all" || safe.some((each) => each === field),
  );
  return /** @type {Partial<NonNullable<Reply>>} */ (Object.fromEntries(fields));
}

/**
 * The fields of Python's reply. The last ones stay until the next come, so that nothing flickers.
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name]["args"] | null} args
 * @param {Safe<Requests[Name]["reply"]>} [safe]
 * @returns {[Partial<NonNullable<Requests[Name]["reply"]>>, Status]}
 */
export function useNumbers(name, args, safe = []) {
  const { reply, latest, error, retry } = useRequest(name, args);
  const isExpected = Boolean(args) && !error;
  return [
    useShown(isExpected ? latest : null, safe),
    { isWaiting: isExpected && !reply, canHide: safe !== "all", error, retry },
  ];
}
