// The controls that every part of the page shares.
import { useEffect, useRef, useState } from "preact/hooks";
import { announce } from "./page.js";
import styles from "./values.module.css";

/**
 * @import { Signal } from "@preact/signals-core"
 * @import { ComponentChildren as Children, ComponentProps } from "preact"
 * @typedef {Omit<ComponentProps<"button">, "onClick"> & {onClick: (event: MouseEvent) => unknown, isEnabled?: boolean}} ButtonProps
 */

const COPIED_MS = 1500;

/**
 * `isEnabled` keeps the focus, which the `disabled` attribute would lose.
 * @param {ButtonProps} props
 */
export function Button({ onClick, isEnabled = true, ...rest }) {
  return <button type="button" aria-disabled={!isEnabled} onClick={isEnabled ? onClick : undefined} {...rest} />;
}

/** @param {{text: () => Promise<string | null> | string | null} & Omit<ButtonProps, "onClick">} props */
export function CopyButton({ text, children = "Copy", ...rest }) {
  const [copies, setCopies] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setCopies(0), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copies]);

  async function copy() {
    const copied = await text();
    if (!copied) return;
    try {
      await navigator.clipboard.writeText(copied);
      setCopies(copies + 1);
      announce("Copied");
    } catch {
      // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
      window.prompt("Copy this:", copied);
    }
  }
  return (
    <Button onClick={copy} {...rest}>
      {copies ? "Copied" : children}
    </Button>
  );
}

/**
 * @typedef {{multiple?: boolean, webkitdirectory?: boolean}} Picking
 * @param {{onFiles: (files: File[]) => unknown, label: string, testId?: string, isQuiet?: boolean, children: Children} & Picking} props
 */
export function FileButton({ onFiles, label, testId, isQuiet = true, children, ...picking }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{currentTarget: HTMLInputElement}} event */
  function picked({ currentTarget }) {
    const files = [...(currentTarget.files ?? [])];
    // Lets the same file be picked again.
    currentTarget.value = "";
    onFiles(files);
  }
  return (
    <>
      <Button class={isQuiet ? "quiet" : undefined} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input type="file" ref={picker} aria-label={label} data-testid={testId} onChange={picked} hidden {...picking} />
    </>
  );
}

/** @param {{setting: Signal<boolean>, children: Children}} props */
export function Switch({ setting, children }) {
  const toggle = () => {
    setting.value = !setting.value;
  };
  return (
    <label class="switch">
      <input type="checkbox" role="switch" checked={setting.value} aria-checked={setting.value} onChange={toggle} />
      {children}
    </label>
  );
}

/** @param {{label: string, children: Children}} props */
export function Field({ label, children }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

/** @param {{summary: Children} & ComponentProps<"details">} props */
export function Disclosure({ summary, children, ...rest }) {
  return (
    <details {...rest}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}

/** @param {{label: string, isBrief?: boolean, children: Children}} props a brief one wraps, and takes few lines */
export function CodeBlock({ label, isBrief, children }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex lint/a11y/useSemanticElements: the keyboard must be able to scroll it
    <pre class={isBrief ? "brief" : undefined} tabIndex={0} role="group" aria-label={label}>
      {children}
    </pre>
  );
}

/** @param {{entries: [name: Children, value: Children][]}} props names beside their values */
export function Facts({ entries }) {
  return (
    <dl class={styles.facts}>
      {entries.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
