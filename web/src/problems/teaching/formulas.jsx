// Typeset formulas. A number that has not come, or that Hide covers, is undefined and shows as a question mark.
import katex from "katex";
import sheet from "katex/dist/katex.min.css?raw";
import { useMemo } from "preact/hooks";
import { styleOn, valueColour } from "../../board/colours.js";
import { classes } from "../../dom/classes.js";
import { grouped } from "../../dom/numbers.jsx";
import styles from "./formulas.module.css";
import { INK } from "./inks.js";

/**
 * @import { Exact } from "#bridge"
 * @typedef {"a" | "b" | "c" | "d" | "main" | "faint"} Ink
 */

/** @type {Ink[]} */
export const INKS = ["a", "b", "c", "d"];

/** For the element that holds all of a lesson's formulas. */
export const WITH_FORMULAS = styles.formulas;
export const DISPLAYED = classes(styles.formula, styles.displayed);

const UNKNOWN = `\\htmlClass{${INK.faint}}{{?}}`;

document.head.prepend(
  Object.assign(document.createElement("style"), { textContent: sheet.replace(/@font-face\{.*?\}/g, "") }),
);

/**
 * Every source is the lessons' own, with only numbers put in, so it may set classes and styles.
 * @param {string} source
 */
export const typeset = (source) => katex.renderToString(source, { trust: true, strict: false });

/** @type {(strings: TemplateStringsArray, ...parts: (string | number | undefined)[]) => string} */
export const tex = (strings, ...parts) => String.raw(strings, ...parts.map((part) => part ?? UNKNOWN));

/** @type {(ink: Ink, source: string | number | undefined) => string} */
export const inked = (ink, source) => tex`\htmlClass{${INK[ink]}}{${source}}`;

/** @type {(whole: string | number | undefined) => string | undefined} */
export const large = (whole) => (whole === undefined ? whole : grouped(whole).replaceAll(",", "{,}"));

/** @param {Exact | undefined} value it is as tall when whole or unknown, so that nothing moves */
export function fraction(value) {
  if (!value || value.denominator === "1") return tex`\vphantom{\frac11}${value?.numerator}`;
  return value.numerator.replace(/\d+/, (digits) => tex`\frac{${digits}}{${value.denominator}}`);
}

/**
 * A value in its cell's colour.
 * @type {(values: number[], value: number) => string}
 */
export const tile = (values, value) =>
  tex`{\htmlStyle{${styleOn(valueColour(values, value))}}{\htmlClass{${styles.tile}}{${value}}}}`;

/** @param {{children: string, class?: string}} props a formula in running text */
export function M({ children, ...rest }) {
  const html = useMemo(() => typeset(children), [children]);
  return <span {...rest} dangerouslySetInnerHTML={{ __html: html }} />;
}

/** @param {{children: string}} props a formula on a line of its own */
export const Formula = ({ children }) => (
  <M class={styles.formula} data-testid="formula">
    {children}
  </M>
);

/** @param {{children: string}} props a large, centred formula. Unlike KaTeX's display mode, it wraps. */
export const Displayed = ({ children }) => (
  <M class={DISPLAYED} data-testid="formula">{tex`\displaystyle ${children}`}</M>
);

/** @param {{label: import("preact").ComponentChildren, children: string | string[]}} props formulas beside a diagram */
export function Working({ label, children }) {
  return (
    <div class={styles.working}>
      <small>{label}</small>
      {[children].flat().map((source) => (
        <Formula>{source}</Formula>
      ))}
    </div>
  );
}

/** @param {{ink: Ink, children: import("preact").ComponentChildren}} props words for something in a picture */
export const Term = ({ ink, children }) => <b class={INK[ink]}>{children}</b>;
