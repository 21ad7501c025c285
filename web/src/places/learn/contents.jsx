// Navigation between a lesson's steps.

import { classes } from "../../dom/classes.js";
import { Button } from "../../dom/controls.jsx";
import { useApp } from "../../state/hooks.js";
import styles from "./contents.module.css";

/** @typedef {{stops: {id: string, title: string, isSpoiler: boolean}[], current: string}} Props */

/** @type {Set<string>} problems whose solution the learner has begun to read. Until then, titles would spoil it. */
const begun = new Set();

/** @param {Props} props */
export function Contents({ stops, current }) {
  const { store, settings, go } = useApp();
  const problem = store.problem.value;
  const spoilers = stops.filter((stop) => stop.isSpoiler).map((stop) => stop.id);
  if (spoilers.includes(current)) begun.add(problem);
  // A later title may answer this step's question.
  const firstHidden = settings.isHidden.value ? stops.findIndex(({ id }) => id === current) + 1 : stops.length;
  const firstCovered = begun.has(problem) ? firstHidden : 0;
  return (
    <nav class={styles.contents} aria-label="Steps">
      {stops.map(({ id, title, isSpoiler }, index) => {
        const number = spoilers.indexOf(id) + 1;
        const name = isSpoiler && index >= firstCovered ? `Step ${number}` : title;
        return (
          <Button
            class={isSpoiler ? styles.numbered : undefined}
            aria-current={id === current ? "step" : undefined}
            onClick={() => id === current || go("learn", id)}
          >
            {isSpoiler && (
              <span class={styles.number} aria-hidden="true">
                {number}
              </span>
            )}
            <span class={styles.title}>{name}</span>
          </Button>
        );
      })}
    </nav>
  );
}

/** @param {Props} props */
export function Onward({ stops, current }) {
  const { settings, go } = useApp();
  const index = stops.findIndex((stop) => stop.id === current);
  const [previous, next] = [stops[index - 1], stops[index + 1]];
  const isBeginning = next?.isSpoiler && !stops[index].isSpoiler;
  const onward = !next ? "Check your own solution" : settings.isHidden.value ? "Next" : `Next: ${next.title}`;
  return (
    <div class={styles.onward}>
      {previous && (
        <Button class="quiet" onClick={() => go("learn", previous.id)}>
          ← Previous
        </Button>
      )}
      <Button
        class={classes(styles.next, !isBeginning && "primary")}
        onClick={() => (next ? go("learn", next.id) : go("check"))}
      >
        {isBeginning ? "Show me, step by step" : onward} →
      </Button>
    </div>
  );
}
