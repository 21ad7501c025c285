// The coach's corrections to who handed in what.
import { Button, Field } from "../../dom/controls.jsx";
import {
  hasOwnMark,
  joinStudents,
  moveFile,
  newStudent,
  renameStudent,
  setRemoved,
  undoJoin,
} from "../../state/grading-class.js";
import { useApp } from "../../state/hooks.js";
import { NameInput, NameQuestion, Question, typed } from "./question.jsx";
import { fileName } from "./words.js";

/**
 * @import { Student } from "#bridge"
 * @import { Grading, StudentFile, StudentWork } from "../../state/grading.js"
 * @import { Edit } from "../../state/grading-class.js"
 * @typedef {{desk: import("./index.jsx").Desk, grading: Grading, row: StudentWork}} Shared
 */

/** @param {Grading} grading */
function useUndo(grading) {
  const { tell } = useApp();
  /** @type {(text: string, undo: Edit) => void} */
  return (text, undo) => {
    function act() {
      tell(null);
      grading.edit(undo);
    }
    tell({ text, tone: "notice", action: ["Undo", act], outlastsMoves: true });
  };
}

/** @type {(grading: Grading, student: Student) => Student[]} */
const othersThan = (grading, { id }) =>
  grading.rows.value.map(({ student }) => student).filter((student) => student.id !== id);

/** @param {Shared} props */
export function StudentActions({ desk: { ask, position }, grading, row: { student, files } }) {
  const offerUndo = useUndo(grading);
  const others = othersThan(grading, student);

  async function rename() {
    const taken = others.map(({ name }) => name);
    /** @type {string | null} */
    const name = await ask((answer) => (
      <NameQuestion title="Rename the student" name={student.name} taken={taken} answer={answer} />
    ));
    if (name) grading.edit(renameStudent(student.id, name));
  }

  async function join() {
    /** @type {Student | null} */
    const into = await ask((answer) => <JoinQuestion student={student} others={others} answer={answer} />);
    if (!into) return;
    const own = grading.files.value.filter((file) => file.student === student.id);
    grading.edit(joinStudents(student.id, into));
    offerUndo(`${student.name} is now joined with ${into.name}.`, undoJoin(student, into, idsOf(own)));
  }

  function remove() {
    position.closePart();
    grading.edit(setRemoved(idsOf(files), true));
    offerUndo(`${student.name} is removed.`, setRemoved(idsOf(files), false));
  }
  return (
    <>
      <Button class="quiet" onClick={rename}>
        Rename
      </Button>
      <Button class="quiet" onClick={join} isEnabled={others.length > 0}>
        Join
      </Button>
      <Button class="quiet" onClick={remove}>
        Remove
      </Button>
    </>
  );
}

/** @param {Shared & {file: StudentFile}} props */
export function FileActions({ desk: { ask, position }, grading, row: { student, files }, file }) {
  const offerUndo = useUndo(grading);

  async function move() {
    const others = othersThan(grading, student);
    /** @type {string | null} */
    const name = await ask((answer) => <MoveQuestion file={file} others={others} answer={answer} />);
    if (!name || name === student.name) return;
    const to = [...others, ...grading.kept.value.students].find((each) => each.name === name) ?? newStudent(name);
    grading.edit(moveFile(file.id, to));
    offerUndo(`${fileName(file)} is now ${name}'s.`, moveFile(file.id, student, file.is_moved));
  }

  function remove() {
    const next = files.find(({ id }) => id !== file.id);
    if (next) position.openFile(next.id);
    else position.closePart();
    grading.edit(setRemoved([file.id], true));
    offerUndo(`${student.name}'s ${fileName(file)} is removed.`, setRemoved([file.id], false));
  }
  return (
    <>
      <Button class="quiet" onClick={move}>
        Move file
      </Button>
      <Button class="quiet" onClick={remove}>
        Remove file
      </Button>
    </>
  );
}

/** @param {{student: Student, others: Student[], answer: (into: Student | null) => void}} props */
function JoinQuestion({ student, others, answer }) {
  /** @param {FormData} form */
  const act = (form) => answer(others[Number(form.get("other"))]);
  return (
    <Question title={`Who is the same student as ${student.name}?`} answer={answer} confirm={{ label: "Join", act }}>
      <Field label="The same student">
        <select name="other" required>
          <option value="">Choose…</option>
          {others.map(({ name }, at) => (
            <option value={at}>{name}</option>
          ))}
        </select>
      </Field>
      <p class="note">
        The two rows become one, under the name that you choose. Later files under either name go there too.
        {hasOwnMark(student) && " If you gave both a mark by hand, the mark of the one you choose is kept."}
      </p>
    </Question>
  );
}

/** @param {{file: StudentFile, others: Student[], answer: (name: string | null) => void}} props */
function MoveQuestion({ file, others, answer }) {
  /** @param {FormData} form */
  const act = (form) => answer(typed(form, "name"));
  return (
    <Question title={`Whose is ${fileName(file)}?`} answer={answer} confirm={{ label: "Move", act }}>
      <Field label="The name of a student in the class, or a new one">
        <NameInput name="name" suggestions={others.map(({ name }) => name)} />
      </Field>
    </Question>
  );
}

/** @param {StudentFile[]} files */
const idsOf = (files) => files.map(({ id }) => id);
