import { useRef } from "preact/hooks";
import { classes } from "../../dom/classes.js";
import { Button } from "../../dom/controls.jsx";
import { explain, InputError } from "../../runtime/errors.js";
import styles from "./views.module.css";

/** @typedef {Pick<import("../../state/hooks.js").Asked<unknown, unknown>, "progress" | "error" | "retry">} Awaited */

/**
 * Numbers about the present grid. While they are awaited, the last ones keep their room but cannot be seen.
 * @template T
 * @param {{value: T | null | undefined, asked?: Awaited, children: (value: T) => import("preact").ComponentChildren}} props
 */
export function Result({ value, asked, children }) {
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  if (asked?.error) return <Failure {...asked} />;
  return (
    <div class={styles.awaiting}>
      {latest.current && <div class={classes("stack", !value && styles.stale)}>{children(latest.current)}</div>}
      {asked && <Progress {...asked} />}
    </div>
  );
}

/** @param {Awaited} props */
export function Progress({ progress }) {
  if (progress === null) return null;
  return (
    <p class={styles.computing}>
      Working…
      <progress aria-label="Computing this view" value={progress} />
    </p>
  );
}

/** @param {Omit<Awaited, "progress">} props */
export function Failure({ error, retry }) {
  if (!error) return null;
  return (
    <div class="message error" role="alert">
      <p>{explain(error)}</p>
      {!(error instanceof InputError) && <Button onClick={retry}>Retry</Button>}
    </div>
  );
}
