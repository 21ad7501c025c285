// For solutions that the page cannot run: pasted output, commands to copy, and test packs.
import { assets } from "gridlens:build";
import { loadAssets } from "../python/assets.js";
import { button, codeBlock, copyButton, disclosure, download, field, fill, h, note, row, stack } from "../ui/dom.js";
import { downloadText } from "../ui/kept.js";
import { explain } from "../ui/messages.js";

/** @typedef {import("../main.js").App} App */

const LAYOUTS = { oj: "oj, CP Editor", kattis: "Kattis", cph: "cph" };

/**
 * @param {App} app
 * @param {(output: string) => void} judge
 */
export function otherLanguages({ store, isDecimal }, judge) {
  const output = h("textarea", { rows: 2, spellcheck: "false" });
  const commands = stack();
  const wheel = assets.find(({ name }) => name.startsWith("gridlens-"));

  function showCommands() {
    const check = `gridlens check ${store.problem}${isDecimal.value ? " --decimal" : ""} --`;
    const lines = [
      `pip install ./${wheel?.name}`,
      "g++ -O2 -o solution solution.cpp",
      `${check} ./solution`,
      `${check} java Main.java`,
    ];
    fill(
      commands,
      ...lines.map((line) =>
        h(
          "div",
          { class: "command" },
          codeBlock(line, "Command"),
          copyButton("Copy", () => line),
        ),
      ),
    );
  }
  store.watchProblem(showCommands);
  isDecimal.watch(showCommands);

  const downloadWheel = async () => wheel && download((await loadAssets())[wheel.name], wheel.name);
  return disclosure(
    "C++, Java or any other language",
    h("p", {}, "Run your program on the current grid, and paste what it prints."),
    field("Your program's output", output),
    row(
      button("Judge this output", () => judge(output.value)),
      button("Download the input", () => downloadText(store)),
    ),
    h("p", {}, "For the whole check, download the Python package (it needs Python 3.11 or later) and use a terminal."),
    row(button("Download the package", downloadWheel)),
    commands,
  );
}

/** @param {App} app */
export function testPacks({ store, python, isDecimal }) {
  const layout = h("select", {}, ...Object.entries(LAYOUTS).map(([value, label]) => h("option", { value }, label)));
  const status = h("p", { class: "note", role: "status" });

  async function pack() {
    status.textContent = "Making the tests…";
    try {
      const { name, data } = await python.request("pack", {
        problem: store.problem,
        layout: layout.value,
        decimal: isDecimal.value,
      });
      download(new Blob([data]), name);
      status.textContent = `Downloaded ${name}.`;
    } catch (error) {
      status.textContent = explain(error);
    }
  }
  return disclosure(
    "Test packs",
    note("Named tests with their answers, from the samples to the largest sizes, for the tool you already use."),
    row(field("Layout", layout), button("Download the pack", pack)),
    status,
  );
}
