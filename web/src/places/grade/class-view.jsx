// One class: its name, how far marking has come, the table, and the student who is open.
import { useEffect } from "preact/hooks";
import { classes } from "../../dom/classes.js";
import { Button, Disclosure } from "../../dom/controls.jsx";
import { ICONS, IconButton } from "../../dom/icons.jsx";
import { announce } from "../../dom/page.js";
import { explain } from "../../runtime/errors.js";
import { renameClass, setRemoved } from "../../state/grading-class.js";
import { Notice } from "../messages.jsx";
import styles from "./class-view.module.css";
import { Downloads } from "./downloads.jsx";
import { Mistakes, Projector } from "./mistakes.jsx";
import { NameQuestion } from "./question.jsx";
import { Pickers } from "./receiving.jsx";
import { SchemeSettings } from "./scheme.jsx";
import { StudentPanel } from "./student.jsx";
import { MarksTable } from "./table.jsx";
import { counted, fileName, schemeInWords } from "./words.js";

/**
 * @import { Grading } from "../../state/grading.js"
 * @import { Desk } from "./index.jsx"
 * @typedef {{desk: Desk, grading: Grading}} Shared
 */

const UNSAVED = "This browser's storage is full or disabled, so download the marks before you leave.";

/** @param {Shared & {onFiles: import("./receiving.jsx").Receive}} props */
export function ClassView({ desk, grading, onFiles }) {
  if (!grading.isLoaded.value) return <progress class="awaited" aria-label="The marks are loading" />;
  const { position, saved } = desk;
  const [{ name, scheme }, rows] = [grading.kept.value, grading.rows.value];
  const opened = rows.find(({ files }) => files.some(({ id }) => id === position.file));

  async function rename() {
    /** @type {string | null} */
    const renamed = await desk.ask((answer) => <NameQuestion title="Rename the class" name={name} answer={answer} />);
    if (renamed) grading.edit(renameClass(renamed));
  }
  return (
    <section class={classes(styles.view, opened && styles.opened)} aria-labelledby="grade-title">
      <div class={classes("stack", styles.marks)} hidden={Boolean(position.mistake)}>
        <div class={styles.heading}>
          <div>
            <div class={styles.name}>
              <Button class={styles.home} onClick={position.goHome}>
                Classes
              </Button>
              <h2 id="grade-title">{name}</h2>
              <IconButton icon={ICONS.draw} label="Rename the class" onClick={rename} />
            </div>
            <p class="note">
              {counted(rows.length, "student")} · {schemeInWords(scheme)}
            </p>
          </div>
          <Downloads desk={desk} grading={grading} />
        </div>
        <div class={classes("row", styles.progress)}>
          <Progress desk={desk} grading={grading} />
          <span class={styles.pickers}>
            <Pickers onFiles={onFiles} files="Add files" folder="Add a folder" />
          </span>
        </div>
        {Boolean(grading.error.value) && grading.unfinished.value.length + grading.unexplained.value.length > 0 && (
          <Notice text={`Marking is not finished. ${explain(grading.error.value)}`} />
        )}
        {saved.isFailing.value && <Notice text={UNSAVED} />}
        <SchemeSettings grading={grading} />
        <Mistakes grading={grading} position={position} />
        <MarksTable grading={grading} opened={position.file} onOpen={position.openFile} />
        <Removed grading={grading} />
      </div>
      {opened && <StudentPanel class={styles.student} desk={desk} grading={grading} row={opened} />}
      {position.mistake && <Projector grading={grading} position={position} file={position.mistake} />}
    </section>
  );
}

/** @param {Shared} props */
function Progress({ desk, grading }) {
  const [programs, left] = [grading.programs.value, grading.unfinished.value.length];
  const [isMarking, unexplained] = [grading.active.value.size > 0, grading.unexplained.value.length];
  const unjudged = programs.filter(({ mark, isUnfinished }) => mark?.reason && !isUnfinished).length;
  const count = [
    `${programs.length - left - unjudged} of ${counted(programs.length, "program")} marked`,
    unjudged > 0 && `${unjudged} not judged`,
    left > 0 && !isMarking && `${left} unfinished`,
    left === 0 && unexplained > 0 && `${counted(unexplained, "cause")} still to find`,
  ]
    .filter(Boolean)
    .join(" · ");
  useEffect(() => void (isMarking || announce(count)), [isMarking]);
  return (
    <>
      <p class={left > 0 && !isMarking ? styles.unfinished : "note"} data-testid="grade-count">
        {count}
      </p>
      {(isMarking || left + unexplained > 0) && (
        <Button onClick={() => (isMarking ? grading.stop() : grading.resume())}>
          {isMarking ? "Stop" : "Finish marking"}
        </Button>
      )}
      {desk.isWaiting ? (
        <progress key="endless" aria-label="Working" />
      ) : (
        isMarking && (
          <progress aria-label="Marking" value={1 - (left + unexplained / 4) / Math.max(1, programs.length)} />
        )
      )}
    </>
  );
}

/** @param {{grading: Grading}} props */
function Removed({ grading }) {
  const removed = grading.files.value.filter((file) => file.is_removed);
  if (removed.length === 0) return null;
  const { students } = grading.kept.value;
  return (
    <Disclosure summary={`Removed: ${counted(removed.length, "file")}`}>
      <ul class={styles.removed}>
        {removed.map((file) => (
          <li key={file.id}>
            <span>
              {students.find(({ id }) => id === file.student)?.name} <small>{fileName(file)}</small>
            </span>
            <Button onClick={() => grading.edit(setRemoved([file.id], false))}>Put back</Button>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
