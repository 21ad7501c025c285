// The one way by which a lesson gets numbers, and so the one place where Hide covers them.
import { useRef } from "preact/hooks";
import { catalogue } from "#bridge";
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

/** @type {(name: string, args: unknown) => string} the same for equal arguments, in any order */
const keyOf = (name, args) =>
  JSON.stringify([name, args], (_, item) =>
    item instanceof Uint8Array ? [...item] : item?.constructor === Object ? Object.entries(item).sort() : item,
  );

/** What the build has worked out. */
const OPENINGS = new Map(
  Object.values(catalogue.problems)
    .flatMap((problem) => problem.lesson_openings)
    .map(({ request, args, reply }) => [keyOf(request, args), reply]),
);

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
 * The fields of Python's reply. Once it runs, the last ones stay until the next come, so that nothing flickers.
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name]["args"]} args
 * @param {Safe<Requests[Name]["reply"]>} [safe]
 * @returns {[Partial<NonNullable<Requests[Name]["reply"]>>, Status]}
 */
export function useNumbers(name, args, safe = []) {
  const opening = /** @type {Requests[Name]["reply"] | undefined} */ (OPENINGS.get(keyOf(name, args)));
  const { reply: answered, error, retry } = useRequest(name, opening ? null : args);
  const reply = opening ?? answered;
  const latest = useRef(reply);
  const isComing = useApp().python.status.value.state === "ready" && !error;
  if (reply || !isComing) latest.current = reply;
  return [useShown(latest.current, safe), { isWaiting: !reply && !error, canHide: safe !== "all", error, retry }];
}
