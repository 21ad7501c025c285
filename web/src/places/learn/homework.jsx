// What a homework link has in place of the lesson: the statement alone.
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../dom/classes.js";
import { Button } from "../../dom/controls.jsx";
import { PROBLEMS } from "../../problems/index.js";
import { WITH_FORMULAS } from "../../problems/teaching/formulas.jsx";
import { WITH_INKS } from "../../problems/teaching/inks.js";
import { useApp } from "../../state/hooks.js";
import { OnDemand } from "../on-demand.jsx";
import styles from "./learn.module.css";
import { START, useReadingPosition } from "./position.js";
import { Statement, titleOf } from "./statement.jsx";

export function Homework() {
  const problem = useApp().store.problem.value;
  return (
    <OnDemand what="The statement" load={PROBLEMS[problem].loadLesson}>
      {({ lesson }) => <Sheet lesson={lesson} />}
    </OnDemand>
  );
}

/** @param {{lesson: import("../../problems/teaching/lesson.js").Lesson}} props */
function Sheet({ lesson }) {
  const { route, go } = useApp();
  const page = useRef(/** @type {HTMLDivElement | null} */ (null));
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useReadingPosition(page, START);
  // With the focus in the statement, the keys that scroll work on arrival.
  const isShown = route.value.place === "learn";
  useLayoutEffect(() => {
    if (isShown) heading.current?.focus({ preventScroll: true });
  }, [isShown]);
  return (
    <div class={classes(styles.lesson, styles.alone, WITH_INKS, WITH_FORMULAS)} data-testid="homework" ref={page}>
      <article aria-labelledby="step-title">
        <h2 id="step-title" ref={heading} tabIndex={-1}>
          {titleOf(lesson)}
        </h2>
        <Statement lesson={lesson} />
        <div class={classes("card", styles.invitation)}>
          <div>
            <b>Solve it in Python, C++ or C.</b>
            <p class="note">Run and check it here as often as you like. Nothing is handed in from this page.</p>
          </div>
          <Button class="primary" onClick={() => go("check")}>
            Check your solution →
          </Button>
        </div>
      </article>
    </div>
  );
}
