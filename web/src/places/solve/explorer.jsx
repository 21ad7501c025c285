// The tabs of views. Only the chosen view runs, and so only it asks Python.
import { useMemo } from "preact/hooks";
import { classes } from "../../dom/classes.js";
import { Button } from "../../dom/controls.jsx";
import { PROBLEMS } from "../../problems/index.js";
import { censoredApp, censoredSummary } from "../../problems/views/hiding.js";
import { HostContext } from "../../problems/views/view.js";
import { AppContext, useApp } from "../../state/hooks.js";
import { Boundary } from "../boundary.jsx";
import styles from "./explorer.module.css";

/** @import { SolveState } from "./state.js" */

/** @param {{state: SolveState}} props */
export function Explorer({ state }) {
  const { store, settings } = useApp();
  const [view, isHidden] = [state.view.value, settings.isHidden.value];
  return (
    <section aria-label="Explore">
      <Tabs state={state} />
      <div
        id="view"
        role="tabpanel"
        aria-labelledby={`view-${view.id}`}
        class={classes("stack", styles.view, !store.grid.value && styles.stale)}
      >
        {isHidden && view.covered && <p class="covered">{view.covered}</p>}
        {(!isHidden || view.safe) && (
          <Boundary key={[store.problem.value, view.id, state.size.value, isHidden].join()} what="This view">
            <HostedView state={state} />
          </Boundary>
        )}
      </div>
    </section>
  );
}

/** @param {{state: SolveState}} props */
function HostedView({ state }) {
  const app = useApp();
  // A change of any of these makes a new HostedView.
  const { view, safe, viewApp } = useMemo(() => {
    const view = state.view.peek();
    const safe = app.settings.isHidden.peek() ? (view.safe ?? {}) : null;
    return { view, safe, viewApp: safe ? censoredApp(app, safe) : app };
  }, []);
  const solved = app.answer.solved.value;

  /** @type {import("../../problems/views/view.js").Host} */
  const host = {
    summary: safe ? censoredSummary(solved, safe) : solved?.summary,
    picture: state.picture,
    memory: state.memory.value,
    open: (id) => state.openView(id),
    zoomTo: (cells) => state.zoomTo(cells),
  };
  return (
    <AppContext.Provider value={viewApp}>
      <HostContext.Provider value={host}>
        <view.Panel
          grid={state.grid.value}
          solved={viewApp.answer.solved.value}
          isHidden={safe !== null}
          isPainting={state.isPainting.value}
        />
      </HostContext.Provider>
    </AppContext.Provider>
  );
}

/** @param {{state: SolveState}} props */
function Tabs({ state }) {
  const { views } = PROBLEMS[useApp().store.problem.value];
  const chosen = state.view.value;
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const index = views.findIndex(({ id }) => event.target === document.getElementById(`view-${id}`));
    const target = { ArrowLeft: index - 1, ArrowRight: (index + 1) % views.length, Home: 0, End: -1 }[event.key];
    const next = target === undefined ? null : views.at(target);
    if (!next) return;
    event.preventDefault();
    state.openView(next.id);
    document.getElementById(`view-${next.id}`)?.focus();
  }
  return (
    <div class={styles.tabs} role="tablist" aria-label="Views" onKeyDown={onKeyDown}>
      {views.map(({ id, label }) => (
        <Button
          id={`view-${id}`}
          role="tab"
          aria-controls="view"
          aria-selected={id === chosen.id}
          onClick={() => state.openView(id)}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}
