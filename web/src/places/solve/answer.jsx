import { classes } from "../../dom/classes.js";
import { CopyButton, Switch } from "../../dom/controls.jsx";
import { approximately } from "../../dom/numbers.jsx";
import { PROBLEMS } from "../../problems/index.js";
import { useApp } from "../../state/hooks.js";
import styles from "./answer.module.css";
import layout from "./layout.module.css";

/** The answer, as the line that a judge expects. */
export function AnswerPane() {
  const { store, answer, settings } = useApp();
  const [isHidden, isDecimal] = [settings.isHidden.value, settings.isDecimal.value];
  const solved = isHidden ? null : answer.solved.value;
  const line = (isDecimal ? solved?.decimal : solved?.answer) ?? "";
  // A long line wraps at its slash, rather than inside a number.
  const [above, below] = line.split("/");

  return (
    <section class={classes(styles.pane, layout.answer)} aria-labelledby="answer-title" data-testid="answer-pane">
      <h2 id="answer-title">{PROBLEMS[store.problem.value].answerName}</h2>
      <div class={styles.value} style={{ "--line": line.length, "--longest": above.length + 1 }}>
        <output id="answer" class={styles.line} data-testid="answer" aria-label="Answer" tabIndex={-1}>
          {above}
          {below && ["/", <wbr />, below]}
        </output>
        {isHidden && <p class={styles.mystery}>Hidden. What is your guess?</p>}
        {solved && below && below !== "1" && <p>{approximately(solved.value)}</p>}
      </div>
      <div class={styles.switches}>
        <Switch setting={settings.isDecimal}>Decimal</Switch>
        <Switch setting={settings.isHidden}>Hide answers</Switch>
      </div>
      <CopyButton class="quiet" aria-label="Copy the answer" text={() => line} isEnabled={line !== ""} />
    </section>
  );
}
