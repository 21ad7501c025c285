// How components reach the state and ask Python. Cancelling and staleness are handled here, for all of them.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Task } from "./task.js";

/**
 * @import { Requests } from "#bridge"
 * @import { App } from "./app.js"
 */

/**
 * @template Reply, Event
 * @typedef {object} Asked
 * @property {Reply | null} reply to the present arguments, once it has come
 * @property {Reply | null} latest that, or else the last reply to earlier arguments, to hold a layout still
 * @property {Event[]} events so far, for the present arguments
 * @property {number | null} progress of a long job, while it runs
 * @property {unknown} error
 * @property {() => void} retry
 */

export const AppContext = createContext(/** @type {App | null} */ (null));

export const useApp = () => /** @type {App} */ (useContext(AppContext));

/**
 * A task that is cancelled when its component goes, or one of the values that it is about changes.
 * @param {unknown[]} subjects
 */
export function useTask(subjects) {
  const task = useMemo(() => new Task(), []);
  useLayoutEffect(() => () => task.cancel(), subjects);
  return task;
}

/**
 * Python's reply to these arguments. It is asked again when they change, and not at all while they are null.
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name]["args"] | null} args grids count by identity, and all else by value
 * @returns {Asked<Requests[Name]["reply"], Requests[Name]["event"]>}
 */
export function useRequest(name, args) {
  const { python } = useApp();
  const [attempt, setAttempt] = useState(0);
  const key = `${name} ${attempt} ${keyOf(args)}`;
  /** @type {Omit<Asked<Requests[Name]["reply"], Requests[Name]["event"]>, "latest" | "retry">} */
  const blank = { reply: null, events: [], progress: null, error: null };
  const [known, setKnown] = useState({ key, ...blank });
  const latest = useRef(blank.reply);
  const task = useTask([key]);

  useLayoutEffect(() => {
    let state = { key, ...blank };
    /** @param {Partial<typeof blank>} change */
    const update = (change) => {
      state = { ...state, ...change };
      latest.current = state.reply ?? latest.current;
      setKnown(state);
    };
    if (!args) return;
    task.run(
      (signal) =>
        python.request(name, args, {
          signal,
          onProgress: (progress) => update({ progress }),
          onEvent: (event) => /** @type {never} */ (update({ events: [...state.events, event] })),
        }),
      { onDone: (reply) => update({ reply, progress: null }), onError: (error) => update({ error, progress: null }) },
    );
  }, [key]);

  return { ...(known.key === key ? known : blank), latest: latest.current, retry: () => setAttempt(attempt + 1) };
}

/** @type {WeakMap<Uint8Array, number>} */
const serials = new WeakMap();
let nextSerial = 0;

/** @param {unknown} args */
function keyOf(args) {
  return JSON.stringify(args, (_, item) => {
    if (!(item instanceof Uint8Array)) return item;
    if (!serials.has(item)) serials.set(item, nextSerial++);
    return serials.get(item);
  });
}
