// One student's file: its points, its report and its code.
import { useEffect, useRef } from "preact/hooks";
import { classes } from "../../dom/classes.js";
import { Button, CodeBlock } from "../../dom/controls.jsx";
import { ICONS, IconButton } from "../../dom/icons.jsx";
import { isExplained } from "../../state/grading.js";
import { useApp, useRequest } from "../../state/hooks.js";
import { isOwnProblem } from "../../state/own-names.js";
import { MOST_GROUPS, ReportView, Verdict } from "../check/report.jsx";
import reportStyles from "../check/report.module.css";
import { ByHand } from "./by-hand.jsx";
import { FileActions, StudentActions } from "./corrections.jsx";
import { StudentFix } from "./fixes.jsx";
import styles from "./student.module.css";
import { CreditBar } from "./table.jsx";
import { fileName, titleOf } from "./words.js";

/**
 * @import { Mark, Source } from "#bridge"
 * @import { Grading, StudentFile, StudentWork } from "../../state/grading.js"
 */

/** @param {{class: string, desk: import("./index.jsx").Desk, grading: Grading, row: StudentWork}} props */
export function StudentPanel({ class: place, ...shared }) {
  const { desk, grading, row } = shared;
  const { position } = desk;
  const file = /** @type {StudentFile} */ (row.files.find(({ id }) => id === position.file));
  const { source, reason, mark } = file;
  const panel = useFocusWhileOpen(file.id);
  const isHidden = useApp().settings.isHidden.value;
  const names = row.files.map(fileName);
  const lacksCause = grading.unexplained.value.includes(file);
  useEffect(() => void (lacksCause && grading.explainFirst(file.id)), [file.id, lacksCause]);
  return (
    <section
      class={classes("stack", styles.student, place)}
      aria-labelledby="student-name"
      tabIndex={-1}
      ref={panel}
      onKeyDown={({ key }) => key === "Escape" && position.closePart()}
    >
      <div class={styles.heading}>
        <h3 id="student-name">{row.student.name}</h3>
        <span class={styles.actions}>
          <StudentActions {...shared} />
        </span>
        <IconButton icon={ICONS.close} label="Close" onClick={position.closePart} />
      </div>
      <ByHand key={row.student.id} grading={grading} row={row} />
      <div class={styles.file}>
        <select
          aria-label="The student's file"
          value={file.id}
          onChange={({ currentTarget }) => position.openFile(currentTarget.value)}
        >
          {row.files.map(({ id }, at) => (
            <option value={id}>{numbered(names, at)}</option>
          ))}
        </select>
        <span class={styles.actions}>
          <FileActions {...shared} file={file} />
        </span>
      </div>
      <div class={classes("card", reportStyles.report)} data-testid="student-report" key={file.id}>
        {mark ? (
          <Marked grading={grading} mark={mark} />
        ) : (
          <p>{source ? "Not marked yet." : `Not judged: ${reason}`}</p>
        )}
        {lacksCause && grading.active.value.size > 0 && <p role="status">Looking for the cause…</p>}
        {isExplained(file) && <StudentFix grading={grading} file={file} />}
        {mark?.reason && (
          <div class="row">
            <Button onClick={() => grading.markFiles([file])} isEnabled={!grading.active.value.has(file.id)}>
              Try again here
            </Button>
          </div>
        )}
      </div>
      {source && <Code source={source} markedLine={(!isHidden && file.finding?.fix?.line) || mark?.report.line} />}
      <p class="note">{file.path}</p>
    </section>
  );
}

/** @type {(names: string[], at: number) => string} A student's attempts often share a file name. */
function numbered(names, at) {
  const earlier = names.slice(0, at).filter((name) => name === names[at]).length;
  return earlier > 0 ? `${names[at]} (${earlier + 1})` : names[at];
}

/**
 * Moves the focus to the panel, and back to the table however the panel closes.
 * @param {string} file
 */
function useFocusWhileOpen(file) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const opener = useRef(/** @type {Element | null} */ (null));
  useEffect(() => {
    panel.current?.scrollTo(0, 0);
    if (panel.current?.contains(document.activeElement)) return;
    panel.current?.focus();
  }, [file]);
  if (document.activeElement?.closest("[data-testid=grade-table]")) opener.current = document.activeElement;
  // On a phone, the table is in sight again only once the panel is gone.
  const giveBack = () => requestAnimationFrame(() => opener.current instanceof HTMLElement && opener.current.focus());
  useEffect(() => () => void giveBack(), []);
  return panel;
}

/** @param {{grading: Grading, mark: Mark}} props */
function Marked({ grading, mark: { problem: name, groups, reason, report } }) {
  const { weights, problem: chosen, isDecimal } = grading.kept.value.scheme;
  const problem = isOwnProblem(chosen) ? chosen : name;
  const { latest: points } = useRequest("grading.points", problem ? { problem, groups, weights } : null);
  const isMany = Object.keys(groups).length > MOST_GROUPS;
  const passed = Object.values(groups).filter((result) => result === "accepted").length;
  const isJudged = report.verdict !== "not-judged";
  return (
    <>
      <div class={classes("row", reportStyles.outcome)}>
        <Verdict report={report} />
        <span class="note">{problem && titleOf(problem)}</span>
      </div>
      {/* The report's own strip ends at the first failure, and marking goes on from there. */}
      <ReportView report={{ ...report, groups: [], reason: isJudged ? report.reason : reason }}>
        {problem && isJudged && !isMany && (
          <ol class={styles.points} aria-label="Points">
            {points?.map(({ title, result, earned, possible, credit }) => (
              <li>
                <CreditBar credit={credit} />
                {title} <b>{possible > 0 ? `${earned ?? "–"} of ${possible}` : "No points"}</b> {result}
              </li>
            ))}
          </ol>
        )}
        {isJudged && isMany && (
          <p>
            The program passes {passed} of the {Object.keys(groups).length} tests or groups of tests.
          </p>
        )}
        {reason && isJudged && <p>Not judged: {reason}</p>}
        {reason && problem && (
          <CodeBlock label="Command">
            {`gridlens grade ${isOwnProblem(chosen) ? "FOLDER" : chosen} class.zip --students${isDecimal ? " --decimal" : ""}`}
          </CodeBlock>
        )}
      </ReportView>
    </>
  );
}

/** @param {{source: Source, markedLine?: number | null}} props */
function Code({ source, markedLine }) {
  const lines = source.text.trimEnd().split("\n");
  const at = markedLine ? markedLine - 1 : lines.length;
  return (
    <CodeBlock label="The student's code">
      <span class={styles.numbers} aria-hidden="true">
        {lines.map((_, index) => index + 1).join("\n")}
      </span>
      <code>
        {lines.slice(0, at).join("\n")}
        {at < lines.length && <mark>{lines[at] || " "}</mark>}
        {lines.slice(at + 1).join("\n")}
      </code>
    </CodeBlock>
  );
}
