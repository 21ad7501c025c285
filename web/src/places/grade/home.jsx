// Where a new class begins, and the old ones are listed.
import { classes } from "../../dom/classes.js";
import { Button } from "../../dom/controls.jsx";
import { listedStudents } from "../../state/grading-class.js";
import styles from "./home.module.css";
import { Question } from "./question.jsx";
import { Pickers } from "./receiving.jsx";
import { SchemeChoice } from "./scheme.jsx";
import { counted, schemeInWords } from "./words.js";

/**
 * @import { KeptClass, Scheme } from "../../state/grading-class.js"
 * @import { Desk } from "./index.jsx"
 * @import { Receive } from "./receiving.jsx"
 */

const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {{desk: Desk, scheme: Scheme, onScheme: (change: Partial<Scheme>) => void, onFiles: Receive}} props */
export function Home({ desk, scheme, onScheme, onFiles }) {
  const all = desk.saved.all.value;
  return (
    <div class={styles.home}>
      <section class={classes("stack", styles.tray)} aria-labelledby="grade-title">
        <h2 id="grade-title">Mark a class</h2>
        <p>
          Drop the zip from your course site here, or any folder or files. You get a mark for each student, and a page
          of feedback to send back.
        </p>
        <p class="note">Python, C++ and C run in this browser, sealed off from your files. Nothing is uploaded.</p>
        <SchemeChoice scheme={scheme} onChange={onScheme} />
        <div class={classes("row", styles.pickers)}>
          <Pickers onFiles={onFiles} files="Open a zip or files" folder="Open a folder" />
        </div>
        {desk.isWaiting && <progress aria-label="Reading the files" />}
      </section>
      {all.length > 0 && (
        <section class={styles.kept} aria-labelledby="classes-title">
          <h2 id="classes-title">Your classes</h2>
          <ul>
            {all.map((kept) => (
              <ListedClass key={kept.id} desk={desk} kept={kept} />
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

/** @param {{desk: Desk, kept: KeptClass}} props */
function ListedClass({ desk: { ask, saved, position, gradingOf }, kept }) {
  const students = counted(listedStudents(kept).length, "student");

  async function askToDelete() {
    const isSure = await ask((answer) => (
      <Question title={`Delete ${kept.name}?`} answer={answer} confirm={{ label: "Delete", act: () => answer(true) }}>
        <p>The files and marks of {students} will be deleted from this browser. This cannot be undone.</p>
      </Question>
    ));
    if (!isSure) return;
    gradingOf(kept).stop();
    saved.delete(kept.id);
  }
  return (
    <li>
      <Button class={classes("quiet", styles.open)} onClick={() => position.openClass(kept.id)}>
        <b>{kept.name}</b>{" "}
        <small>{[students, schemeInWords(kept.scheme), DATES.format(kept.created)].join(" · ")}</small>
      </Button>
      <Button class={classes("quiet", styles.delete)} aria-label={`Delete ${kept.name}`} onClick={askToDelete}>
        Delete
      </Button>
    </li>
  );
}
