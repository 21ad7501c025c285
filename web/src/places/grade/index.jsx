// Grade: a class's files come in, and marks and feedback go out.
import "./grade.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { catalogue } from "#bridge";
import { Button, FileButton } from "../../dom/controls.jsx";
import { announce, download } from "../../dom/page.js";
import { explain } from "../../runtime/errors.js";
import * as pool from "../../runtime/runners/pool.js";
import { Grading, isUnmarked } from "../../state/grading.js";
import { useApp } from "../../state/hooks.js";
import { keepGrades } from "../../storage/grades.js";
import { useFileDrop } from "../file-drop.js";
import { Notice } from "../messages.jsx";
import { dropped, picked } from "./dropped.js";
import { SchemeChoice, WeightFields } from "./scheme.jsx";
import { StudentPanel } from "./student.jsx";
import { MarksTable } from "./table.jsx";

/**
 * @import { Dropped } from "../../state/grading.js"
 * @typedef {{name: string, file: number}} Selection a student, and one of their files
 */

const UNSAVED = "This browser's storage is full or disabled, so download the marks before you leave.";

export function Grade() {
  const { python } = useApp();
  const grading = useMemo(() => new Grading(python, pool), []);
  const [isRestored, setRestored] = useState(false);
  const [isUnsaved, setUnsaved] = useState(false);
  useEffect(() => void keepGrades(grading, () => setUnsaved(true)).then(() => setRestored(true)), []);
  if (!isRestored) return <progress class="awaited" aria-label="The marks are loading" />;
  return <Gradebook grading={grading} isUnsaved={isUnsaved} />;
}

/** @param {{grading: Grading, isUnsaved: boolean}} props */
function Gradebook({ grading, isUnsaved }) {
  const { tell } = useApp();
  const [selection, select] = useState(/** @type {Selection | null} */ (null));
  const [waits, setWaits] = useState(0);
  const students = grading.students.value;
  const shown = students.find(({ name }) => name === selection?.name);

  /** @param {() => Promise<unknown>} work */
  async function showingProgress(work) {
    tell(null);
    setWaits((count) => count + 1);
    await work().catch((error) => tell({ text: explain(error) }));
    setWaits((count) => count - 1);
  }

  /** @param {Dropped[] | Promise<Dropped[]>} files */
  const add = (files) =>
    showingProgress(async () => {
      if ((await grading.add(await files)) === 0) tell({ text: "There was nothing new to mark.", tone: "notice" });
    });
  useFileDrop("grade", { onFiles: (files, transfer) => add(dropped(files, transfer)) });

  function clear() {
    grading.stop();
    grading.setStudents([]);
    select(null);
    const scheme = grading.scheme.value;
    function undo() {
      tell(null);
      grading.scheme.value = scheme;
      grading.setStudents(students);
    }
    tell({ text: "The class and its marks are cleared.", tone: "notice", action: ["Undo", undo] });
  }

  const isEmpty = students.length === 0;
  return (
    <section id="gradebook" class={isEmpty ? "empty" : shown ? "opened" : ""} aria-labelledby="grade-title">
      <div class="stack marks">
        <h2 id="grade-title">{isEmpty ? "Mark a class" : titleOf(grading)}</h2>
        {isEmpty && <Introduction />}
        <div class="row">
          <FileButton label="Students' files" testId="grade-files" multiple onFiles={(files) => add(picked(files))}>
            {isEmpty ? "Open a zip or files" : "Add files"}
          </FileButton>
          <FileButton label="The class's folder" webkitdirectory onFiles={(files) => add(picked(files))}>
            {isEmpty ? "Open a folder" : "Add a folder"}
          </FileButton>
          {!isEmpty && (
            <>
              <Button class="quiet" onClick={clear}>
                Clear
              </Button>
              <span class="row downloads">
                <Button
                  class="primary"
                  data-testid="grade-csv"
                  onClick={() => showingProgress(async () => download(await grading.marksCsv(), "marks.csv"))}
                >
                  Download marks
                </Button>
                <Button
                  onClick={() => showingProgress(async () => download(await grading.feedbackZip(), "feedback.zip"))}
                >
                  Download feedback
                </Button>
              </span>
            </>
          )}
        </div>
        {isEmpty && <SchemeChoice grading={grading} />}
        {isEmpty && waits > 0 && <progress aria-label="Reading the files" />}
        {!isEmpty && (
          <>
            <Marking grading={grading} isWaiting={waits > 0} />
            {isUnsaved && <Notice text={UNSAVED} />}
            <WeightFields grading={grading} />
            <MarksTable grading={grading} selection={selection} onSelect={select} />
          </>
        )}
      </div>
      {shown && selection && <StudentPanel grading={grading} student={shown} at={selection.file} onSelect={select} />}
    </section>
  );
}

/** @param {Grading} grading */
function titleOf({ students, scheme }) {
  const [count, { problem, isDecimal }] = [students.value.length, scheme.value];
  const parts = [`${count} ${count === 1 ? "student" : "students"}`, catalogue.problems[problem]?.title];
  return [...parts, isDecimal && "decimal answers"].filter(Boolean).join(" · ");
}

function Introduction() {
  return (
    <>
      <p>
        Drop the zip from Moodle, Canvas or GitHub Classroom here, or any folder or files. You get a mark for each
        student and problem, and a page of feedback to send back.
      </p>
      <p class="note">Python, C++ and C run in this browser, sealed off from your files. Nothing is uploaded.</p>
    </>
  );
}

/** @param {{grading: Grading, isWaiting: boolean}} props */
function Marking({ grading, isWaiting }) {
  const [programs, jobs, error] = [grading.programs.value, [...grading.active.value.values()], grading.error.value];
  const left = programs.filter(isUnmarked).length;
  const count = `${programs.length - left} of ${programs.length} ${programs.length === 1 ? "program" : "programs"} marked`;
  useEffect(() => void (jobs.length === 0 && announce(count)), [jobs.length === 0]);
  return (
    <>
      <div class="row marking">
        <p class="note">{count}</p>
        {isWaiting ? (
          <progress key="endless" aria-label="Working" />
        ) : (
          left > 0 && <progress aria-label="Marking" value={1 - left / programs.length} />
        )}
        {left > 0 && (
          <Button onClick={() => (jobs.length > 0 ? grading.stop() : grading.resume())}>
            {jobs.length > 0 ? "Stop" : "Continue"}
          </Button>
        )}
      </div>
      {Boolean(error) && left > 0 && <Notice text={`Some files are not marked yet. ${explain(error)}`} />}
    </>
  );
}
