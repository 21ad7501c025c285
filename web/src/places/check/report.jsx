// A report as Check and Grade show it: the cause, the picture, and then the details.

import { classes } from "../../dom/classes.js";
import { CodeBlock, Disclosure } from "../../dom/controls.jsx";
import { useApp } from "../../state/hooks.js";
import { FailingInput, HintFigure } from "./failure.jsx";
import styles from "./report.module.css";

/** @import { Figure, GroupTally, Report } from "#bridge" */

/** @type {Record<GroupTally["group"], string>} */
export const GROUP_NAMES = {
  samples: "Samples",
  "edge-cases": "Edge cases",
  small: "Small",
  medium: "Medium",
  large: "Large",
};

/** More than these are shown as one. Where a problem sets no points, each test is a group. */
export const MOST_GROUPS = 10;

/** @type {(text: string) => string} */
export const typeset = (text) => text.replace(/(?<=\d) x (?=\d)/g, "\u00a0×\u00a0");

/** @param {{report?: Report, isStale?: boolean, testId?: string}} props */
export function Verdict({ report, isStale = false, testId }) {
  const isNeutral = isStale || report?.verdict === "not-judged";
  const tone = isNeutral ? styles.neutral : report?.verdict === "accepted" && styles.accepted;
  return (
    <p class={classes(styles.verdict, tone)} data-testid={testId}>
      {report && typeset(report.name)}
    </p>
  );
}

/** @param {{report: Report, children?: import("preact").ComponentChildren}} props the children go before the details */
export function ReportView({ report, children }) {
  const { problem, verdict, reason, groups, notes, stderr, failure } = report;
  const isHidden = useApp().settings.isHidden.value;
  // Being the other problem's solution gives nothing away about this one.
  const hint = isHidden && report.hint?.id !== "other-problem" ? null : report.hint;
  const plainly = failure
    ? `Your program fails on this ${failure.picture ? `${failure.dimensions} grid` : "input"}.`
    : "";
  const [, headline, rest] = typeset(hint?.text ?? (reason || plainly)).match(/^(.*?[.?](?= [A-Z]|$)|.*)(.*)/s) ?? [];
  const errors = stderr && (
    <CodeBlock label={report.tests > 0 ? "The program's error output" : "The compiler's message"}>{stderr}</CodeBlock>
  );
  // What a crash or a compiler said is the cause, unless a hint says it better.
  const isErrorsTheCause = !hint && verdict !== "wrong-answer" && verdict !== "time-limit";
  const details = typeset([hint ? reason : "", ...notes].join(" ")).trim();
  return (
    <>
      {headline && (
        <p class={styles.cause} data-testid="cause">
          <b>{headline}</b>
          {rest}
        </p>
      )}
      {isErrorsTheCause && errors}
      {failure && <FailingInput problem={problem} failure={failure} isHidden={isHidden} />}
      {hint?.figure ? <HintFigure problem={problem} figure={/** @type {Figure} */ (hint.figure)} /> : null}
      {groups.length > 0 && <TestStrip groups={groups} />}
      {!failure && details && <p class="note">{details}</p>}
      {children}
      {failure && (hint?.evidence || details || (errors && !isErrorsTheCause)) && (
        <Disclosure summary="Details">
          {hint?.evidence && <p class="note">{typeset(hint.evidence)}</p>}
          {details && <p class="note">{details}</p>}
          {!isErrorsTheCause && errors}
        </Disclosure>
      )}
    </>
  );
}

/** @param {{groups: GroupTally[]}} props */
export function TestStrip({ groups }) {
  /** @param {"tests" | "passed"} count */
  const total = (count) => groups.reduce((sum, each) => sum + each[count], 0);
  const whole = {
    group: "Tests",
    tests: total("tests"),
    passed: total("passed"),
    has_failed: groups.some((each) => each.has_failed),
  };
  return (
    <ol class={styles.strip} aria-label="Tests passed">
      {(groups.length > MOST_GROUPS ? [whole] : groups).map(({ group, tests, passed, has_failed }) => (
        <li class={has_failed ? styles.failed : undefined}>
          <span class={styles.bar} style={{ "--passed": passed / tests }} />
          {GROUP_NAMES[group] ?? group}{" "}
          <span>
            {passed > 0 || has_failed ? `${passed}/${tests}` : "not run"}
            {has_failed && <span class="unseen">, and then one failed</span>}
          </span>
        </li>
      ))}
    </ol>
  );
}
