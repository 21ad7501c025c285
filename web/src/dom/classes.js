/**
 * An element's `class`, from names that may be switched off: `classes("row", isOpen && styles.open)`.
 * @param {(string | false | null | undefined)[]} names
 */
export const classes = (...names) => names.filter(Boolean).join(" ");
