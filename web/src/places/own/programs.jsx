// The right solution and the generator: in editors, or as an opened problem has them.
import { classes } from "../../dom/classes.js";
import { CodeBlock, FileButton } from "../../dom/controls.jsx";
import { LANGUAGES, recognise } from "../../state/checking-languages.js";
import { useApp } from "../../state/hooks.js";
import { OWN_GENERATOR, OWN_RIGHT } from "../../state/own-names.js";
import { CodeEditor } from "../check/editor.jsx";
import { useOwnProblems } from "./hooks.js";
import styles from "./own.module.css";

const RIGHT = { title: "Right solution", job: "Reads an input, and prints the answer. It may be slow." };
const GENERATOR = {
  title: "Generator",
  job: "Prints one random input. Python shrinks best.",
};

/** @param {{onFiles: (name: string, files: File[]) => void}} props */
export function TypedPrograms({ onFiles }) {
  return (
    <>
      <TypedProgram name={OWN_RIGHT} id="right-solution" onFiles={onFiles} {...RIGHT} />
      <TypedProgram name={OWN_GENERATOR} id="generator" onFiles={onFiles} {...GENERATOR} />
    </>
  );
}

/** @param {{name: string, id: string, title: string, job: string, onFiles: (name: string, files: File[]) => void}} props */
function TypedProgram({ name, id, title, job, onFiles }) {
  const { store } = useApp();
  const { own } = useOwnProblems();
  const language = recognise(own.text(name));
  return (
    <div class={styles.program} data-program={name}>
      <div class={styles.heading}>
        <h3>
          {title} <small>{LANGUAGES[language].name}</small>
        </h3>
        <FileButton label={`${title} file`} onFiles={(files) => onFiles(name, files)}>
          Open a file
        </FileButton>
        <p class="note">{job}</p>
      </div>
      <CodeEditor
        id={id}
        class={styles.editor}
        label={title}
        hint={job}
        name={name}
        read={() => own.text(name)}
        language={language}
        onEdit={(source, edit) => store.setCode(source, edit, name)}
      />
    </div>
  );
}

/** @param {{facts: import("#bridge").OwnFacts | null}} props */
export function OpenedPrograms({ facts }) {
  if (!facts) return null;
  return (
    <>
      <OpenedProgram
        title={RIGHT.title}
        source={facts.right}
        lack="This problem has no right solution, so only its tests' answers are used."
      />
      <OpenedProgram
        title={GENERATOR.title}
        source={facts.generator}
        lack="This problem has no generator, so no new inputs are made."
      />
    </>
  );
}

/** @param {{title: string, source: import("#bridge").Source | null, lack: string}} props */
function OpenedProgram({ title, source, lack }) {
  return (
    <div class={styles.program}>
      <div class={styles.heading}>
        <h3>
          {title} <small>{source?.name}</small>
        </h3>
        {source && <p class="note">To change it, edit the file and open the problem again.</p>}
      </div>
      {source ? <CodeBlock label={title}>{source.text}</CodeBlock> : <p class={classes("note", styles.lack)}>{lack}</p>}
    </div>
  );
}
