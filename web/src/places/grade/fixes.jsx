// Find a fix, for one student and for the class. The coach sees the change at once.
import { classes } from "../../dom/classes.js";
import { Button } from "../../dom/controls.jsx";
import { explain } from "../../runtime/errors.js";
import { isOneEditAway, isWorthSearching } from "../../state/grading-fixes.js";
import { useApp } from "../../state/hooks.js";
import { Difference } from "../check/fix.jsx";
import { JobStatus } from "../check/job-status.jsx";
import { typeset } from "../check/report.jsx";
import { Notice } from "../messages.jsx";
import styles from "./fixes.module.css";
import { Choices, Question } from "./question.jsx";
import { counted, someOf } from "./words.js";

/** @import { Grading, StudentFile } from "../../state/grading.js" */

/** @param {{file: StudentFile}} props */
export function Nearness({ file }) {
  if (!file.finding?.fix) return null;
  return <small class={styles.near}>{isOneEditAway(file) ? "One edit" : "Two edits"} from Accepted</small>;
}

/** @param {{grading: Grading, file: StudentFile}} props */
export function StudentFix({ grading: { fixes }, file }) {
  const isHidden = useApp().settings.isHidden.value;
  const { finding } = file;
  if (!file.mark?.report.failure?.may_be_a_slip) return null;
  const turn = fixes.queue.value.indexOf(file.id);
  const text = isHidden ? "Turn Hide off to see what the search found." : typeset(finding?.text ?? "");
  return (
    <div class="stack" data-testid="student-fix">
      <p role="status" class={classes(finding?.fix && !isHidden && styles.near)}>
        {finding && turn < 0 && text}
      </p>
      {finding?.fix && !isHidden && <Difference lines={finding.fix.difference} />}
      {isWorthSearching(file) && (
        <div class="row">
          <Button onClick={() => (turn < 0 ? fixes.find([file]) : fixes.stop())}>
            {turn >= 0 ? "Stop the search" : finding ? "Go on looking" : "Find a fix"}
          </Button>
          {turn !== 0 && (
            <span class="note">{turn > 0 ? "Waiting for other searches to finish." : "Tries small edits."}</span>
          )}
        </div>
      )}
      {turn === 0 && <JobStatus job={fixes.job} label="Looking for a fix" />}
      {isWorthSearching(file) && <Trouble error={fixes.error.value} />}
    </div>
  );
}

/** @param {{grading: Grading, onOpen: (file: string) => void}} props */
export function ClassFixes({ grading: { fixes, mistakes }, onOpen }) {
  const failing = mistakes.failing.value;
  const left = failing.map(({ file }) => file).filter(isWorthSearching);
  const searched = failing.filter(({ file }) => file.finding).length;
  const near = failing.filter(({ file }) => isOneEditAway(file));
  const waiting = fixes.queue.value.length;
  if (searched + left.length + waiting === 0) return null;
  const offer = searched > 0 ? `${counted(left.length, "program")} to go` : "Shows who is one edit from Accepted.";
  return (
    <div class={classes("stack", styles.fixes)} data-testid="class-fixes">
      <p role="status">
        {near.length > 0 && <b class={styles.near}>One edit from Accepted: </b>}
        {near.map(({ student, file }, at) => (
          <>
            {at > 0 && ", "}
            <Button class="link" onClick={() => onOpen(file.id)}>
              {student.name}
            </Button>
          </>
        ))}
        {near.length + left.length === 0 && "The search found nobody who is one edit from Accepted."}
      </p>
      {left.length + waiting > 0 && (
        <div class="row">
          <Button onClick={() => (waiting > 0 ? fixes.stop() : fixes.find(left))}>
            {waiting > 0 ? "Stop looking" : "Find fixes"}
          </Button>
          <span class="note">{waiting > 0 ? `${counted(waiting, "program")} to go` : offer}</span>
          {waiting > 0 && <progress aria-label="Looking for fixes" value={fixes.job.progress.value?.portion ?? 0} />}
        </div>
      )}
      <Trouble error={fixes.error.value} />
    </div>
  );
}

/** @param {{error: unknown}} props */
function Trouble({ error }) {
  return error ? <Notice text={`The search for a fix could not finish. ${explain(error)}`} /> : null;
}

/** @param {{names: string[], answer: (choice: {hasFixes: boolean} | null) => void}} props */
export function FixesQuestion({ names, answer }) {
  const choices = [
    {
      title: "Without the fixes",
      detail: "Students look for the bug themselves",
      act: () => answer({ hasFixes: false }),
    },
    {
      title: "With the fixes",
      detail: "Each student sees the change to their own code",
      act: () => answer({ hasFixes: true }),
    },
  ];
  return (
    <Question title="Should the feedback show the fixes?" answer={answer}>
      <p class="note">A fix was found for {someOf(names)}.</p>
      <Choices choices={choices} />
    </Question>
  );
}
