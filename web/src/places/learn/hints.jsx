import { signal } from "@preact/signals-core";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../dom/classes.js";
import { Button } from "../../dom/controls.jsx";
import { useApp } from "../../state/hooks.js";
import styles from "./hints.module.css";

/** How many hints each problem shows. */
const revealed = signal(/** @type {Record<string, number>} */ ({}));

/** @param {{lesson: import("../../problems/teaching/lesson.js").Lesson}} props */
export function Hints({ lesson: { hints } }) {
  const { store, go } = useApp();
  const problem = store.problem.value;
  const count = revealed.value[problem] ?? 0;
  const isLast = count === hints.length;
  const [buttons, shownCount] = [useRef(/** @type {HTMLDivElement | null} */ (null)), useRef(count)];
  // The new hint is right above the buttons.
  useLayoutEffect(() => {
    if (count !== shownCount.current) buttons.current?.scrollIntoView({ block: "nearest" });
    shownCount.current = count;
  }, [count]);
  function reveal() {
    revealed.value = { ...revealed.value, [problem]: isLast ? 0 : count + 1 };
  }
  return (
    <>
      <p>
        Want to solve it yourself? Take one hint, think, and come back only when you are stuck. Each gives away a little
        more than the one before. When you have a program, Check will judge it.
      </p>
      <ol class={styles.hints} aria-live="polite">
        {hints.slice(0, count).map((hint) => (
          <li>{hint}</li>
        ))}
      </ol>
      <div class={classes("row", styles.buttons)} ref={buttons}>
        <Button class={isLast ? undefined : "primary"} onClick={reveal}>
          {isLast ? "Cover the hints" : `Show hint ${count + 1} of ${hints.length}`}
        </Button>
        <Button class="quiet" onClick={() => go("check")}>
          Check your own solution
        </Button>
      </div>
    </>
  );
}
