import { useState } from "preact/hooks";
import { Button, Disclosure, Field } from "../../dom/controls.jsx";
import { download } from "../../dom/page.js";
import { explain } from "../../runtime/errors.js";
import { useApp, useTask } from "../../state/hooks.js";

/** @typedef {import("#bridge").Requests["packing.pack"]["args"]["layout"]} Layout */

/** @type {[Layout, string][]} */
const LAYOUTS = [
  ["oj", "oj, CP Editor"],
  ["kattis", "Kattis data"],
  ["cph", "cph"],
  ["icpc", "ICPC package, for DOMjudge or Kattis"],
];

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
