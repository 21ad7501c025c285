import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { signal } from "@preact/signals-core";
import { useMemo } from "preact/hooks";
import { Button, CodeBlock, CopyButton, Disclosure } from "../../dom/controls.jsx";
import { useApp } from "../../state/hooks.js";
import styles from "./solutions.module.css";

const LANGUAGES = {
  python: { name: "Python", parser: pythonLanguage.parser },
  cpp: { name: "C++", parser: cppLanguage.parser },
};

/** Whether each solution's spoiler is open, by its source. */
const opened = signal(/** @type {Record<string, boolean>} */ ({}));

/** @param {{lesson: import("../../problems/teaching/lesson.js").Lesson}} props */
export function Solutions({ lesson: { solutions } }) {
  return (
    <>
      <p>
        You will remember the solution better if you write it before you read ours. Check runs yours on the tests, and
        draws a small grid where it goes wrong.
      </p>
      <p>These two follow the lesson step by step, and pass those tests. Open one when you are ready.</p>
      <Solution language={LANGUAGES.python} source={solutions.python} />
      <Solution language={LANGUAGES.cpp} source={solutions.cpp} />
    </>
  );
}

/** @param {{language: typeof LANGUAGES.python, source: string}} props */
function Solution({ language: { name, parser }, source }) {
  const { store, settings, go } = useApp();
  const isOpen = opened.value[source] ?? false;
  const code = useMemo(() => isOpen && highlighted(source, parser), [source, isOpen]);

  function openInCheck() {
    // A language that was chosen for the learner's own code may not be this one's.
    const { [store.problem.value]: _, ...others } = settings.languages.value;
    settings.languages.value = others;
    settings.isDecimal.value = false;
    store.setCode(source, { isReplacement: true });
    go("check");
  }
  return (
    <Disclosure
      class={styles.solution}
      summary={`The ${name} solution`}
      open={isOpen}
      onToggle={({ currentTarget }) => {
        opened.value = { ...opened.value, [source]: currentTarget.open };
      }}
    >
      <CodeBlock label={`${name} source`}>{code}</CodeBlock>
      <div class="row">
        <CopyButton text={() => source} />
        <Button onClick={openInCheck}>Open in Check</Button>
        {store.code.value.trim() && store.code.value !== source && <small>Your code is kept in History.</small>}
        {settings.isDecimal.value && <small>It prints a fraction, so Decimal will be switched off.</small>}
      </div>
    </Disclosure>
  );
}

/** @type {(source: string, parser: typeof pythonLanguage.parser) => import("preact").ComponentChildren} */
function highlighted(source, parser) {
  /** @type {import("preact").ComponentChildren[]} */
  const pieces = [];
  highlightCode(
    source,
    parser.parse(source),
    classHighlighter,
    (text, classes) => pieces.push(classes ? <span class={classes}>{text}</span> : text),
    () => pieces.push("\n"),
  );
  return pieces;
}
