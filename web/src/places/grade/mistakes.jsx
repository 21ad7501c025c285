// What the class got wrong: a card for each group above the table, and one group large for a projector.
import { useEffect, useRef, useState } from "preact/hooks";
import { catalogue } from "#bridge";
import { Board } from "../../board/board.jsx";
import { classes } from "../../dom/classes.js";
import { Button, CopyButton, Switch } from "../../dom/controls.jsx";
import { ICONS, IconButton } from "../../dom/icons.jsx";
import { explain } from "../../runtime/errors.js";
import { pictureOf } from "../../state/checking.js";
import { useApp } from "../../state/hooks.js";
import { FailingInput } from "../check/failure.jsx";
import { typeset } from "../check/report.jsx";
import { Notice } from "../messages.jsx";
import { ClassFixes } from "./fixes.jsx";
import styles from "./mistakes.module.css";
import { counted, someOf, titleOf } from "./words.js";

/**
 * @import { Grading } from "../../state/grading.js"
 * @import { Group } from "../../state/grading-mistakes.js"
 * @typedef {{grading: Grading, position: import("./index.jsx").Desk["position"]}} Shared
 */

const FIRST_SHOWN = 3;
const BYTES_ON_A_CARD = 80;

/** @type {(group: Group, isHidden: boolean) => string} A cause is a hint, which Hide covers. */
const headingOf = ({ cause, title }, isHidden) => (cause && isHidden ? "A hidden cause" : title);

/** @param {Shared} props */
export function Mistakes({ grading, position }) {
  const { mistakes } = grading;
  const [showsAll, setShowsAll] = useState(false);
  const isMarking = grading.active.value.size > 0;
  const marks = JSON.stringify(grading.rows.value.map((row) => grading.scoring(row)));
  useEffect(() => void (isMarking || mistakes.refresh()), [isMarking, marks]);

  const groups = mistakes.groups.value ?? [];
  if (groups.length === 0) return null;
  return (
    <section class={classes("stack", styles.mistakes)} aria-labelledby="mistakes-title">
      <div class={styles.heading}>
        <h3 id="mistakes-title">What the class got wrong</h3>
        {mistakes.job.isRunning.value && <span class="note">Comparing…</span>}
        {groups.length > FIRST_SHOWN && (
          <Button class="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : `Show all ${groups.length}`}
          </Button>
        )}
      </div>
      <ol class={styles.cards}>
        {(showsAll ? groups : groups.slice(0, FIRST_SHOWN)).map((group) => (
          <li key={group.files[0]}>
            <Card grading={grading} position={position} group={group} />
          </li>
        ))}
      </ol>
      {Boolean(mistakes.error.value) && (
        <Notice
          text={`Some of these groups may belong together. ${explain(mistakes.error.value)}`}
          action={["Try again", () => mistakes.refresh()]}
        />
      )}
      <ClassFixes grading={grading} onOpen={position.openFile} />
    </section>
  );
}

/** @param {Shared & {group: Group}} props */
function Card({ grading, position, group }) {
  const { settings, tell } = useApp();
  const { problem, failure, files } = group;
  const grid = pictureOf(failure)?.grid;
  const problems = grading.problems.value;
  const members = grading.mistakes.failing.value.filter(({ file }) => files.includes(file.id));

  function open() {
    // A message may name a student.
    tell(null);
    position.openMistake(files[0]);
  }
  return (
    <Button class={styles.card} onClick={open}>
      <span class={styles.input} aria-hidden="true">
        {grid ? (
          <Board grid={grid} values={catalogue.problems[problem].values} label="The failing grid" />
        ) : (
          <code>{failure ? new TextDecoder().decode(failure.input.subarray(0, BYTES_ON_A_CARD)) : "{ ! }"}</code>
        )}
      </span>
      <span class={styles.words}>
        <b>{headingOf(group, settings.isHidden.value)}</b>{" "}
        <span>
          {counted(files.length, "student")}
          {problems.length > 1 && problems.includes(problem) && ` · ${titleOf(problem)}`}
        </span>{" "}
        <small>{someOf(members.map(({ student }) => student.name))}</small>
      </span>
    </Button>
  );
}

