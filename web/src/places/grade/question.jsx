// Grade's questions. One is open at a time, and its answer is awaited.
import { Fragment } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../dom/classes.js";
import { Button, Field } from "../../dom/controls.jsx";
import { useApp } from "../../state/hooks.js";
import styles from "./question.module.css";

/**
 * @import { ComponentChildren as Children } from "preact"
 * @typedef {<T>(draw: (answer: (value: T | null) => void) => Children) => Promise<T | null>} Ask null means Cancel
 */

/** @returns {[question: Children, ask: Ask]} */
export function useQuestions() {
  const [queue, setQueue] = useState(/** @type {{content: Children}[]} */ ([]));
  const isShown = useApp().route.value.place === "grade";
  /** @type {Ask} */
  const ask = (draw) =>
    new Promise((resolve) => {
      const content = draw((value) => {
        setQueue((all) => all.filter((each) => each !== asked));
        resolve(value);
      });
      const asked = { content: <Fragment key={Math.random()}>{content}</Fragment> };
      setQueue((all) => [...all, asked]);
    });
  // Opened in a place that is out of sight, it would block the whole page.
  return [isShown && queue[0]?.content, ask];
}

/**
 * @typedef {{label: string, act: (form: FormData) => void, isEnabled?: boolean}} Confirmation
 * @param {{title: string, answer: (value: null) => void, confirm?: Confirmation, children?: Children}} props
 */
export function Question({ title, answer, confirm, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    shown?.querySelector("input")?.select();
    // Closing restores the focus.
    return () => shown?.close();
  }, []);

  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    if (confirm?.isEnabled !== false) confirm?.act(new FormData(event.currentTarget));
  }
  return (
    <dialog
      class={styles.question}
      aria-labelledby="question-title"
      ref={dialog}
      onClose={({ currentTarget }) => currentTarget.isConnected && answer(null)}
    >
      <form class="stack" onSubmit={submit}>
        <h2 id="question-title">{title}</h2>
        {children}
        <div class={classes("row", styles.buttons)}>
          <Button class="quiet" onClick={() => answer(null)}>
            Cancel
          </Button>
          {confirm && (
            <button type="submit" class="primary" aria-disabled={confirm.isEnabled === false}>
              {confirm.label}
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}

/** @param {{choices: {title: string, detail: string, act: () => void}[]}} props answers that take one click */
export function Choices({ choices }) {
  return (
    <div class={styles.choices}>
      {choices.map(({ title, detail, act }) => (
        <Button onClick={act}>
          <b>{title}</b> <small>{detail}</small>
        </Button>
      ))}
    </div>
  );
}

/**
 * @param {{title: string, name: string, taken?: string[], answer: (name: string | null) => void}} props
 *   `taken` are other students' names
 */
export function NameQuestion({ title, name, taken = [], answer }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  function check({ currentTarget }) {
    const isTaken = taken.includes(currentTarget.value.trim());
    currentTarget.setCustomValidity(isTaken ? "Another student has this name. To make them one, use Join." : "");
  }
  return (
    <Question title={title} answer={answer} confirm={{ label: "Rename", act: (form) => answer(typed(form, "name")) }}>
      <Field label="Name">
        <NameInput name="name" defaultValue={name} onInput={check} />
      </Field>
    </Question>
  );
}

/**
 * @typedef {(event: {currentTarget: HTMLInputElement}) => void} InputListener
 * @param {{name: string, defaultValue?: string, suggestions?: string[], onInput?: InputListener}} props
 */
export function NameInput({ suggestions = [], ...rest }) {
  const list = useId();
  return (
    <>
      <input type="text" required pattern=".*\S.*" autocomplete="off" list={list} {...rest} />
      <datalist id={list}>
        {suggestions.map((name) => (
          <option value={name} />
        ))}
      </datalist>
    </>
  );
}

/** @type {(form: FormData, field: string) => string} */
export const typed = (form, field) => String(form.get(field)).trim();
