// Learn: the selected problem's lesson, a step at a time.
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../dom/classes.js";
import { PROBLEMS } from "../../problems/index.js";
import { WITH_FORMULAS } from "../../problems/teaching/formulas.jsx";
import { WITH_INKS } from "../../problems/teaching/inks.js";
import { useApp } from "../../state/hooks.js";
import { Boundary } from "../boundary.jsx";
import { OnDemand } from "../on-demand.jsx";
import { Contents, Onward } from "./contents.jsx";
import { Hints } from "./hints.jsx";
import styles from "./learn.module.css";
import { START, useReadingPosition, useStep } from "./position.js";
import { Solutions } from "./solutions.jsx";
import { Statement, titleOf } from "./statement.jsx";

/** @import { CommonStepId, Lesson } from "../../problems/teaching/lesson.js" */

const OTHER_CONTROLS = "header :not([aria-current], [aria-pressed=true]), dialog *";

export function Learn() {
  const problem = useApp().store.problem.value;
  const step = useStep();
  return (
    <OnDemand what="The lesson" load={PROBLEMS[problem].loadLesson}>
      {({ lesson }) => <Steps key={problem} problem={problem} lesson={lesson} wanted={step} />}
    </OnDemand>
  );
}

/** @param {{problem: string, lesson: Lesson, wanted: string}} props */
function Steps({ problem, lesson, wanted }) {
  /** @type {Record<CommonStepId, {title: string, Body: import("preact").FunctionComponent<{lesson: Lesson}>}>} */
  const { solutions, ...opening } = {
    statement: { title: "The problem", Body: Statement },
    hints: { title: "Hints", Body: Hints },
    solutions: { title: "Solutions", Body: Solutions },
  };
  const steps = new Map(Object.entries({ ...opening, ...lesson.steps, solutions }));
  const id = steps.has(wanted) ? wanted : START;
  const { title, Body } = steps.get(id) ?? opening[START];
  const stops = [...steps].map(([id, { title }]) => ({ id, title, isSpoiler: id in lesson.steps }));

  const page = useRef(/** @type {HTMLDivElement | null} */ (null));
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useReadingPosition(page, id);
  // With the focus in the step, the keys that scroll work on arrival.
  const route = useApp().route.value;
  const hasLoaded = useRef(false);
  useLayoutEffect(() => {
    // A lesson may load late, when the user has moved on to another control.
    const hasMovedOn = !hasLoaded.current && document.activeElement?.matches(OTHER_CONTROLS);
    hasLoaded.current = true;
    if (route.place === "learn" && !hasMovedOn) heading.current?.focus({ preventScroll: true });
  }, [route.id, id]);

  return (
    <div class={classes(styles.lesson, WITH_INKS, WITH_FORMULAS)} data-testid="lesson" ref={page}>
      <Contents stops={stops} current={id} />
      <article key={id} data-step={`${problem} ${id}`} aria-labelledby="step-title">
        <h2 id="step-title" ref={heading} tabIndex={-1}>
          {id === START ? titleOf(lesson) : title}
        </h2>
        <Boundary what="This step">
          <Body lesson={lesson} />
        </Boundary>
        <Onward stops={stops} current={id} />
      </article>
    </div>
  );
}
