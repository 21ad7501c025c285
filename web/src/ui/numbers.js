// Typesetting the exact values that Python sends. They stay strings throughout.
import { h } from "./dom.js";

/** @typedef {import("../solving.js").Exact} Exact */

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
function mathElement(tag, ...children) {
  const element = document.createElementNS("http://www.w3.org/1998/Math/MathML", tag);
  element.append(...children);
  return element;
}

/** @type {(digits: string) => string} */
const withMinus = (digits) => digits.replace("-", "−");

/** @type {(whole: string | number) => string} */
export const grouped = (whole) =>
  withMinus(String(whole).replace(/^-?\d{5,}/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ",")));

/** @type {(value: Exact) => boolean} */
const isWhole = (value) => value.denominator === "1";

/** @type {(value: Exact) => number} */
export const signOf = ({ numerator }) => (numerator === "0" ? 0 : numerator.startsWith("-") ? -1 : 1);

/** @type {(value: Exact) => string} */
export const plain = (value) => withMinus(isWhole(value) ? value.numerator : `${value.numerator}/${value.denominator}`);

/** @type {(value: Exact) => string} */
export const signed = (value) => (signOf(value) > 0 ? "+" : "") + plain(value);

/** @type {(value: Exact) => string} */
export const inDecimal = (value) => `${value.rounded ? "≈ " : ""}${grouped(value.decimal)}`;

/** @type {(value: Exact) => string} */
export const approximately = (value) => `${value.rounded ? "≈" : "="}\u00a0${grouped(value.decimal)}`;

/**
 * @param {Exact} value
 * @param {boolean} isStacked whether the denominator is shown, which may be 1
 */
export function typeset(value, isStacked) {
  const numerator = mathElement("mn", value.numerator);
  const math = mathElement(
    "math",
    isStacked ? mathElement("mfrac", numerator, mathElement("mn", value.denominator)) : numerator,
  );
  math.setAttribute("displaystyle", "true");
  return math;
}

/**
 * A value in running text: the fraction, with its decimal where that says more.
 * @param {Exact} value
 * @param {(value: Exact) => string} [write]
 */
export function amount(value, write = plain) {
  return h(
    "span",
    { class: "amount" },
    h("b", {}, write(value)),
    !isWhole(value) && h("small", {}, ` ${approximately(value)}`),
  );
}

/** @type {(cell: import("../grid.js").Cell) => string} */
export const place = ([row, column]) => `row ${row}, column ${column}`;

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
