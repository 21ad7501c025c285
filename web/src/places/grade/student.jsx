// One student's file: its points, its report and its code.
import { useEffect, useRef } from "preact/hooks";
import { catalogue } from "#bridge";
import { Button, CodeBlock } from "../../dom/controls.jsx";
import { ICONS, IconButton } from "../../dom/icons.jsx";
import { useRequest } from "../../state/hooks.js";
import { GROUP_NAMES, ReportView, Verdict } from "../check/report.jsx";
import reportStyles from "../check/report.module.css";

/**
 * @import { Mark, Source } from "#bridge"
 * @import { Grading, Student } from "../../state/grading.js"
 * @import { Selection } from "./index.jsx"
 */

/** @param {{grading: Grading, student: Student, at: number, onSelect: (selection: Selection | null) => void}} props */
export function StudentPanel({ grading, student: { name, files }, at, onSelect }) {
  const { source, reason, mark } = files[at];
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    panel.current?.scrollTo(0, 0);
    if (!panel.current?.contains(document.activeElement)) panel.current?.focus();
  }, [name, at]);

  function close() {
    const cell = document.querySelector("#gradebook td [aria-pressed=true]");
    onSelect(null);
    // On a phone, the table is in sight again only once this is gone.
    requestAnimationFrame(() => cell instanceof HTMLElement && cell.focus());
  }
  return (
    <section
      class="stack student"
      aria-labelledby="student-name"
      tabIndex={-1}
      ref={panel}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      <div class="row">
        <h3 id="student-name">{name}</h3>
        <select
          aria-label="The student's file"
          value={at}
          onChange={({ currentTarget }) => onSelect({ name, file: Number(currentTarget.value) })}
        >
          {files.map(({ path, source }, index) => (
            <option value={index}>{source?.name ?? path.split("/").at(-1)}</option>
          ))}
        </select>
        <IconButton icon={ICONS.close} label="Close" onClick={close} />
      </div>
      <div class={`card ${reportStyles.report}`} data-testid="student-report" key={`${name} ${at}`}>
        {mark ? <Marked grading={grading} mark={mark} /> : <p>Not judged: {reason || "it has not been marked yet."}</p>}
        {mark?.reason && (
          <div class="row">
            <Button onClick={() => grading.markAgain(files[at])}>Try again here</Button>
          </div>
        )}
      </div>
      {source && <Code source={source} markedLine={mark?.report.line} />}
      <p class="note">{files[at].path}</p>
    </section>
  );
}

/** @param {{grading: Grading, mark: Mark}} props */
function Marked({ grading, mark: { problem, groups, reason, report } }) {
  const { weights, problem: chosen, isDecimal } = grading.scheme.value;
  const { latest: points } = useRequest("grading.points", weights && { groups, weights });
  return (
    <>
      <div class={`row ${reportStyles.outcome}`}>
        <Verdict report={report} />
        <span class="note">{problem && catalogue.problems[problem].title}</span>
      </div>
      {/* The report's own strip ends at the first failure, and marking goes on from there. */}
      <ReportView report={{ ...report, groups: [] }}>
        {report.verdict !== "not-judged" && (
          <ol class="points" aria-label="Points">
            {points?.map(({ group, result, earned, possible }) => (
              <li class={groups[group]}>
                {GROUP_NAMES[group]} <b>{possible > 0 ? `${earned ?? "–"} of ${possible}` : "No points"}</b> {result}
              </li>
            ))}
          </ol>
        )}
        {reason && (
          <>
            <p>
              {report.verdict === "not-judged" ? "" : reason} On your own computer, the command marks the whole class:
            </p>
            <CodeBlock label="Command">
              {`gridlens grade ${chosen} class.zip --students${isDecimal ? " --decimal" : ""}`}
            </CodeBlock>
          </>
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
      <span class="numbers" aria-hidden="true">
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
