import styles from "./inks.module.css";

/** The class that gives an element each ink. It works inside one that has the class WITH_INKS. */
export const INK = { a: styles.a, b: styles.b, c: styles.c, d: styles.d, main: styles.main, faint: styles.faint };

export const WITH_INKS = styles.inks;
