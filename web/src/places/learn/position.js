// Which step is shown. The address says, and where it does not, each problem resumes where it was left.
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../state/hooks.js";

export const START = "statement";

export function useStep() {
  const app = useApp();
  const [problem, route] = [app.store.problem.value, app.route.value];
  const steps = useRef(/** @type {Record<string, string>} */ ({})).current;
  const seen = useRef(/** @type {typeof route | null} */ (null));

  const isShown = route.place === "learn";
  if (isShown && route !== seen.current) {
    const isReturn = seen.current?.place !== "learn";
    steps[problem] = route.step ?? ((isReturn && steps[problem]) || START);
  }
  seen.current = route;

  const step = steps[problem] ?? START;
  useLayoutEffect(() => {
    if (isShown && step !== (route.step ?? START)) app.go("learn", step, { isReplacement: true });
  });
  return step;
}
