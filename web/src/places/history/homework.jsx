// History under a homework link: the student's own code for this problem, and nothing that leads elsewhere.
import { useMemo } from "preact/hooks";
import { PROBLEMS } from "../../problems/index.js";
import { useApp } from "../../state/hooks.js";
import { versionsOfCode } from "../../storage/history.js";
import { useStorage } from "../../storage/hooks.js";
import { OnDemand } from "../on-demand.jsx";
import { List } from "./list.jsx";

/** @param {{onRestore: () => void}} props */
export function HomeworkList({ onRestore }) {
  const { store } = useApp();
  const [problem, code] = [store.problem.value, store.code.value];
  const records = useStorage().savedWork.history.value;
  const load = useMemo(() => () => ourPrograms(problem), [problem]);
  return (
    <OnDemand what="History" load={load}>
      {(ours) => {
        const own = records.filter((record) => !ours.includes(record.code[problem]));
        return <List onRestore={onRestore} versions={versionsOfCode(own, problem, code)} />;
      }}
    </OnDemand>
  );
}

/**
 * An ordinary visit in the same browser may have left these in History.
 * @param {string} problem
 */
async function ourPrograms(problem) {
  const { loadLesson, loadExplanation } = PROBLEMS[problem];
  const [{ lesson }, { WRONG_SOLUTION }] = await Promise.all([loadLesson(), loadExplanation()]);
  return [...Object.values(lesson.solutions), WRONG_SOLUTION];
}
