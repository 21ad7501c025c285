// Grade: a class's files come in, and marks and feedback go out.
import { useEffect, useMemo, useState } from "preact/hooks";
import { explain } from "../../runtime/errors.js";
import * as pool from "../../runtime/runners/pool.js";
import { Grading } from "../../state/grading.js";
import { useApp } from "../../state/hooks.js";
import { SavedClasses } from "../../storage/grades.js";
import { useFileDrop } from "../file-drop.js";
import { useOwnProblems } from "../own/hooks.js";
import { ClassView } from "./class-view.jsx";
import { dropped } from "./dropped.js";
import { Home } from "./home.jsx";
import { usePosition } from "./position.js";
import { useQuestions } from "./question.jsx";
import { useReceiving } from "./receiving.jsx";
import { useNewScheme } from "./scheme.jsx";

/**
 * @import { KeptClass } from "../../state/grading-class.js"
 *
 * @typedef {object} Desk what the parts of Grade share
 * @property {SavedClasses} saved
 * @property {(kept: KeptClass) => Grading} gradingOf
 * @property {ReturnType<typeof usePosition>} position
 * @property {import("./question.jsx").Ask} ask
 * @property {<T>(work: Promise<T>) => Promise<T | null>} waitFor shows a progress bar, and gives null if it fails
 * @property {boolean} isWaiting
 */

export function Grade() {
  const saved = useMemo(() => new SavedClasses(), []);
  const [isStarted, setStarted] = useState(false);
  useEffect(() => void saved.start().then(() => setStarted(true)), []);
  return isStarted ? <Classes saved={saved} /> : <progress class="awaited" aria-label="The classes are loading" />;
}

/** @param {{saved: SavedClasses}} props */
function Classes({ saved }) {
  const { python, tell } = useApp();
  // A class goes on being marked while another is shown.
  const gradings = useMemo(() => /** @type {Map<string, Grading>} */ (new Map()), []);
  const [waits, setWaits] = useState(0);
  const [question, ask] = useQuestions();
  const [newScheme, changeNewScheme] = useNewScheme();
  const position = usePosition(saved.all.value);
  const { own } = useOwnProblems();
  const problems = [...new Set(saved.all.value.map(({ scheme }) => scheme.problem))];
  useEffect(() => void problems.map((problem) => own.keep(problem)), [problems.join()]);

  /** @type {Desk} */
  const desk = {
    saved,
    position,
    ask,
    isWaiting: waits > 0,
    gradingOf(kept) {
      const grading = gradings.get(kept.id) ?? new Grading(kept, saved, python, pool);
      gradings.set(kept.id, grading);
      return grading;
    },
    waitFor(work) {
      tell(null);
      setWaits((count) => count + 1);
      return work
        .catch((error) => tell({ text: explain(error) }) ?? null)
        .finally(() => setWaits((count) => count - 1));
    },
  };
  const receive = useReceiving(desk, newScheme);
  useFileDrop("grade", { onFiles: (files, transfer) => receive(dropped(files, transfer)) });

  return (
    <>
      {position.kept ? (
        <ClassView key={position.kept.id} desk={desk} grading={desk.gradingOf(position.kept)} onFiles={receive} />
      ) : (
        <Home desk={desk} scheme={newScheme} onScheme={changeNewScheme} onFiles={receive} />
      )}
      {question}
    </>
  );
}
