// History: the checked versions of the code, and all work that was replaced, deleted or left in another tab.
import "./list.css";
import { useState } from "preact/hooks";
import { catalogue } from "#bridge";
import { Button } from "../../dom/controls.jsx";
import { useApp } from "../../state/hooks.js";
import { problemsIn } from "../../storage/history.js";
import { useStorage } from "../../storage/hooks.js";
import { OnDemand } from "../on-demand.jsx";
import { Thumbnail } from "./thumbnail.jsx";

/** @import { WorkRecord } from "../../storage/records.js" */

const loadDifference = () => import("./difference.jsx");
const WHEN = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "medium" });
const PREVIEW_LENGTH = 80;
// Lines that most solutions share say nothing about one of them.
const BOILERPLATE = /^\s*($|#\s*(include|pragma|define)|using |import |from |[{}])/;

/** @type {Record<string, (record: WorkRecord) => unknown>} */
const FILTERS = {
  All: () => true,
  Checks: ({ check }) => check,
  Grids: ({ inputs }) => Object.values(inputs).some(({ isOwn }) => isOwn),
};

/** @param {{onRestore: () => void}} props */
export function List({ onRestore }) {
  const { title } = catalogue.problems[useApp().store.problem.value];
  const { savedWork } = useStorage();
  const [filter, setFilter] = useState("All");
  const records = savedWork.history.value.filter(FILTERS[filter]);
  return (
    <>
      <div class="stack">
        <p class="note">
          Each version that you check for {title}, and your earlier work: grids and code that you replaced or deleted,
          or left in another tab. Restoring one keeps what it replaces.
        </p>
        <div>
          <div class="segments">
            {Object.keys(FILTERS).map((name) => (
              <Button aria-pressed={name === filter} onClick={() => setFilter(name)}>
                {name}
              </Button>
            ))}
          </div>
        </div>
        {savedWork.isFailing.value && <p>This browser's storage is full or disabled, so nothing new is kept.</p>}
        {records.length === 0 && <p>Nothing is here yet.</p>}
      </div>
      <ul class="history-list">
        {records.map((record) => (
          <Entry key={record.id} record={record} onRestore={onRestore} />
        ))}
      </ul>
    </>
  );
}

/** @param {{record: WorkRecord, onRestore: () => void}} props */
function Entry({ record, onRestore }) {
  const { store, route, go } = useApp();
  const { savedWork } = useStorage();
  const [isCompared, setCompared] = useState(false);
  const problems = problemsIn(record).filter((name) => catalogue.problems[name]);
  const withCode = problems.filter((name) => record.code[name]?.trim());
  const hasGrid = problems.some((name) => record.inputs[name]?.isOwn);
  const hasBoth = hasGrid && withCode.length > 0;

  /** @param {"inputs" | "code"} [only] */
  async function restore(only) {
    onRestore();
    await savedWork.open(record, only);
    const place = only && (only === "code" ? "check" : "solve");
    if (place && place !== route.peek().place) go(place);
  }
  return (
    <li>
      <div>
        {problems.map((name) => (
          <Holding record={record} problem={name} />
        ))}
      </div>
      <div class="row actions">
        <time class="note">{new Date(record.savedAt).toLocaleString(undefined, WHEN)}</time>
        {withCode.length > 0 && (
          <Button aria-expanded={isCompared} onClick={() => setCompared(!isCompared)}>
            Compare
          </Button>
        )}
        <Button onClick={() => restore(hasBoth ? undefined : hasGrid ? "inputs" : "code")}>Restore</Button>
        {hasBoth && <Button onClick={() => restore("inputs")}>Only the grid</Button>}
        {hasBoth && <Button onClick={() => restore("code")}>Only the code</Button>}
      </div>
      {isCompared &&
        withCode.map((name) => (
          <div class="comparing">
            <OnDemand what="The comparison" load={loadDifference}>
              {({ Difference }) => (
                <Difference earlier={record.code[name]} present={store.shownWork.value.code[name] ?? ""} />
              )}
            </OnDemand>
          </div>
        ))}
    </li>
  );
}

/** @param {{record: WorkRecord, problem: string}} props */
function Holding({ record, problem }) {
  const { check } = record;
  const input = record.inputs[problem]?.isOwn ? record.inputs[problem] : null;
  const source = record.code[problem]?.trim();
  const lines = source ? source.split("\n") : [];
  const contents = [
    input && (input.isRead ? `${input.rows} × ${input.columns}` : "text"),
    source && `${lines.length} ${lines.length === 1 ? "line" : "lines"} of code`,
  ];
  const tone = check && (check.verdict === "accepted" ? "passed" : "failed");
  // A sample is often pasted with its answer.
  const preview = !useApp().settings.isHidden.value && input?.preview.replaceAll("\n", " / ");
  return (
    <div class="holding">
      {input?.isRead ? (
        <Thumbnail record={record} problem={problem} />
      ) : (
        <span class={`thumbnail ${tone ?? ""}`} aria-hidden="true">
          {tone ? { passed: "✓", failed: "✕" }[tone] : input ? "…" : "{ }"}
        </span>
      )}
      <div>
        <b class={tone}>{check ? headline(check) : catalogue.problems[problem].title}</b>
        {check ? " · " : " "}
        {contents.filter(Boolean).join(", with ")}
        {preview && <code>{preview}</code>}
        {source && (
          <code>
            {lines
              .filter((line) => !BOILERPLATE.test(line))
              .join(" ")
              .slice(0, PREVIEW_LENGTH)}
          </code>
        )}
      </div>
    </div>
  );
}

/** @param {import("../../state/store.js").Check} check */
function headline({ verdict, failingSize: size }) {
  const words = verdict[0].toUpperCase() + verdict.slice(1).replaceAll("-", " ");
  return size ? `${words} on ${size.rows} × ${size.columns}` : words;
}
