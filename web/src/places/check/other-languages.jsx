import { useRef } from "preact/hooks";
import { Button, Disclosure, Field } from "../../dom/controls.jsx";
import { download } from "../../dom/page.js";
import { inputFile } from "../../state/files.js";
import { useApp } from "../../state/hooks.js";
import { isOwnProblem } from "../../state/own-names.js";
import { Commands } from "./commands.jsx";

/** @param {{now: import("../../state/checking.js").Solution, onJudge: (output: string) => void}} props */
export function OtherLanguages({ now, onJudge }) {
  const { store } = useApp();
  const output = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  return (
    <Disclosure summary="Java or any other language">
      {!isOwnProblem(now.problem) && (
        <>
          <p>Run your program on the current grid, the one in Solve, and paste what it prints.</p>
          <Field label="Your program's output">
            <textarea ref={output} rows={2} spellcheck={false} />
          </Field>
          <div class="row">
            <Button onClick={() => onJudge(output.current?.value ?? "")}>Judge this output</Button>
            <Button onClick={() => download(...inputFile(store))}>Download the input</Button>
          </div>
        </>
      )}
      <Commands subject={now} showsAnyProgram />
    </Disclosure>
  );
}
