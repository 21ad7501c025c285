// A diagram: pictures, the formulas and controls that go with them, and a bar for its grid and for Hide.
import { useEffect, useState } from "preact/hooks";
import { styleOn, valueColour } from "../../board/colours.js";
import { classes } from "../../dom/classes.js";
import { Button, Switch } from "../../dom/controls.jsx";
import { causeOf } from "../../runtime/errors.js";
import { isSameGrid } from "../../state/grid.js";
import { useApp } from "../../state/hooks.js";
import { fitsDiagram, LONGEST_SIDE } from "./example.js";
import styles from "./figure.module.css";

/**
 * @import { Signal } from "@preact/signals-core"
 * @import { ComponentChildren } from "preact"
 * @import { Example } from "./example.js"
 * @import { Status } from "./numbers.js"
 *
 * @typedef {object} Props
 * @property {string} name
 * @property {string} prompt what to do with it
 * @property {ComponentChildren} picture
 * @property {Status[]} statuses of its numbers
 * @property {Example} [example]
 * @property {ComponentChildren} children
 */

/** @param {Props} props */
export function Figure({ name, prompt, picture, statuses, example, children }) {
  const isWaiting = statuses.some((status) => status.isWaiting);
  const failed = statuses.find((status) => status.error);
  const { python, settings } = useApp();
  const canHide = statuses.some((status) => status.canHide);
  // Diagrams share grids, and a screen reader should announce only the one in use.
  const [hasFocus, setHasFocus] = useState(false);
  const isEditing = example && example.brush.value !== null;
  return (
    <figure
      class={classes("card", styles.diagram)}
      aria-label={name}
      aria-busy={isWaiting}
      onFocusIn={() => setHasFocus(true)}
      onFocusOut={() => setHasFocus(false)}
    >
      <figcaption>
        {example?.isFailure.value && <b>Your solution fails on this grid. </b>}
        {isEditing ? "Choose a value below and tap cells, or type over a cell." : prompt}
        {canHide && settings.isHidden.value && <b> Hide is on: “?” covers the answer.</b>}
      </figcaption>
      <div class={styles.picture}>{picture}</div>
      <div class={styles.workings} data-testid="workings" aria-live={hasFocus ? "polite" : "off"}>
        {children}
      </div>
      <div class={styles.tools}>
        {example && <ExampleTools example={example} />}
        {failed && <Failure {...failed} />}
        {canHide && <Switch setting={settings.isHidden}>Hide answers</Switch>}
      </div>
      {isWaiting && python.status.value.state === "loading" && (
        <progress aria-label="Loading Python, for the numbers" />
      )}
    </figure>
  );
}

/** @param {Pick<Props, "name" | "picture" | "children"> & {status: Status}} props a picture with one line under it */
export function Illustration({ name, picture, status, children }) {
  return (
    <figure class={classes("card", styles.diagram, styles.illustration)} aria-label={name} aria-busy={status.isWaiting}>
      <div class={styles.picture}>{picture}</div>
      <figcaption>{children}</figcaption>
      {Boolean(status.error) && <Failure {...status} />}
    </figure>
  );
}

/** @param {Status} props */
function Failure({ error, retry }) {
  return (
    <p class="message error" role="alert">
      Python did not give this figure's numbers: {causeOf(error)}.{" "}
      <Button class="link" onClick={retry}>
        Try again
      </Button>
    </p>
  );
}

/** @param {{example: Example}} props */
function ExampleTools({ example }) {
  const { store } = useApp();
  const { brush, grid, values } = example;
  const isEditing = brush.value !== null;
  const solves = store.grid.value;
  const [refused, setRefused] = useState(/** @type {{grid: typeof solves} | null} */ (null));

  useEffect(
    () => () => {
      brush.value = null;
    },
    [],
  );

  function toggle() {
    brush.value = isEditing ? null : values[0];
  }
  function bring() {
    if (solves && fitsDiagram(solves)) grid.value = solves;
    else setRefused({ grid: solves });
  }
  return (
    <>
      <Button onClick={toggle}>{isEditing ? "Done" : "Edit"}</Button>
      {isEditing && <Values label="Paint" values={values} chosen={brush} />}
      {!isEditing && example.acceptsSolve && (
        <Button class="quiet" isEnabled={!solves || !isSameGrid(solves, grid.value)} onClick={bring}>
          Load from Solve
        </Button>
      )}
      {!isEditing && (
        <Button class="quiet" isEnabled={example.isChanged.value} onClick={() => example.reset()}>
          Reset
        </Button>
      )}
      {refused?.grid === solves && (
        <p class="message" role="alert">
          The grid in Solve {solves ? `is ${solves.rows} × ${solves.columns}` : "has not been read"}. A diagram has room
          for {LONGEST_SIDE} × {LONGEST_SIDE}.
        </p>
      )}
    </>
  );
}

/** @param {{label: string, values: number[], chosen: Signal<number> | Signal<number | null>}} props */
export function Values({ label, values, chosen }) {
  return (
    <span class={styles.values}>
      {values.map((value) => (
        <Button
          style={styleOn(valueColour(values, value))}
          aria-label={`${label} ${value}`}
          aria-pressed={chosen.value === value}
          onClick={() => {
            chosen.value = value;
          }}
        >
          {value}
        </Button>
      ))}
    </span>
  );
}

/**
 * @template {string} Key
 * @param {{options: Record<Key, ComponentChildren>, names?: Record<Key, string>, chosen: Signal<Key>}} props `names` label formulas
 */
export function Choice({ options, names, chosen }) {
  const keys = /** @type {Key[]} */ (Object.keys(options));
  return (
    <div class={classes("segments", styles.choice)}>
      {keys.map((key) => (
        <Button
          aria-label={names?.[key]}
          aria-pressed={chosen.value === key}
          onClick={() => {
            chosen.value = key;
          }}
        >
          {options[key]}
        </Button>
      ))}
    </div>
  );
}

/** @param {{label: string, min: number, max: number, chosen: Signal<number>}} props */
export function Slider({ label, min, max, chosen }) {
  const value = Math.min(chosen.value, max);
  return (
    <label class={styles.slider}>
      <span>
        {label} <b>{value}</b>
      </span>
      <input
        type="range"
        aria-label={label}
        min={min}
        max={max}
        value={value}
        onInput={({ currentTarget }) => {
          chosen.value = currentTarget.valueAsNumber;
        }}
      />
    </label>
  );
}
