// History: the checked versions of the code, and earlier grids and programs, and the work of other tabs.
import { useState } from "preact/hooks";
import { catalogue } from "#bridge";
import { classes } from "../../dom/classes.js";
import { Button } from "../../dom/controls.jsx";
import { useApp } from "../../state/hooks.js";
import { OWN_TITLES, selectionOf } from "../../state/own-names.js";
import { folded, problemsIn } from "../../storage/history.js";
import { useStorage } from "../../storage/hooks.js";
import { OnDemand } from "../on-demand.jsx";
import styles from "./list.module.css";
import { Thumbnail } from "./thumbnail.jsx";

/** @import { WorkRecord } from "../../storage/records.js" */

const loadDifference = () => import("./difference.jsx");
const WHEN = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "medium" });
const PREVIEW_LENGTH = 80;
const RUNS_A_PAGE = 20;
// Lines that most solutions share say nothing about one of them.
const BOILERPLATE = /^\s*($|#\s*(include|pragma|define)|using |import |from |[{}])/;

/** @type {Record<string, (record: WorkRecord) => unknown>} */
const FILTERS = {
  All: () => true,
  Checks: ({ check }) => check,
  Grids: ({ inputs }) => Object.values(inputs).some(({ isOwn }) => isOwn),
};

/** @type {(name: string) => string | undefined} */
const titleOf = (name) => OWN_TITLES[name] ?? catalogue.problems[name]?.title;

/** @param {{onRestore: () => void, versions?: WorkRecord[]}} props `versions` of the code, to list in place of all */
export function List({ onRestore, versions }) {
  const title = titleOf(useApp().store.selection.value);
  const { savedWork } = useStorage();
  const [filter, setFilter] = useState("All");
  const [pages, setPages] = useState(1);
  const runs = folded((versions ?? savedWork.history.value).filter(FILTERS[filter]));
  return (
    <>
      <div class="stack">
        <p class="note">
          Each version that you check for {title}, and your{" "}
          {versions ? "code as it was before you changed it" : "grids and code as they were before you changed them"}.
          Restoring one keeps what it replaces.
        </p>
        <div hidden={Boolean(versions)}>
          <div class="segments">
            {Object.keys(FILTERS).map((name) => (
              <Button aria-pressed={name === filter} onClick={() => setFilter(name)}>
                {name}
              </Button>
            ))}
          </div>
        </div>
        {savedWork.isFailing.value && <p>This browser's storage is full or disabled, so nothing new is kept.</p>}
        {runs.length === 0 && <p>Nothing is here yet.</p>}
      </div>
      <ul class={styles.list}>
        {runs.slice(0, pages * RUNS_A_PAGE).map((run) => (
          <Run key={run.all[0].id} {...run} onRestore={onRestore} />
        ))}
      </ul>
      {runs.length > pages * RUNS_A_PAGE && <Button onClick={() => setPages(pages + 1)}>Show older work</Button>}
    </>
  );
}

/** @param {{all: WorkRecord[], shown: WorkRecord[], onRestore: () => void}} props */
function Run({ all, shown, onRestore }) {
  const [isOpen, setOpen] = useState(false);
  const more = all.length - shown.length;
  return (
    <>
      {(isOpen ? all : shown).map((record) => (
        <Entry key={record.id} record={record} onRestore={onRestore} />
      ))}
      {more > 0 && (
        <li key="more" class={styles.more}>
          <Button class="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? "Show fewer versions" : `Show ${more} more ${more === 1 ? "version" : "versions"}`}
          </Button>
        </li>
      )}
    </>
  );
}

/** @param {{record: WorkRecord, onRestore: () => void}} props */
function Entry({ record, onRestore }) {
  const { store, route, go } = useApp();
  const { savedWork } = useStorage();
  const [isCompared, setCompared] = useState(false);
  const problems = problemsIn(record).filter(titleOf);
  const withCode = problems.filter((name) => record.code[name]?.trim());
  const hasGrid = problems.some((name) => record.inputs[name]?.isOwn);
  const hasBoth = hasGrid && withCode.length > 0;

  /** @param {"inputs" | "code"} [only] */
  async function restore(only) {
    onRestore();
    await savedWork.open(record, only);
    const place =
      only && (only === "inputs" ? "solve" : withCode[0] === selectionOf(withCode[0]) ? "check" : "problem");
    if (place && place !== route.peek().place) go(place);
  }
  return (
    <li class={styles.entry}>
      <div>
        {problems.map((name) => (
          <Holding record={record} problem={name} />
        ))}
      </div>
      <div class={classes("row", styles.actions)}>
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
          <div class={styles.comparing}>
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
    <div class={styles.holding}>
      {input?.isRead ? (
        <Thumbnail record={record} problem={problem} />
      ) : (
        <span class={classes(styles.thumbnail, tone && styles[tone])} aria-hidden="true">
          {tone ? { passed: "✓", failed: "✕" }[tone] : input ? "…" : "{ }"}
        </span>
      )}
      <div>
        <b class={tone && styles[tone]}>{check ? headline(check) : titleOf(problem)}</b>
        {check ? " · " : " "}
        {contents.filter(Boolean).join(", with ")}
        {record.kind === "automatic" && <span class="note"> · before an edit</span>}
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
function headline({ verdict, name, failingSize: size }) {
  const words = name?.replace(" x ", " × ") ?? verdict[0].toUpperCase() + verdict.slice(1).replaceAll("-", " ");
  return size ? `${words} on ${size.rows} × ${size.columns}` : words;
}
