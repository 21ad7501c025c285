import "./earlier-work.css";
import { useState } from "preact/hooks";
import { catalogue } from "#bridge";
import { Button, Disclosure } from "../dom/controls.jsx";
import { problemsIn } from "../storage/earlier-work.js";
import { useStorage } from "../storage/hooks.js";

/** @import { WorkRecord } from "../storage/records.js" */

const WHEN = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
const PREVIEW_LENGTH = 80;
// Lines that most solutions share say nothing about one of them.
const BOILERPLATE = /^\s*($|#\s*(include|pragma|define)|using |import |from |[{}])/;

export function EarlierWork() {
  const [isOpen, setOpen] = useState(false);
  return (
    <Disclosure summary="Earlier work" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      {isOpen && <Entries />}
    </Disclosure>
  );
}

function Entries() {
  const records = useStorage().savedWork.earlier.value;
  if (records.length === 0)
    return (
      <p class="note">Grids and code that you replace appear here, and so does work from other tabs and visits.</p>
    );
  return (
    <ul class="earlier">
      {records.map((record) => (
        <Entry key={record.id} record={record} />
      ))}
    </ul>
  );
}

/** @param {{record: WorkRecord}} props */
function Entry({ record }) {
  const { savedWork } = useStorage();
  const problems = problemsIn(record).filter((name) => catalogue.problems[name]);
  return (
    <li>
      <Button class="entry" onClick={() => savedWork.open(record)}>
        {problems.map((name) => (
          <Holding problem={name} input={record.inputs[name]} code={record.code[name]?.trim()} />
        ))}
        <small>{new Date(record.savedAt).toLocaleString(undefined, WHEN)}</small>
      </Button>
      {problems.some((name) => record.code[name]?.trim()) && (
        <div class="row">
          <Button onClick={() => savedWork.open(record, "inputs")}>Only the grid</Button>
          <Button onClick={() => savedWork.open(record, "code")}>Only the code</Button>
        </div>
      )}
    </li>
  );
}

/** @param {{problem: string, input: WorkRecord["inputs"][string], code?: string}} props */
function Holding({ problem, input: { rows, columns, isRead, preview }, code }) {
  const lines = code ? code.split("\n") : [];
  return (
    <>
      <b>
        {catalogue.problems[problem].title} {isRead ? `${rows} × ${columns}` : "text"}
        {code && `, with ${lines.length} ${lines.length === 1 ? "line" : "lines"} of code`}
      </b>
      <code>{preview.replaceAll("\n", " / ")}</code>
      {code && (
        <code>
          {lines
            .filter((line) => !BOILERPLATE.test(line))
            .join(" ")
            .slice(0, PREVIEW_LENGTH)}
        </code>
      )}
    </>
  );
}
