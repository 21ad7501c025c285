import "./answer.css";
import { CopyButton, Switch } from "../../dom/controls.jsx";
import { approximately } from "../../dom/numbers.jsx";
import { PROBLEMS } from "../../problems/index.js";
import { useApp } from "../../state/hooks.js";

/** The answer, as the line that a judge expects. */
export function AnswerPane() {
  const { store, answer, settings } = useApp();
  const [isHidden, isDecimal] = [settings.isHidden.value, settings.isDecimal.value];
  const solved = isHidden ? null : answer.solved.value;
  const line = (isDecimal ? solved?.decimal : solved?.answer) ?? "";
  // A long line wraps at its slash, rather than inside a number.
  const [above, below] = line.split("/");

  return (
    <section id="answer-pane" aria-labelledby="answer-title">
      <h2 id="answer-title">{PROBLEMS[store.problem.value].answerName}</h2>
      <div id="answer-value" style={{ "--line": line.length, "--longest": above.length + 1 }}>
        <output id="answer" data-testid="answer" aria-label="Answer" tabIndex={-1}>
          {above}
          {below && ["/", <wbr />, below]}
        </output>
        {isHidden && <p class="mystery">Hidden. What is your guess?</p>}
        {solved && below && below !== "1" && <p>{approximately(solved.value)}</p>}
      </div>
      <div id="answer-switches">
        <Switch setting={settings.isDecimal}>Decimal</Switch>
        <Switch setting={settings.isHidden}>Hide answers</Switch>
      </div>
      <CopyButton class="quiet" aria-label="Copy the answer" text={() => line} isEnabled={line !== ""} />
    </section>
  );
}
