// A class's downloads: the marks, the feedback and the filled gradebook.
import { Button, FileButton } from "../../dom/controls.jsx";
import { download } from "../../dom/page.js";
import { FixesQuestion } from "./fixes.jsx";
import { GradebookQuestion } from "./gradebook.jsx";
import { Choices, Question } from "./question.jsx";
import { counted, someOf } from "./words.js";

/**
 * @import { Grading } from "../../state/grading.js"
 * @typedef {{desk: import("./index.jsx").Desk, grading: Grading}} Shared
 */

/** @param {Shared} props */
export function Downloads({ desk, grading }) {
  async function saveMarks() {
    const contents = (await mayLeave({ desk, grading })) && (await desk.waitFor(grading.marksCsv()));
    if (contents) download(contents, "marks.csv");
  }

  async function saveFeedback() {
    const standings = (await mayLeave({ desk, grading })) && (await desk.waitFor(grading.standings()));
    if (!standings) return;
    const fixed = standings.filter(({ counting }) => Object.values(counting).some(({ finding }) => finding?.fix));
    const names = fixed.map(({ standing }) => standing.student);
    /** @type {{hasFixes: boolean} | null} */
    const choice =
      names.length > 0 ? await desk.ask((answer) => <FixesQuestion {...{ names, answer }} />) : { hasFixes: false };
    const contents = choice && (await desk.waitFor(grading.feedbackZip(choice)));
    if (contents) download(contents, "feedback.zip");
  }
  return (
    <div class="row">
      <Button class="primary" data-testid="grade-csv" onClick={saveMarks}>
        Download marks
      </Button>
      <Button onClick={saveFeedback}>Download feedback</Button>
      <FileButton
        isQuiet={false}
        label="The course site's sheet"
        testId="gradebook-sheet"
        onFiles={([file]) => file && fillGradebook({ desk, grading }, file.name, file)}
      >
        Fill a gradebook
      </FileButton>
    </div>
  );
}

/** @type {(shared: Shared, name: string, file: Blob) => Promise<void>} */
export async function fillGradebook({ desk, grading }, name, file) {
  if (!(await mayLeave({ desk, grading }))) return;
  const read = await desk.waitFor(Promise.all([file.arrayBuffer(), grading.standings()]));
  if (!read) return;
  const [sheet, standings] = [new Uint8Array(read[0]), read[1].map(({ standing }) => standing)];
  await desk.ask((answer) => <GradebookQuestion {...{ name, sheet, standings, answer }} />);
}

/** @type {(shared: Shared) => Promise<boolean | null>} */
const mayLeave = async ({ desk, grading }) =>
  grading.unfinished.value.length === 0 ||
  desk.ask((answer) => <UnfinishedQuestion grading={grading} answer={answer} />);

/** @param {{grading: Grading, answer: (isWanted: boolean | null) => void}} props */
function UnfinishedQuestion({ grading, answer }) {
  const rows = grading.rows.peek().filter(({ files }) => files.some((file) => file.isUnfinished));
  function finish() {
    grading.resume();
    answer(false);
  }
  const choices = [
    { title: "Finish marking", detail: `${counted(grading.unfinished.peek().length, "program")} to go`, act: finish },
    { title: "Download anyway", detail: "Those marks will be empty or too low", act: () => answer(true) },
  ];
  return (
    <Question title="Marking is not finished" answer={answer}>
      <p class="note">Still waiting: {someOf(rows.map(({ student }) => student.name))}</p>
      <Choices choices={choices} />
    </Question>
  );
}
