// A row for each student, and a column for each problem.
import { useMemo } from "preact/hooks";
import { catalogue } from "#bridge";
import { Button } from "../../dom/controls.jsx";
import { isUnmarked } from "../../state/grading.js";
import { useRequest } from "../../state/hooks.js";

/**
 * @import { Cell } from "#bridge"
 * @import { Grading, Student, StudentFile } from "../../state/grading.js"
 * @import { Selection } from "./index.jsx"
 * @typedef {{grading: Grading, onSelect: (selection: Selection) => void}} Shared
 */

/** @param {Shared & {selection: Selection | null}} props */
export function MarksTable({ grading, selection, onSelect }) {
  return (
    <table data-testid="grade-table" aria-labelledby="grade-title">
      <thead>
        <tr>
          <th scope="col">Student</th>
          {grading.problems.value.map((problem) => (
            <th scope="col">{catalogue.problems[problem].title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {grading.students.value.map((student) => (
          <StudentRow
            key={student.name}
            grading={grading}
            student={student}
            opened={selection?.name === student.name ? selection.file : null}
            onSelect={onSelect}
          />
        ))}
      </tbody>
    </table>
  );
}

/** @param {Shared & {student: Student, opened: number | null}} props */
function StudentRow({ grading, student, opened, onSelect }) {
  const { name, files } = student;
  const isMarked = !files.some(isUnmarked);
  const scoring = useMemo(() => grading.scoring(student), [student, grading.scheme.value]);
  const { latest } = useRequest("grading.standing", isMarked ? scoring : null);
  const standing = isMarked ? latest : null;
  return (
    <tr>
      <th scope="row">
        {name}
        {standing?.notes.map((note) => (
          <small>{note}</small>
        ))}
      </th>
      {standing ? (
        Object.values(standing.cells).map(({ score, attempt }) => (
          <td>
            {attempt === null ? (
              <span class="note absent">No file</span>
            ) : (
              <Button aria-pressed={opened === attempt} onClick={() => onSelect({ name, file: attempt })}>
                <Score score={score} file={files[attempt]} />
              </Button>
            )}
          </td>
        ))
      ) : (
        <td colSpan={grading.problems.value.length}>{!isMarked && <Waiting grading={grading} files={files} />}</td>
      )}
    </tr>
  );
}

/** @param {{score: Cell["score"], file: StudentFile}} props */
function Score({ score, file: { mark } }) {
  if (score === null || !mark) return <span class="note">Not judged</span>;
  const groups = Object.entries(mark.groups).filter(([group]) => group !== "samples");
  return (
    <>
      <b>{score}</b>{" "}
      <span class="groups">
        {groups.map(([, result]) => (
          <span class={result} />
        ))}
      </span>
      <small>{mark.report.name}</small>
    </>
  );
}

/** @param {{grading: Grading, files: StudentFile[]}} props */
function Waiting({ grading, files }) {
  const job = files.map((file) => grading.active.value.get(file)).find(Boolean);
  return <span class="note waiting">{job?.progress.value?.text ?? "Waiting"}</span>;
}
