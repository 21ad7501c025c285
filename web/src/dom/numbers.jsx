// Typesetting exact values. They stay strings throughout.
import styles from "./values.module.css";

/** @typedef {{numerator: string, denominator: string, decimal: string, rounded: boolean}} Exact */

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

/** @param {{value: Exact, isStacked: boolean}} props `isStacked` shows the denominator, which may be 1 */
export function Fraction({ value, isStacked }) {
  const numerator = <mn>{value.numerator}</mn>;
  return (
    <math displaystyle>
      {isStacked ? (
        <mfrac>
          {numerator}
          <mn>{value.denominator}</mn>
        </mfrac>
      ) : (
        numerator
      )}
    </math>
  );
}

/**
 * A value in running text: the fraction, with its decimal where that says more.
 * @param {{value: Exact, write?: (value: Exact) => string}} props
 */
export function Amount({ value, write = plain }) {
  return (
    <span class={styles.amount}>
      <b>{write(value)}</b>
      {!isWhole(value) && <small> {approximately(value)}</small>}
    </span>
  );
}

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