/**
 * No student's name is visible while this is shown.
 * @param {Shared & {file: string}} props `file` is one of the group's
 */
export function Projector({ grading: { mistakes }, position, file }) {
  const { settings } = useApp();
  const isHidden = settings.isHidden.value;
  const screen = useRef(/** @type {HTMLElement | null} */ (null));
  const opener = useRef(document.activeElement);
  useEffect(() => {
    screen.current?.focus();
    return () => void requestAnimationFrame(() => opener.current instanceof HTMLElement && opener.current.focus());
  }, []);

  const [groups, group] = [mistakes.groups.value, mistakes.groupOf(file)];
  const at = group && groups ? groups.indexOf(group) : -1;
  /** @param {number} step */
  const turn = (step) => groups?.[at + step] && position.openMistake(groups[at + step].files[0]);
  /** @type {Record<string, () => unknown>} */
  const keys = { Escape: position.closePart, PageUp: () => turn(-1), PageDown: () => turn(1) };
  return (
    <section
      class={classes("stack", styles.projector)}
      aria-labelledby="mistake-title"
      data-testid="mistake"
      tabIndex={-1}
      ref={screen}
      onKeyDown={({ key }) => keys[key]?.()}
    >
      <div class={styles.title}>
        <h2 id="mistake-title">{group ? headingOf(group, isHidden) : "What the class got wrong"}</h2>
        <IconButton icon={ICONS.close} label="Close" onClick={position.closePart} />
      </div>
      {group && <Enlarged group={group} isHidden={isHidden} />}
      {!group && groups && <p>Nobody in this class has that mistake now.</p>}
      {!groups && !mistakes.error.value && <progress aria-label="The mistakes are loading" />}
      {!groups && Boolean(mistakes.error.value) && <Notice text={explain(mistakes.error.value)} />}
      <div class={classes("row", styles.actions)}>
        {group && <InputActions group={group} />}
        {group?.failure && <Switch setting={settings.isHidden}>Hide answers</Switch>}
        {group && groups && groups.length > 1 && (
          <span class={classes("row", styles.pages)}>
            <Button isEnabled={at > 0} onClick={() => turn(-1)}>
              Previous
            </Button>
            <small>
              {at + 1} of {groups.length}
            </small>
            <Button isEnabled={at + 1 < groups.length} onClick={() => turn(1)}>
              Next
            </Button>
          </span>
        )}
      </div>
    </section>
  );
}

/** @param {{group: Group, isHidden: boolean}} props */
function Enlarged({ group: { problem, files, evidence, hint, failure }, isHidden }) {
  return (
    <>
      <p class={styles.count}>
        {counted(files.length, "student")}. {typeset(evidence)}
      </p>
      {hint && !isHidden && <p>One student's hint: “{typeset(hint.text)}”</p>}
      {failure && (
        <div class={styles.large} key={files[0]}>
          <FailingInput problem={problem} failure={failure} isHidden={isHidden} />
        </div>
      )}
    </>
  );
}

/** @param {{group: Group}} props */
function InputActions({ group: { problem, failure } }) {
  const { store, go, tell } = useApp();
  if (!failure) return null;
  const grid = pictureOf(failure)?.grid;

  /** @param {import("#bridge").Grid} grid */
  function openInSolve(grid) {
    store.replaceGrid(grid, { problem });
    go("solve");
    requestAnimationFrame(() => document.getElementById("board")?.focus({ preventScroll: true }));
    tell({ text: "This is the grid that shows the mistake.", tone: "notice", action: ["Undo", () => store.undo()] });
  }
  return (
    <>
      {grid && (
        <Button class="primary" onClick={() => openInSolve(grid)}>
          Open in Solve
        </Button>
      )}
      <CopyButton text={() => new TextDecoder().decode(failure.input)}>Copy the input</CopyButton>
    </>
  );
}
