// The state as the page of a homework link sees it.
import { signal } from "@preact/signals-core";

/**
 * The link decides the form of the answer. The user's own Decimal setting is left alone, since other tabs start with it.
 * @param {import("./app.js").App} app
 * @param {import("./navigation.js").Homework} homework
 */
export const asHomework = (app, homework) => ({
  ...app,
  settings: { ...app.settings, isDecimal: signal(homework === "decimal") },
});
