// The problems that this browser keeps, so that opening another loses none.
import { classes } from "../../dom/classes.js";
import { Button } from "../../dom/controls.jsx";
import { useApp } from "../../state/hooks.js";
import { nameIn } from "../../state/own-names.js";
import { SavedClasses } from "../../storage/grades.js";
import { useOwnProblems } from "./hooks.js";
import styles from "./kept.module.css";

const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function KeptProblems() {
  const { settings, tell } = useApp();
  const { saved } = useOwnProblems();
  const [all, chosen] = [saved.all.value, settings.ownProblem];

  /** @param {string} id */
  async function remove(id) {
    const marks = new SavedClasses();
    const [contents] = await Promise.all([saved.contents(id), marks.start()]);
    const user = marks.all.peek().find(({ scheme }) => scheme.problem === id);
    if (user) return tell({ text: `The class ${user.name} uses ${nameIn(id)}. Delete that class first.` });
    if (chosen.peek() === id) chosen.value = "";
    saved.delete(id);
    function undo() {
      if (contents) saved.add(id, contents);
      tell(null);
    }
    tell({ text: `Deleted ${nameIn(id)} from this browser.`, tone: "notice", action: ["Undo", undo] });
  }

  /** @type {(id: string, name: string, detail: string) => import("preact").VNode} */
  const choice = (id, name, detail) => (
    <Button
      class={classes("quiet", styles.choice)}
      aria-pressed={chosen.value === id}
      onClick={() => (chosen.value = id)}
    >
      <b>{name}</b> <small>{detail}</small>
    </Button>
  );
  if (all.length === 0 && !chosen.value) return null;
  return (
    <section class={styles.kept} aria-labelledby="kept-problems-title">
      <h3 id="kept-problems-title">Your problems</h3>
      <ul class="card">
        <li>{choice("", "The two editors", "Type a right solution and a generator")}</li>
        {all.map(({ id, savedAt }) => (
          <li key={id}>
            {choice(id, nameIn(id), `Kept on ${DATES.format(savedAt)}`)}
            <Button
              class={classes("quiet", styles.delete)}
              aria-label={`Delete ${nameIn(id)}`}
              onClick={() => remove(id)}
            >
              Delete
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
