import "./layout.css";
import { useApp } from "../../state/hooks.js";
import { EarlierWork } from "../earlier-work.jsx";
import { Messages, PythonProgress } from "../messages.jsx";
import { InputPane } from "./input/index.jsx";

export function Solve() {
  const { answer, route } = useApp();
  return (
    <div id="workspace">
      <InputPane>
        <EarlierWork />
      </InputPane>
      <div id="side">
        <output data-testid="answer">{answer.solved.value?.answer}</output>
        <PythonProgress />
        {route.value.place === "solve" && <Messages />}
      </div>
    </div>
  );
}
