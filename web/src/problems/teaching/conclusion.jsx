import { classes } from "../../dom/classes.js";
import { Switch } from "../../dom/controls.jsx";
import { useApp } from "../../state/hooks.js";
import styles from "./conclusion.module.css";

/**
 * A step's conclusion. Students should reach it themselves, so Hide covers it.
 * @param {{children: import("preact").ComponentChildren}} props
 */
export function Conclusion({ children }) {
  const { isHidden } = useApp().settings;
  if (!isHidden.value) return <>{children}</>;
  return (
    <p class={classes("covered", styles.covered)}>
      Hide is on, and covers this step's conclusion.
      <Switch setting={isHidden}>Hide answers</Switch>
    </p>
  );
}

/** @param {{children: import("preact").ComponentChildren}} props what to remember of a step */
export const Takeaway = ({ children }) => <div class={styles.takeaway}>{children}</div>;
