import { Marked } from "marked";
import { useMemo } from "preact/hooks";
import { catalogue } from "#bridge";
import { Button, CodeBlock, Switch } from "../../dom/controls.jsx";
import { DISPLAYED, typeset } from "../../problems/teaching/formulas.jsx";
import { useShown } from "../../problems/teaching/numbers.js";
import { sampleGrid } from "../../state/answer.js";
import { useApp } from "../../state/hooks.js";
import { contestText } from "../../state/text.js";
import styles from "./statement.module.css";

/** @import { Lesson } from "../../problems/teaching/lesson.js" */

const markdown = new Marked({
  extensions: [
    {
      name: "formula",
      level: "inline",
      start: (source) => source.indexOf("$"),
      tokenizer(source) {
        const [raw, fence, text] = source.match(/^(\$\$?)([^$]+)\1/) ?? [];
        return raw ? { type: "formula", raw, text, isDisplayed: fence === "$$" } : undefined;
      },
      renderer: ({ text, isDisplayed }) =>
        isDisplayed ? `<span class="${DISPLAYED}">${typeset(text)}</span>` : typeset(text),
    },
  ],
  // The title is the step's own heading, and the others go under it.
  renderer: { heading: ({ depth, text }) => (depth === 1 ? "" : `<h3>${text}</h3>`) },
});

/** @param {Lesson} lesson */
export const titleOf = ({ statement }) => statement.match(/^# (.*)/)?.[1];

/** @param {{lesson: Lesson}} props */
export function Statement({ lesson }) {
  const { store, settings, route } = useApp();
  const problem = store.problem.value;
  const { samples, contest_seconds: seconds, contest_memory_mib: memory, decimal_ending } = catalogue.problems[problem];
  const { statement } = lesson;
  const isDecimal = route.value.homework === "decimal";
  const text = isDecimal ? statement.slice(0, statement.lastIndexOf(" as a fraction")) + decimal_ending : statement;
  const html = useMemo(() => markdown.parse(text, { async: false }), [text]);
  return (
    <>
      <p class="note">
        Time limit {seconds} s · Memory limit {memory} MiB
      </p>
      <lesson.Illustration />
      <div class={styles.statement} dangerouslySetInnerHTML={{ __html: html }} />
      <div class={styles.headingRow}>
        <h3>{samples.length > 1 ? "Samples" : "Sample"}</h3>
        <Switch setting={settings.isHidden}>Hide answers</Switch>
        {settings.isHidden.value && <small>Hide is on: “?” covers the outputs.</small>}
      </div>
      <div class={styles.samples}>
        {samples.map((_, index) => (
          <Sample problem={problem} index={index} isDecimal={isDecimal} />
        ))}
      </div>
      <p class="note">{lesson.origin}</p>
    </>
  );
}

/** @param {{problem: string, index: number, isDecimal: boolean}} props */
function Sample({ problem, index, isDecimal }) {
  const { store, route, go } = useApp();
  const grid = sampleGrid(problem, index);
  const { answer, decimal } = useShown(catalogue.problems[problem].samples[index].solved);
  function open() {
    store.replaceGrid(grid);
    go("solve");
  }
  return (
    <div class={styles.sample}>
      <small>Input</small>
      <small>Output</small>
      <CodeBlock label={`Input ${index + 1}`}>{contestText(problem, grid).toString().trimEnd()}</CodeBlock>
      <CodeBlock label={`Output ${index + 1}`}>{(isDecimal ? decimal : answer) ?? "?"}</CodeBlock>
      {!route.value.homework && (
        <Button class="quiet" aria-label={`Open in Solve: sample ${index + 1}`} onClick={open}>
          Open in Solve
        </Button>
      )}
    </div>
  );
}
