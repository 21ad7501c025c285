// The commands that check a solution on the user's own computer.
import { assets } from "gridlens:build";
import { classes } from "../../dom/classes.js";
import { Button, CodeBlock, CopyButton } from "../../dom/controls.jsx";
import { download } from "../../dom/page.js";
import { loadAssets } from "../../runtime/assets.js";
import { explain } from "../../runtime/errors.js";
import { LANGUAGES } from "../../state/checking-languages.js";
import { useApp } from "../../state/hooks.js";
import { isOwnProblem } from "../../state/own-names.js";
import styles from "./commands.module.css";

const WHEEL = assets.checker.find(({ name }) => name.startsWith("gridlens-"))?.name ?? "";

/** @param {{subject: import("../../state/checking.js").Subject, showsAnyProgram?: boolean}} props */
export function Commands({ subject: { problem, isDecimal, language }, showsAnyProgram = false }) {
  const { tell } = useApp();
  const check = `gridlens check ${isOwnProblem(problem) ? "FOLDER" : problem}${isDecimal ? " --decimal" : ""}`;
  const downloadWheel = () =>
    loadAssets("checker").then(
      (files) => download(files[WHEEL], WHEEL),
      (error) => tell({ text: explain(error) }),
    );
  return (
    <div class={classes("stack", styles.commands)}>
      <p>
        The command does the same check on your own computer, with your own compiler. It needs Python 3.11 or later and
        pipx (on Debian or Ubuntu, <code>sudo apt install pipx</code>, then <code>pipx ensurepath</code>).
      </p>
      <div class="row">
        <Button onClick={downloadWheel}>Download the package</Button>
      </div>
      <Command line={`pipx install ./${WHEEL}`} />
      <Command line={`${check} --source ${LANGUAGES[language ?? "python"].file}`} />
      {showsAnyProgram && <Command line={`${check} -- ./any-program`} />}
      {isOwnProblem(problem) && (
        <p class="note">
          FOLDER is the problem's folder or zip. Save a typed problem's programs there as right.py and generate.py, or
          with their own languages' endings.
        </p>
      )}
    </div>
  );
}

/** @param {{line: string}} props */
function Command({ line }) {
  return (
    <div class={styles.command}>
      <CodeBlock label="Command" isBrief>
        {line}
      </CodeBlock>
      <CopyButton text={() => line} />
    </div>
  );
}
