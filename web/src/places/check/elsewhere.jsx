// For solutions that the page cannot run: commands to copy, pasted output, and test packs.
import { assets } from "gridlens:build";
import { useRef, useState } from "preact/hooks";
import { Button, CodeBlock, CopyButton, Disclosure, Field } from "../../dom/controls.jsx";
import { download } from "../../dom/page.js";
import { loadAssets } from "../../runtime/assets.js";
import { explain } from "../../runtime/errors.js";
import { inputFile } from "../../state/files.js";
import { useApp, useTask } from "../../state/hooks.js";

/** @typedef {import("#bridge").Requests["packing.pack"]["args"]["layout"]} Layout */

/** @type {[Layout, string][]} */
const LAYOUTS = [
  ["oj", "oj, CP Editor"],
  ["kattis", "Kattis data"],
  ["cph", "cph"],
  ["icpc", "ICPC package, for DOMjudge or Kattis"],
];
const WHEEL = assets.python.find(({ name }) => name.startsWith("gridlens-"))?.name ?? "";

/** @param {{subject: Pick<import("./checker.js").Subject, "problem" | "isDecimal" | "language">, showsAnyProgram?: boolean}} props */
export function Commands({ subject: { problem, isDecimal, language }, showsAnyProgram = false }) {
  const { tell } = useApp();
  const check = `gridlens check ${problem}${isDecimal ? " --decimal" : ""}`;
  const downloadWheel = () =>
    loadAssets("python").then(
      (files) => download(files[WHEEL], WHEEL),
      (error) => tell({ text: explain(error) }),
    );
  return (
    <div class="stack commands">
      <p>
        The command does the same check on your own computer, with your own compiler. It needs Python 3.11 or later and
        pipx (on Debian or Ubuntu, <code>sudo apt install pipx</code>, then <code>pipx ensurepath</code>).
      </p>
      <div class="row">
        <Button onClick={downloadWheel}>Download the package</Button>
      </div>
      <Command line={`pipx install ./${WHEEL}`} />
      <Command line={`${check} --source ${language?.file}`} />
      {showsAnyProgram && <Command line={`${check} -- ./any-program`} />}
    </div>
  );
}

/** @param {{line: string}} props */
function Command({ line }) {
  return (
    <div class="command">
      <CodeBlock label="Command">{line}</CodeBlock>
      <CopyButton text={() => line} />
    </div>
  );
}

/** @param {{language: import("./languages.js").Language, onJudge: (output: string) => void}} props */
export function OtherLanguages({ language, onJudge }) {
  const { store, settings } = useApp();
  const output = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  return (
    <Disclosure summary="Java or any other language">
      <p>Run your program on the current grid, the one in Solve, and paste what it prints.</p>
      <Field label="Your program's output">
        <textarea ref={output} rows={2} spellcheck={false} />
      </Field>
      <div class="row">
        <Button onClick={() => onJudge(output.current?.value ?? "")}>Judge this output</Button>
        <Button onClick={() => download(...inputFile(store))}>Download the input</Button>
      </div>
      <Commands
        subject={{ problem: store.problem.value, isDecimal: settings.isDecimal.value, language }}
        showsAnyProgram
      />
    </Disclosure>
  );
}

export function TestPacks() {
  const { store, settings, python } = useApp();
  const [layout, setLayout] = useState(LAYOUTS[0][0]);
  const [status, setStatus] = useState({ text: "", isWorking: false });
  const task = useTask([]);

  function pack() {
    const args = { problem: store.problem.peek(), layout, decimal: settings.isDecimal.peek() };
    setStatus({ text: "Making the tests…", isWorking: true });
    task.run((signal) => python.request("packing.pack", args, { signal }), {
      onDone({ name, contents, usage }) {
        download(contents, name);
        setStatus({ text: `Downloaded ${name}. ${usage}`, isWorking: false });
      },
      onError: (error) => setStatus({ text: explain(error), isWorking: false }),
    });
  }

  return (
    <Disclosure summary="Test packs">
      <p>Named tests with their answers, from the samples to the largest sizes, for the tool that you already use.</p>
      <div class="row">
        <Field label="Layout">
          <select value={layout} onChange={({ currentTarget }) => setLayout(LAYOUTS[currentTarget.selectedIndex][0])}>
            {LAYOUTS.map(([value, label]) => (
              <option value={value}>{label}</option>
            ))}
          </select>
        </Field>
        <Button isEnabled={!status.isWorking} onClick={pack}>
          Download the pack
        </Button>
      </div>
      <p role="status">{status.text}</p>
      {status.isWorking && <progress aria-label="Making the tests" />}
    </Disclosure>
  );
}
