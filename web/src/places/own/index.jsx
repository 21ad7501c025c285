// Your problem: where it is typed or opened, and what was found in it.
import { useState } from "preact/hooks";
import { classes } from "../../dom/classes.js";
import { Button, FileButton } from "../../dom/controls.jsx";
import { explain } from "../../runtime/errors.js";
import { sourceText } from "../../state/files.js";
import { useApp, useTask } from "../../state/hooks.js";
import { OWN_GENERATOR, OWN_RIGHT } from "../../state/own-names.js";
import { nameOf } from "../../state/own-problems.js";
import { useFileDrop, useFirstFile } from "../file-drop.js";
import { dropped, picked } from "../grade/dropped.js";
import { Notice } from "../messages.jsx";
import { Found } from "./found.jsx";
import { useFacts, useOwnProblems } from "./hooks.js";
import { KeptProblems } from "./kept.jsx";
import styles from "./own.module.css";
import { OpenedPrograms, TypedPrograms } from "./programs.jsx";

/** @import { Dropped } from "../../state/grading-drop.js" */

const SOURCE_FILE = /\.(py|c|cc|cpp|cxx)$/i;

export function OwnProblem() {
  const { settings, go, tell } = useApp();
  const { own, saved } = useOwnProblems();
  const [isOpening, setOpening] = useState(false);
  const opening = useTask([]);
  const problem = own.inUse.value;
  const facts = useFacts(problem);

  /** @param {Dropped[] | Promise<Dropped[]>} arriving */
  function open(arriving) {
    let name = "files";
    tell(null);
    setOpening(true);
    opening.run(
      async () => {
        name = nameOf(await arriving);
        return own.open(await arriving);
      },
      {
        onDone(id) {
          setOpening(false);
          settings.ownProblem.value = id;
        },
        onError(error) {
          setOpening(false);
          tell({ text: `Could not open ${name}: ${explain(error)}` });
        },
      },
    );
  }
  /** @param {File[]} files */
  const openPicked = (files) => files.length > 0 && open(picked(files));
  /** @type {Record<string, (files: File[]) => void>} */
  const editors = { [OWN_RIGHT]: useProgramFile(OWN_RIGHT), [OWN_GENERATOR]: useProgramFile(OWN_GENERATOR) };
  useFileDrop("problem", {
    onFiles(files, transfer, target) {
      const editor = target instanceof Element && target.closest("[data-program]")?.getAttribute("data-program");
      if (editor && files.length === 1 && SOURCE_FILE.test(files[0].name)) editors[editor](files);
      else open(dropped(files, transfer));
    },
  });

  return (
    <section class={styles.own} aria-labelledby="own-title">
      <div class={styles.opening}>
        <h2 id="own-title">Check any problem</h2>
        <p>
          Give it a right solution, however slow, and a generator of inputs. Gridlens finds a small input that your
          solution gets wrong.
        </p>
      </div>
      <div class={classes("stack", styles.tray)}>
        <p class="note">
          <b>Or drop a folder or a zip</b> with those two, with tests (NAME.in and NAME.out), or with an ICPC package.
          Nothing is uploaded.
        </p>
        <div class="row">
          <FileButton label="The problem's folder" webkitdirectory onFiles={openPicked}>
            Open a folder
          </FileButton>
          <FileButton label="The problem's zip or files" testId="problem-files" multiple onFiles={openPicked}>
            Open a zip or files
          </FileButton>
        </div>
        {isOpening && <progress aria-label="Reading the problem" />}
      </div>
      <div class={styles.programs}>
        {settings.ownProblem.value ? (
          <OpenedPrograms facts={facts.reply} />
        ) : (
          <TypedPrograms onFiles={(name, files) => editors[name](files)} />
        )}
      </div>
      <div class={classes("stack", styles.side)}>
        {saved.isFailing.value && (
          <Notice text="This browser's storage is full or disabled, so an opened problem lasts only until a reload." />
        )}
        <Found problem={problem} facts={facts}>
          <Button class="primary" onClick={() => go("check")}>
            Check a solution
          </Button>
          <Button onClick={() => go("grade", "classes")}>Mark a class</Button>
        </Found>
        <KeptProblems />
      </div>
    </section>
  );
}

/** @param {string} name of the typed program that a file replaces */
function useProgramFile(name) {
  const { store, python } = useApp();
  return useFirstFile(
    (file) => sourceText(file, python),
    (source) => store.setCode(source, {}, name),
  );
}
