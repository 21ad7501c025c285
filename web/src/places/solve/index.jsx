// Solve: paste or draw a grid, and see its answer.
import { useEffect, useMemo } from "preact/hooks";
import { Button } from "../../dom/controls.jsx";
import { PROBLEMS } from "../../problems/index.js";
import { useApp } from "../../state/hooks.js";
import { OpenHistory } from "../history/open.jsx";
import { Messages, PythonProgress } from "../messages.jsx";
import { AnswerPane } from "./answer.jsx";
import { Explorer } from "./explorer.jsx";
import { InputPane } from "./input/index.jsx";
import styles from "./layout.module.css";
import { NewGrid } from "./new-grid.jsx";
import { Samples } from "./samples.jsx";
import { Stage } from "./stage.jsx";
import { SolveState } from "./state.js";

export function Solve() {
  const app = useApp();
  const state = useMemo(() => new SolveState(app), []);
  const { name, question } = PROBLEMS[app.store.problem.value];
  const outcome = app.outcome.value;
  // The panels may have been scrolled away from it.
  useEffect(() => {
    if (outcome) document.getElementById("message")?.scrollIntoView({ block: "nearest" });
  }, [outcome]);
  return (
    <div class={styles.workspace}>
      <div class={styles.question}>
        <div>
          <h2>{name}</h2> {question}{" "}
          <Button class="link" onClick={() => app.go("learn", "statement")}>
            Statement
          </Button>
        </div>
        <p>
          Wrong Answer? Gridlens can{" "}
          <Button class="link" onClick={() => app.go("check")}>
            find the bug in your solution
          </Button>
          .
        </p>
      </div>
      <Stage state={state} />
      <div class={styles.panels} data-testid="panels">
        <InputPane />
        <AnswerPane />
        <div class={styles.explanations}>
          <PythonProgress />
          {app.route.value.place === "solve" && <Messages />}
          <Explorer state={state} />
        </div>
        <div class={styles.sources}>
          <Samples />
          <NewGrid state={state} />
          <OpenHistory place="solve" />
        </div>
      </div>
    </div>
  );
}
