// A row for each student, and a column for each problem.
import { classes } from "../../dom/classes.js";
import { Button } from "../../dom/controls.jsx";
import { byHandOf, hasOwnMark } from "../../state/grading-class.js";
import { useApp, useRequest } from "../../state/hooks.js";
import { MOST_GROUPS } from "../check/report.jsx";
import { Nearness } from "./fixes.jsx";
import styles from "./table.module.css";
import { titleOf } from "./words.js";

/**
 * @import { Cell } from "#bridge"
 * @import { Grading, StudentFile, StudentWork } from "../../state/grading.js"
 * @typedef {{grading: Grading, opened: string | null, onOpen: (file: string) => void}} Shared
 */

/** @param {Shared} props */
export function MarksTable({ grading, opened, onOpen }) {
  return (
    <table class={styles.table} data-testid="grade-table" aria-labelledby="grade-title">
      <thead>
        <tr>
          <th scope="col">Student</th>
          {grading.problems.value.map((problem) => (
            <th scope="col">{titleOf(problem)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {grading.rows.value.map((row) => (
          <StudentRow key={row.student.id} grading={grading} row={row} opened={opened} onOpen={onOpen} />
        ))}
      </tbody>
    </table>
  );
}

/** @param {Shared & {row: StudentWork}} props */
function StudentRow({ grading, row, opened, onOpen }) {
  const { student, files } = row;
  const isFinished = !files.some((file) => file.isUnfinished);
  const { comment } = byHandOf(student);
  const scoring = isFinished || hasOwnMark(student) ? grading.scoring(row) : null;
  const { reply, latest } = useRequest("grading.standing", scoring);
  const problems = grading.problems.value;
  // An earlier reply holds the layout still, but its cells point into an earlier list of files.
  const cells = reply && Object.values(reply.cells);
  const counting = cells?.find(({ attempt }) => attempt !== null)?.attempt ?? 0;
  return (
    <tr class={classes(files.some(({ id }) => id === opened) && styles.opened)}>
      <th scope="row">
        <Button class={styles.name} onClick={() => onOpen(files[counting].id)}>
          {student.name}
        </Button>
        {isFinished && latest?.notes.map((note) => <small>{note}</small>)}
        {comment.trim() && <small class={styles.comment}>Your comment: {comment}</small>}
      </th>
      {cells ? (
        cells.map((cell) => {
          const file = files[cell.attempt ?? (cell.is_by_hand ? counting : -1)];
          return (
            <td>
              {file ? (
                <Button aria-pressed={opened === file.id} onClick={() => onOpen(file.id)}>
                  {cell.is_by_hand ? <OwnScore cell={cell} /> : <Score cell={cell} file={file} />}
                  {cell.attempt !== null && <Diagnosis grading={grading} cell={cell} file={file} />}
                </Button>
              ) : (
                <span class="note">No file</span>
              )}
            </td>
          );
        })
      ) : (
        <td colSpan={problems.length}>{!isFinished && <Unfinished grading={grading} files={files} />}</td>
      )}
    </tr>
  );
}

/** @param {{cell: Cell}} props */
function OwnScore({ cell: { score } }) {
  return (
    <>
      <b class={styles.own}>{score}</b> <span class={styles.tag}>Your mark</span>
    </>
  );
}

/** @param {{grading: Grading, cell: Cell, file: StudentFile}} props */
function Diagnosis({ grading, cell: { is_by_hand, judged_score = null }, file }) {
  const isHidden = useApp().settings.isHidden.value;
  const group = grading.mistakes.groupOf(file.id);
  if (judged_score === null) return <Nearness file={file} />;
  const verdict = is_by_hand ? `The tests gave ${judged_score}` : file.mark?.report.name;
  return (
    <>
      <small>{group?.cause && !isHidden ? `${verdict} · ${group.title}` : verdict}</small>
      <Nearness file={file} />
    </>
  );
}

/** @param {{cell: Cell, file: StudentFile}} props */
function Score({ cell: { score, credits = [] }, file: { mark } }) {
  if (score === null || !mark) return <span class="note">Not judged</span>;
  return (
    <>
      <b>{score}</b>{" "}
      <span class={styles.groups}>
        {(credits.length > MOST_GROUPS ? [score / 100] : credits).map((credit) => (
          <CreditBar credit={credit} />
        ))}
      </span>
    </>
  );
}

/** @param {{credit: number}} props */
export function CreditBar({ credit }) {
  return <span class={styles.bar} style={{ "--credit": credit }} />;
}

/** @param {{grading: Grading, files: StudentFile[]}} props */
function Unfinished({ grading, files }) {
  const active = grading.active.value;
  const job = files.map(({ id }) => active.get(id)).find(Boolean);
  if (active.size === 0) return <span class={styles.unfinished}>Unfinished</span>;
  return <span class="note">{job?.progress.value?.text ?? "Waiting"}</span>;
}
